package dev.a3stest.pilot;

import dev.a3stest.internal.Daemons;
import dev.a3stest.spi.Deadline;
import java.time.Duration;

/** Interrupts the thread that set it when a run's time is up, which cancels whatever that thread is waiting for. */
final class Alarm {
    private final Thread sleeper = Thread.currentThread();
    private final Deadline deadline;
    private final Thread timer;
    private boolean rang;
    private boolean off;

    Alarm(Duration time) {
        deadline = Deadline.after(time);
        timer = Daemons.create("run-deadline", this::await);
        timer.start();
    }

    Deadline deadline() {
        return deadline;
    }

    /** Stops the alarm, and takes back the interrupt if it has rung. */
    synchronized void switchOff() {
        if (!off && rang) {
            Thread.interrupted();
        }
        off = true;
        timer.interrupt();
    }

    private void await() {
        try {
            while (!deadline.isExpired()) {
                deadline.clock().sleep(deadline.remaining());
            }
            ring();
        } catch (InterruptedException switchedOff) {
            // The run ended in time.
        }
    }

    private synchronized void ring() {
        if (!off) {
            rang = true;
            sleeper.interrupt();
        }
    }
}

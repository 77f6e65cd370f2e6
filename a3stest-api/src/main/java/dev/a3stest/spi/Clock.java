package dev.a3stest.spi;

import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** Monotonic time. Tests of timing supply their own, and so never sleep. */
public interface Clock {
    /** The machine's clock. */
    Clock SYSTEM = new Clock() {
        @Override
        public long nanos() {
            return System.nanoTime();
        }

        @Override
        public void sleep(Duration time) throws InterruptedException {
            TimeUnit.NANOSECONDS.sleep(time.toNanos());
        }
    };

    /** Nanoseconds since an arbitrary moment. */
    long nanos();

    /** Returns once this clock has advanced by the time. */
    void sleep(Duration time) throws InterruptedException;

    /** The time since an earlier reading of {@link #nanos()}. */
    default Duration since(long startNanos) {
        return Duration.ofNanos(nanos() - startNanos);
    }
}

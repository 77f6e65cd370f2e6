package dev.a3stest.web.internal.pool;

import static java.util.Objects.requireNonNull;

import dev.a3stest.failure.A3sException;
import dev.a3stest.internal.Daemons;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The one thread that may use a Playwright. Playwright delivers events only while that thread is inside one of its
 * calls, so between jobs it pumps; and many of those calls have no timeout, so a job that its caller has given up is
 * interrupted until it ends.
 */
final class OwnerThread {
    private static final Duration PUMP_INTERVAL = Duration.ofMillis(20);
    private static final Duration STALE_AFTER = Duration.ofMillis(2);
    private static final Duration INTERRUPT_INTERVAL = Duration.ofMillis(50);

    private final BlockingQueue<Job<?>> jobs = new LinkedBlockingQueue<>();
    private final Thread thread;
    private volatile @Nullable Runnable pump;

    // Interrupts are sent and cleared under this lock, so that none can reach a later job.
    private final Object turn = new Object();
    private @Nullable Job<?> running;

    // Only the thread itself uses these.
    private long lastBusyNanos;
    private boolean stopped;

    OwnerThread(String name) {
        thread = Daemons.create(name, this::serve);
        thread.start();
    }

    /** Sets the cheap round trip that delivers pending events, or with null stops pumping. */
    void pumpWith(@Nullable Runnable pump) {
        this.pump = pump;
        post(() -> {}); // The thread may be waiting without a timeout.
    }

    /** Queues work that nobody waits for. What it throws is dropped. */
    void post(Runnable work) {
        jobs.add(new Job<>(() -> {
            work.run();
            return true;
        }));
    }

    /**
     * Runs the work after all that is queued, with every earlier event delivered. What it throws passes through.
     *
     * @throws Overrun if it has not ended within the time
     */
    <T extends @Nullable Object> T call(Supplier<T> work, Duration time) {
        if (Thread.interrupted()) {
            throw A3sException.cancelled();
        }
        Job<T> job = new Job<>(() -> {
            catchUp();
            return work.get();
        });
        jobs.add(job);
        try {
            return job.result.get(time.toNanos(), TimeUnit.NANOSECONDS);
        } catch (ExecutionException e) {
            throw passOn(requireNonNull(e.getCause()));
        } catch (TimeoutException e) {
            abandon(job);
            throw new Overrun();
        } catch (InterruptedException e) {
            abandon(job);
            throw A3sException.cancelled();
        }
    }

    /** Ends the thread once all that is queued is done. */
    void stop() {
        post(() -> stopped = true);
    }

    private void serve() {
        while (!stopped) {
            try {
                Runnable current = pump;
                Job<?> job = current == null ? jobs.take() : jobs.poll(PUMP_INTERVAL.toNanos(), TimeUnit.NANOSECONDS);
                if (job != null) {
                    run(job);
                } else if (current != null) {
                    pumpWhileIdle(current);
                }
            } catch (InterruptedException e) {
                // Borrowed code kept this thread and interrupted it later. There is no job to cancel.
            }
        }
    }

    private void pumpWhileIdle(Runnable current) {
        try {
            current.run();
            lastBusyNanos = System.nanoTime();
        } catch (RuntimeException | AssertionError e) {
            // A listener that borrowed code left behind has thrown, and there is no caller to tell.
        }
    }

    // Back-to-back jobs skip the round trip: the one before has only just delivered everything.
    private void catchUp() {
        Runnable current = pump;
        if (current != null && System.nanoTime() - lastBusyNanos > STALE_AFTER.toNanos()) {
            current.run();
        }
    }

    private void run(Job<?> job) {
        synchronized (turn) {
            if (job.result.isCancelled()) {
                return;
            }
            running = job;
        }
        job.run();
        synchronized (turn) {
            running = null;
            Thread.interrupted();
        }
        lastBusyNanos = System.nanoTime();
    }

    /** One interrupt frees one blocked call, and the job's own clean-up may block again. */
    private void abandon(Job<?> job) {
        synchronized (turn) {
            job.result.cancel(false);
            if (job.equals(running)) {
                thread.interrupt();
                Future<?> unused = Background.TIMER.schedule(
                        () -> abandon(job), INTERRUPT_INTERVAL.toNanos(), TimeUnit.NANOSECONDS);
            }
        }
    }

    @SuppressWarnings("unchecked") // Borrowed code in another JVM language may throw checked exceptions.
    private static <E extends Throwable> RuntimeException passOn(Throwable thrown) throws E {
        throw (E) thrown;
    }

    private static final class Job<T extends @Nullable Object> {
        private final Supplier<T> work;
        private final CompletableFuture<T> result = new CompletableFuture<>();

        Job(Supplier<T> work) {
            this.work = work;
        }

        void run() {
            try {
                result.complete(work.get());
            } catch (Throwable thrown) {
                result.completeExceptionally(thrown);
            }
        }
    }
}

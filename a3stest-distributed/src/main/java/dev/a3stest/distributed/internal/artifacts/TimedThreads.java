package dev.a3stest.distributed.internal.artifacts;

import static java.util.Objects.requireNonNull;

import dev.a3stest.internal.Daemons;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/**
 * Runs each exchange against the clock. Java's HTTP server has time limits only for the whole JVM, and without one a
 * few stalled clients would hold every thread. An interrupt closes the connection.
 */
final class TimedThreads implements Executor, AutoCloseable {
    private static final int THREADS = 16;

    private final ExecutorService pool = Executors.newFixedThreadPool(THREADS, Daemons.named("artifacts"));
    private final ScheduledThreadPoolExecutor clock =
            new ScheduledThreadPoolExecutor(1, Daemons.named("artifacts-clock"));
    private final Map<Thread, Timed> running = new ConcurrentHashMap<>();
    private final Duration atFirst;

    TimedThreads(Duration atFirst) {
        this.atFirst = atFirst;
        clock.setRemoveOnCancelPolicy(true);
    }

    @Override
    public void execute(Runnable exchange) {
        pool.execute(() -> {
            FutureTask<Boolean> task = new FutureTask<>(exchange, true);
            running.put(Thread.currentThread(), timed(task, atFirst));
            task.run();
            requireNonNull(running.remove(Thread.currentThread())).alarm().cancel(false);
        });
    }

    /** Gives this thread's exchange so long from now. */
    void allow(Duration time) {
        Timed before = requireNonNull(running.get(Thread.currentThread()));
        before.alarm().cancel(false);
        running.put(Thread.currentThread(), timed(before.task(), time));
    }

    @Override
    public void close() {
        pool.shutdownNow();
        // A thread that is just starting an exchange is not told of this by an exception.
        clock.setRejectedExecutionHandler(new ThreadPoolExecutor.DiscardPolicy());
        clock.shutdownNow();
    }

    private Timed timed(Future<?> task, Duration time) {
        return new Timed(task, clock.schedule(() -> task.cancel(true), time.toMillis(), TimeUnit.MILLISECONDS));
    }

    private record Timed(Future<?> task, Future<?> alarm) {}
}

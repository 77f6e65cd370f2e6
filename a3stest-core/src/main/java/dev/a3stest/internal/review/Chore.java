package dev.a3stest.internal.review;

import dev.a3stest.internal.Daemons;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Work that runs in the background after each call for it, once for all the calls that came meanwhile. */
final class Chore {
    private final Runnable work;
    private final ThreadPoolExecutor thread;

    /** It has a thread only while there is work. */
    Chore(String job, Runnable work) {
        this.work = work;
        thread = new ThreadPoolExecutor(
                0,
                1,
                1,
                TimeUnit.SECONDS,
                new ArrayBlockingQueue<>(1),
                Daemons.named(job),
                new ThreadPoolExecutor.DiscardPolicy());
    }

    /** Never blocks. */
    void call() {
        thread.execute(work);
    }

    /** Takes no more calls. */
    void close() {
        thread.shutdown();
    }
}

package dev.a3stest.internal;

import java.util.concurrent.ThreadFactory;

/** Threads that do not keep the JVM alive. Each is named {@code a3stest-<job>}. */
public final class Daemons {
    private Daemons() {}

    public static ThreadFactory named(String job) {
        return work -> create(job, work);
    }

    public static void start(String job, Runnable work) {
        create(job, work).start();
    }

    public static Thread create(String job, Runnable work) {
        Thread thread = new Thread(work, "a3stest-" + job);
        thread.setDaemon(true);
        return thread;
    }
}

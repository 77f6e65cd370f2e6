package dev.a3stest.distributed.internal.dispatch;

import java.util.concurrent.ThreadFactory;

/** Threads that wait on a server, and so must not keep the JVM alive. */
final class Daemons {
    private Daemons() {}

    static ThreadFactory named(String job) {
        return work -> {
            Thread thread = new Thread(work, "a3stest-" + job);
            thread.setDaemon(true);
            return thread;
        };
    }
}

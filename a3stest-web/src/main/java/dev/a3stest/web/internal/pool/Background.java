package dev.a3stest.web.internal.pool;

import dev.a3stest.internal.Daemons;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** The pool's timer, which does not keep a JVM from ending. */
final class Background {
    /** For tasks that never block. Its thread ends when there are none. */
    static final ScheduledExecutorService TIMER = timer();

    private Background() {}

    private static ScheduledExecutorService timer() {
        ScheduledThreadPoolExecutor timer = new ScheduledThreadPoolExecutor(1, Daemons.named("watchdog"));
        timer.setRemoveOnCancelPolicy(true);
        timer.setKeepAliveTime(1, TimeUnit.SECONDS);
        timer.allowCoreThreadTimeOut(true);
        return timer;
    }
}

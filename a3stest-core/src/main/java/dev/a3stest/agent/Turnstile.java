package dev.a3stest.agent;

import dev.a3stest.failure.A3sException;
import dev.a3stest.internal.Daemons;
import java.time.Duration;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Lets one call at a time into a session, and tells when none has come for too long. */
final class Turnstile {
    private static final ScheduledThreadPoolExecutor TIMER = timer();

    private final ReentrantLock turn = new ReentrantLock(true);
    private final Duration idleTimeout;
    private final BooleanSupplier busy;
    private final Runnable whenIdle;
    private @Nullable Thread inside;
    private boolean displaced;
    private boolean shut;
    private long touches;
    private @Nullable ScheduledFuture<?> idling;

    /** @param busy whether the session is in use without any call, so that its idle time begins anew */
    Turnstile(Duration idleTimeout, BooleanSupplier busy, Runnable whenIdle) {
        this.busy = busy;
        this.idleTimeout = idleTimeout;
        this.whenIdle = whenIdle;
    }

    /** Waits for the calls that came earlier, and runs this one. */
    <T> T pass(Supplier<T> call) {
        return passUnnoticed(() -> {
            try {
                return call.get();
            } finally {
                touch();
            }
        });
    }

    /** The same for a call that is no sign of use: a page's script must not keep its session alive. */
    <T> T passUnnoticed(Supplier<T> call) {
        try {
            turn.lockInterruptibly();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw A3sException.cancelled();
        }
        try {
            enter();
            return call.get();
        } finally {
            leave();
            turn.unlock();
        }
    }

    /** Cancels the call in progress and those that wait, and runs this one even on an interrupted thread. */
    <T> T shut(Supplier<T> call) {
        synchronized (this) {
            if (!shut && inside != null && inside != Thread.currentThread()) {
                displaced = true;
                inside.interrupt();
            }
            shut = true;
            stopIdling();
        }
        turn.lock();
        try {
            return call.get();
        } finally {
            turn.unlock();
        }
    }

    /** Begins the idle time anew. */
    synchronized void touch() {
        stopIdling();
        if (!shut) {
            long last = ++touches;
            idling = TIMER.schedule(() -> expire(last), idleTimeout.toMillis(), TimeUnit.MILLISECONDS);
        }
    }

    synchronized boolean isShut() {
        return shut;
    }

    private synchronized void enter() {
        inside = Thread.currentThread();
    }

    private synchronized void leave() {
        inside = null;
        if (displaced) {
            // That interrupt was ours, and meant for the call alone.
            displaced = false;
            Thread.interrupted();
        }
    }

    private void expire(long last) {
        boolean inUse = busy.getAsBoolean();
        synchronized (this) {
            if (shut || touches != last) {
                return;
            } else if (inUse || inside != null) {
                touch();
                return;
            }
            shut = true;
        }
        whenIdle.run();
    }

    private void stopIdling() {
        if (idling != null) {
            idling.cancel(false);
        }
    }

    private static ScheduledThreadPoolExecutor timer() {
        ScheduledThreadPoolExecutor timer = new ScheduledThreadPoolExecutor(1, Daemons.named("idle-sessions"));
        timer.setRemoveOnCancelPolicy(true);
        timer.setKeepAliveTime(1, TimeUnit.SECONDS);
        timer.allowCoreThreadTimeOut(true);
        return timer;
    }
}

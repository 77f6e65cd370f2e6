package dev.a3stest.web.internal.pool;

import static dev.a3stest.web.internal.fault.WebFault.SURFACE;

import com.microsoft.playwright.PlaywrightException;
import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.Daemons;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Settings;
import dev.a3stest.spi.Deadline;
import dev.a3stest.spi.DriverFault;
import dev.a3stest.spi.Ownership;
import dev.a3stest.web.internal.fault.PlaywrightErrors;
import dev.a3stest.web.internal.install.Ffmpeg;
import dev.a3stest.web.internal.install.Host;
import dev.a3stest.web.internal.install.PlaywrightInstall;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

/** Lends browsers to sessions, one each, and keeps them warm in between. */
public final class BrowserPool {
    private static final int DEFAULT_MAX_BROWSERS = 16;
    private static final Duration DEFAULT_IDLE_TIMEOUT = Duration.ofSeconds(30);
    private static final Duration LONGEST_ENDING = Duration.ofSeconds(15);

    private final PlaywrightInstall install;
    private final Ownership ownership;
    private final Deque<Idle> idle = new ArrayDeque<>();
    private final Map<PooledBrowser, CompletableFuture<Void>> endings = new ConcurrentHashMap<>();
    private int browsers;

    /** A browser between two sessions, and the timer that will end it. The most recently used comes first. */
    private record Idle(PooledBrowser browser, Future<?> expiry) {}

    /** A pool for the rest of the JVM's life, which is how long the ownership must last. */
    public BrowserPool(Host host, Ownership ownership) {
        this.install = new PlaywrightInstall(host, ownership);
        this.ownership = ownership;
        // Browsers in use are left to their sessions, which another hook may be closing. They exit by themselves
        // when their pipe to this JVM breaks.
        try {
            Runtime.getRuntime().addShutdownHook(Daemons.create("browser-pool-exit", this::releaseIdle));
        } catch (IllegalStateException e) {
            // The JVM is ending already.
        }
    }

    /** The encoder that the pool's browsers record videos with. */
    public Ffmpeg ffmpeg() {
        return install.ffmpeg();
    }

    /**
     * A fresh context in a warm browser if there is one, else in a new one. Waits while the pool is full.
     *
     * @param meanwhile what the calling thread does while a new Playwright starts
     */
    public Lease lease(
            LaunchSpec launch, ContextSpec context, SessionOptions options, Deadline deadline, Runnable meanwhile) {
        int limit = options.get(Settings.MAX_BROWSERS).orElse(DEFAULT_MAX_BROWSERS);
        Duration idleTimeout = options.get(Settings.IDLE_TIMEOUT).orElse(DEFAULT_IDLE_TIMEOUT);
        while (true) {
            PooledBrowser browser = take(launch, limit, deadline);
            boolean wasIdle = browser.isLaunched();
            try {
                if (!wasIdle) {
                    meanwhile.run();
                }
                FreshContext fresh =
                        browser.owner().call(() -> browser.checkOut(context, deadline), deadline.remaining());
                return new Lease(this, browser, fresh, idleTimeout);
            } catch (RuntimeException e) {
                CompletableFuture<Void> unused = retire(browser);
                // A browser may have died while it was idle, which is no fault of this session.
                if (!(wasIdle && e instanceof PlaywrightException)) {
                    throw explained(e, launch);
                }
            } catch (Error e) {
                CompletableFuture<Void> unused = retire(browser);
                throw e;
            }
        }
    }

    /** Ends the browsers that no session is using, and waits until they are gone. */
    public void releaseIdle() {
        synchronized (this) {
            List.copyOf(idle).forEach(entry -> expire(entry.browser()));
        }
        CompletableFuture.allOf(endings.values().toArray(CompletableFuture<?>[]::new))
                .completeOnTimeout(null, LONGEST_ENDING.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }

    synchronized void keep(PooledBrowser browser, Duration timeout) {
        Future<?> expiry = Background.TIMER.schedule(() -> expire(browser), timeout.toMillis(), TimeUnit.MILLISECONDS);
        idle.addFirst(new Idle(browser, expiry));
        notifyAll();
    }

    /** Ends a browser in the background. Its place is free once it is gone. */
    CompletableFuture<Void> retire(PooledBrowser browser) {
        CompletableFuture<Void> ending = new CompletableFuture<>();
        endings.put(browser, ending);
        Daemons.create("browser-exit", () -> {
                    try {
                        browser.end();
                    } finally {
                        vacate();
                        endings.remove(browser);
                        ending.complete(null);
                    }
                })
                .start();
        return ending;
    }

    private synchronized PooledBrowser take(LaunchSpec launch, int limit, Deadline deadline) {
        while (true) {
            Optional<PooledBrowser> warm = idle.stream()
                    .map(Idle::browser)
                    .filter(browser -> browser.spec().equals(launch))
                    .findFirst();
            if (warm.isPresent()) {
                leaveIdle(warm.get());
                return warm.get();
            }
            if (browsers < limit) {
                browsers++;
                return new PooledBrowser(launch, install, ownership);
            }
            if (!idle.isEmpty()) {
                expire(idle.getLast().browser());
            } else if (deadline.isExpired()) {
                throw full(limit).exception();
            }
            try {
                // At least a moment, so that a browser that is ending can give up its place.
                wait(deadline.remaining().toMillis() + 1);
            } catch (InterruptedException e) {
                throw A3sException.cancelled();
            }
        }
    }

    private synchronized void expire(PooledBrowser browser) {
        if (leaveIdle(browser)) {
            CompletableFuture<Void> unused = retire(browser);
        }
    }

    private boolean leaveIdle(PooledBrowser browser) {
        Optional<Idle> entry =
                idle.stream().filter(it -> it.browser().equals(browser)).findFirst();
        entry.ifPresent(it -> {
            idle.remove(it);
            it.expiry().cancel(false);
        });
        return entry.isPresent();
    }

    private synchronized void vacate() {
        browsers--;
        notifyAll();
    }

    private static Failure full(int limit) {
        return DriverFault.COMMAND_UNAVAILABLE
                .on(
                        SURFACE,
                        "No browser became free in time: " + Settings.MAX_BROWSERS + " is " + limit
                                + ", and other sessions are using them all. Close those, or raise the setting.")
                .asRetryable();
    }

    private static RuntimeException explained(RuntimeException thrown, LaunchSpec launch) {
        if (thrown instanceof Overrun) {
            return LaunchFailures.passing(launch.executable(), "the time ran out")
                    .exception();
        }
        if (!(thrown instanceof PlaywrightException error)) {
            return thrown;
        }
        String reason = PlaywrightErrors.reason(error);
        return reason.startsWith("Invalid")
                ? Failure.spec("option_invalid", "The browser refused a setting: " + reason)
                        .exception(error)
                : LaunchFailures.passing(launch.executable(), reason).exception(error);
    }
}

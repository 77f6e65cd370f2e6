package dev.a3stest.web.internal.pool;

import com.microsoft.playwright.PlaywrightException;
import dev.a3stest.failure.A3sException;
import dev.a3stest.spi.Deadline;
import dev.a3stest.web.internal.fault.PlaywrightErrors;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One session's use of a browser, in a context of its own. */
public final class Lease {
    // A little less than the grace, so that the failure reaches the caller within it.
    private static final Duration PATIENCE = Deadline.GRACE.minusMillis(100);

    private final BrowserPool pool;
    private final PooledBrowser browser;
    private final FreshContext fresh;
    private final Duration idleTimeout;
    private boolean answered = true;

    Lease(BrowserPool pool, PooledBrowser browser, FreshContext fresh, Duration idleTimeout) {
        this.pool = pool;
        this.browser = browser;
        this.fresh = fresh;
        this.idleTimeout = idleTimeout;
        browser.owner().pumpWith(this::checkBrowser);
    }

    /** The context and its first tab, for use inside {@link #call}. */
    public FreshContext fresh() {
        return fresh;
    }

    public Path executable() {
        return browser.spec().executable();
    }

    public String version() {
        return browser.version();
    }

    /**
     * Runs the work on the thread that owns the Playwright. What it throws passes through.
     *
     * @throws Overrun if it is still running when the grace after the deadline ends
     */
    public <T extends @Nullable Object> T call(Supplier<T> work, Deadline deadline) {
        return callWithin(deadline.remaining().plus(PATIENCE), work);
    }

    /** The same, with a time that has no grace. */
    public <T extends @Nullable Object> T callWithin(Duration time, Supplier<T> work) {
        return browser.owner().call(work, time);
    }

    /** Queues work for that thread without waiting for it. It must not wait for a page, and what it throws is dropped. */
    public void post(Runnable work) {
        browser.owner().post(work);
    }

    /** Lets the browser begin the next session's context now, and not only when this one closes. */
    public void prepareNext() {
        // A session that may be the only one is spared a second tab's memory.
        if (browser.servesSuite()) {
            browser.prepare(fresh.spec());
        }
    }

    /** Delivers pending events, and tells whether the browser still answers. For use inside {@link #call}. */
    public boolean checkBrowser() {
        try {
            browser.roundTrip();
            answered = true;
        } catch (PlaywrightException e) {
            if (PlaywrightErrors.isInterrupt(e)) {
                throw e;
            }
            answered = false;
        }
        return answered;
    }

    /** Whether the browser is known to be gone. Costs nothing while it is not. For use inside {@link #call}. */
    public boolean isBrowserLost() {
        // Asked again, because a listener that borrowed code left behind can fail one check too.
        return !answered && !checkBrowser();
    }

    /**
     * Closes the context and returns the browser to the pool. A browser that cannot do that is ended instead.
     *
     * @return false if it was still running at the deadline
     */
    public boolean release(Deadline deadline) {
        browser.owner().pumpWith(null);
        boolean reusable = false;
        try {
            // The other half is for ending the browser.
            reusable = callWithin(deadline.remaining().dividedBy(2), () -> {
                fresh.context().close();
                return checkBrowser();
            });
        } catch (Overrun | PlaywrightException | A3sException e) {
            // Ending the browser closes the context too.
        }
        if (reusable) {
            browser.prepare(fresh.spec());
            pool.keep(browser, idleTimeout);
            return true;
        }
        return pool.retire(browser)
                .thenApply(ended -> true)
                .completeOnTimeout(false, deadline.remaining().toNanos(), TimeUnit.NANOSECONDS)
                .join();
    }
}

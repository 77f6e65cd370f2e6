package dev.a3stest.web;

import static dev.a3stest.web.internal.fault.WebFault.SURFACE;

import com.microsoft.playwright.PlaywrightException;
import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import dev.a3stest.spi.Deadline;
import dev.a3stest.spi.DriverFault;
import dev.a3stest.spi.Facts;
import dev.a3stest.web.internal.fault.PlaywrightErrors;
import dev.a3stest.web.internal.fault.WebFault;
import dev.a3stest.web.internal.pool.Lease;
import dev.a3stest.web.internal.pool.Overrun;
import dev.a3stest.web.internal.tab.OpenTab;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs a session's calls on the owner thread, and says why one that got no proper answer did not. */
final class Supervisor {
    private static final Duration SECOND_CHANCE = Duration.ofMillis(800);
    private static final Failure BROWSER_LOST =
            DriverFault.COMMAND_UNAVAILABLE.on(SURFACE, "The browser has crashed or was killed");

    private final Lease lease;
    private final Browsing browsing;
    private @Nullable OpenTab silent;
    /** The page whose server the latest call waited for in vain. */
    private volatile @Nullable String overdueUrl;

    Supervisor(Lease lease, Browsing browsing) {
        this.lease = lease;
        this.browsing = browsing;
    }

    /** Runs work that needs the current page to answer. A page that has already failed to gets only a moment. */
    <T> T inPage(Supplier<T> work, Deadline deadline) {
        requireLivePage();
        return inBrowser(work, deadline);
    }

    /** Like {@link #inPage}, but for evidence of a failure, which does not wait for a server that a step has just waited for. */
    <T> T forEvidence(Supplier<T> work, Deadline deadline) {
        Optional<String> awaited =
                browsing.tabs().find().flatMap(it -> it.traffic().awaitedUrl());
        if (awaited.filter(url -> url.equals(overdueUrl)).isPresent()) {
            throw whyOverrun().exception();
        }
        return inPage(work, deadline);
    }

    /** Runs work that may succeed whatever state the current page is in. */
    <T> T inBrowser(Supplier<T> work, Deadline deadline) {
        try {
            return call(work, deadline);
        } catch (Overrun e) {
            throw whyOverrun().exception();
        }
    }

    /** Like {@link #inPage}, but the time may also have gone into a download that had begun. */
    <T> T downloading(Supplier<T> work, Deadline deadline) {
        requireLivePage();
        try {
            return call(work, deadline);
        } catch (Overrun e) {
            throw browsing.downloads()
                    .unfinished()
                    .map(url -> WebFault.DOWNLOAD_FAILED.because("The download of " + url + " did not finish in time"))
                    .orElseGet(this::whyOverrun)
                    .exception();
        }
    }

    /** Like {@link #inPage}, but for a wait: if the page is still busy at the deadline, that is its answer. */
    boolean awaitInPage(Supplier<Boolean> wait, Deadline deadline) {
        requireLivePage();
        try {
            return call(wait, deadline);
        } catch (Overrun e) {
            return false;
        }
    }

    /** False if the current page has crashed, or has left the last call unanswered. */
    boolean isPageAnswering() {
        return browsing.tabs()
                .find()
                .filter(tab -> !tab.hasCrashed() && !tab.equals(silent))
                .isPresent();
    }

    private void requireLivePage() {
        OpenTab tab = browsing.tabs().find().orElse(null);
        if (tab != null && tab.hasCrashed()) {
            throw crashed(tab).exception();
        }
        if (tab != null && tab.equals(silent)) {
            try {
                Supplier<Facts> look = () -> browsing.catchUp(Deadline.after(SECOND_CHANCE));
                lease.callWithin(SECOND_CHANCE, () -> translating(look));
            } catch (Overrun e) {
                throw whyOverrun().exception();
            }
        }
        silent = null;
    }

    private <T> T call(Supplier<T> work, Deadline deadline) {
        overdueUrl = null;
        return lease.call(() -> translating(work), deadline);
    }

    private <T> T translating(Supplier<T> work) {
        if (lease.isBrowserLost()) {
            throw BROWSER_LOST.exception();
        }
        try {
            return work.get();
        } catch (PlaywrightException e) {
            throw PlaywrightErrors.isInterrupt(e) ? e : whyFailed(e).exception(e);
        } catch (A3sException e) {
            // A browser that dies closes its tabs and ends its downloads, for which the product is not to blame.
            throw e.failure().owner() == Owner.PRODUCT && !lease.checkBrowser() ? BROWSER_LOST.exception(e) : e;
        }
    }

    private Failure whyFailed(PlaywrightException error) {
        if (!lease.checkBrowser()) {
            return BROWSER_LOST;
        }
        return browsing.tabs()
                .find()
                .filter(OpenTab::hasCrashed)
                .map(Supervisor::crashed)
                .orElseGet(() -> DriverFault.COMMAND_FAILED.on(
                        SURFACE, "The browser could not do it: " + PlaywrightErrors.reason(error)));
    }

    private Failure whyOverrun() {
        Optional<OpenTab> tab = browsing.tabs().find();
        if (tab.isPresent() && tab.get().hasCrashed()) {
            return crashed(tab.get());
        }
        Optional<String> awaited = tab.flatMap(it -> it.traffic().awaitedUrl());
        if (awaited.isPresent()) {
            overdueUrl = awaited.get();
            return WebFault.NAVIGATION_FAILED.because(
                    "The page is leaving for " + awaited.get() + ", and the server did not answer in time");
        }
        silent = tab.orElse(null);
        return DriverFault.COMMAND_UNAVAILABLE.on(
                SURFACE, "The page does not respond. One of its scripts may be stuck in a loop.");
    }

    private static Failure crashed(OpenTab tab) {
        return DriverFault.COMMAND_UNAVAILABLE.on(
                SURFACE, "Tab " + tab.id() + " has crashed. It may have run out of memory.");
    }
}

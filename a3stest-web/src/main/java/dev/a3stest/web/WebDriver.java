package dev.a3stest.web;

import static dev.a3stest.web.internal.fault.WebFault.SURFACE;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import dev.a3stest.Observation;
import dev.a3stest.action.Action;
import dev.a3stest.action.ObserveOptions;
import dev.a3stest.context.InspectOptions;
import dev.a3stest.evidence.Output;
import dev.a3stest.failure.A3sException;
import dev.a3stest.json.Json;
import dev.a3stest.spi.Changes;
import dev.a3stest.spi.Clue;
import dev.a3stest.spi.Deadline;
import dev.a3stest.spi.Driver;
import dev.a3stest.spi.DriverFault;
import dev.a3stest.spi.FactStream;
import dev.a3stest.spi.Facts;
import dev.a3stest.spi.Inquiry;
import dev.a3stest.spi.KitStatus;
import dev.a3stest.spi.Locator;
import dev.a3stest.spi.Probe;
import dev.a3stest.spi.Still;
import dev.a3stest.spi.internal.Mail;
import dev.a3stest.spi.internal.Reviewer;
import dev.a3stest.target.Target;
import dev.a3stest.web.internal.pool.Lease;
import dev.a3stest.web.internal.pool.Overrun;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One session's browser, as core sees it. Every call crosses to the thread that owns the Playwright. */
final class WebDriver implements Driver, Driver.Inspector, Driver.Lender, Reviewer {
    private static final int INPUT_THAT_PREPARES = 3;

    private final Lease lease;
    private final Browsing browsing;
    private final Supervisor supervisor;
    private int inputs;

    WebDriver(Lease lease, Browsing browsing) {
        this.lease = lease;
        this.browsing = browsing;
        this.supervisor = new Supervisor(lease, browsing);
    }

    @Override
    public Output perform(Action action, Deadline deadline) {
        // By now the first page has loaded, and the browser often waits for a frame. Before an input, and not after it,
        // so that no look at what an input did comes late.
        if (action instanceof Action.Input && ++inputs == INPUT_THAT_PREPARES) {
            lease.prepareNext();
        }
        Supplier<Output> work = () -> browsing.perform(action, deadline);
        if (action instanceof Action.Download) {
            return supervisor.downloading(work, deadline);
        } else if (action instanceof Action.Screenshot) {
            return supervisor.forEvidence(work, deadline);
        }
        return outlivesPage(action) ? supervisor.inBrowser(work, deadline) : supervisor.inPage(work, deadline);
    }

    @Override
    public Facts look(Probe probe, Deadline deadline) {
        return supervisor.inPage(() -> browsing.look(probe, deadline), deadline);
    }

    @Override
    public FactStream follow(Probe probe, Duration interval) {
        return probe instanceof Probe.Network
                ? stream(probe, interval)
                : new FrameStream(probe, lease, browsing, supervisor);
    }

    @Override
    public Observation observe(ObserveOptions options, Deadline deadline) {
        return supervisor.inPage(() -> browsing.observe(options, deadline), deadline);
    }

    @Override
    public Json inspect(InspectOptions options, Deadline deadline) {
        return supervisor.inPage(() -> browsing.inspect(options, deadline), deadline);
    }

    @Override
    public KitStatus status(Deadline deadline) {
        return supervisor.inPage(() -> browsing.kitStatus(deadline), deadline);
    }

    @Override
    public Optional<Locator> locate(Target.Ref ref, Deadline deadline) {
        return supervisor.inPage(() -> browsing.locate(ref, deadline), deadline);
    }

    @Override
    public void markChanges(Deadline deadline) {
        // A page that cannot be asked must not keep the step from running: it may be the one that leaves that page.
        boolean answers = supervisor.isPageAnswering();
        supervisor.inBrowser(() -> browsing.changes().mark(answers, deadline), deadline);
    }

    @Override
    public Optional<Changes> changes(Deadline deadline) {
        boolean answers = supervisor.isPageAnswering();
        return supervisor.inBrowser(() -> browsing.changes().sinceMark(answers, deadline), deadline);
    }

    @Override
    public boolean settle(Duration quiet, Deadline deadline) {
        return supervisor.awaitInPage(() -> browsing.settle(quiet, deadline), deadline);
    }

    @Override
    public Still still(Action.Screenshot shot, List<Probe.Elements> boxes, Deadline deadline) {
        return supervisor.inPage(() -> browsing.still(shot, boxes, deadline), deadline);
    }

    @Override
    public List<Clue> clues(Inquiry inquiry, Deadline deadline) {
        Supplier<List<Clue>> work = () -> browsing.clues(inquiry, deadline);
        return inquiry instanceof Inquiry.Logs
                ? supervisor.inBrowser(work, deadline)
                : supervisor.forEvidence(work, deadline);
    }

    @Override
    public void review(boolean shown, boolean trustsPage, Consumer<Mail> mailbox, Deadline deadline) {
        supervisor.inBrowser(
                () -> {
                    browsing.review().begin(shown, trustsPage, mailbox, lease::post);
                    return true;
                },
                deadline);
    }

    @Override
    public void show(Json state, Deadline deadline) {
        lease.post(() -> browsing.review().show(state));
    }

    @Override
    public void whenWindowsClose(Runnable listener) {
        browsing.tabs().whenAllClosed(listener);
    }

    Json.Obj describe() {
        return Json.object()
                .with("integration", "playwright")
                .with("version", lease.version())
                .with("executable", lease.executable().toString());
    }

    @Override
    public <T, R extends @Nullable Object> R lend(Class<T> type, Function<? super T, R> use, Deadline deadline) {
        if (type != Page.class && type != BrowserContext.class) {
            throw DriverFault.ACTION_UNSUPPORTED
                    .on(SURFACE, "A browser lends Playwright's Page and BrowserContext, not " + type.getName())
                    .exception();
        }
        T handle = supervisor.inPage(() -> browsing.handOver(type), deadline);
        try {
            return lease.call(() -> browsing.asInput(() -> use.apply(handle)), deadline);
        } catch (Overrun e) {
            throw DriverFault.COMMAND_UNAVAILABLE
                    .on(SURFACE, "The code that borrowed the " + type.getSimpleName() + " did not return in time")
                    .exception();
        }
    }

    @Override
    public void close(Deadline deadline) {
        // A cancelled session is closed like any other.
        boolean interrupted = Thread.interrupted();
        try {
            finishVideo(deadline.atMost(deadline.remaining().dividedBy(2)));
            if (!lease.release(deadline)) {
                throw DriverFault.CLEANUP_FAILED
                        .on(SURFACE, "The browser did not close in time, and is being killed")
                        .exception();
            }
        } finally {

            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    /** A video knows its path from the start, and is most wanted when a failure kept it from being stopped. */
    private void finishVideo(Deadline deadline) {
        try {
            if (browsing.video().isActive()) {
                supervisor.inBrowser(browsing.video()::stop, deadline);
            }
        } catch (A3sException e) {
            // Then there is no file, rather than half of one, and closing goes on.
        }
    }

    /** These are the ways to leave a page that is stuck, and to save the video of it. */
    private static boolean outlivesPage(Action action) {
        return action instanceof Action.Dialog
                || action instanceof Action.Tab.New
                || action instanceof Action.Tab.Switch
                || action instanceof Action.Tab.Close
                || action instanceof Action.Video.Stop;
    }
}

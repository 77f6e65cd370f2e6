package dev.a3stest.web.internal.pool;

import static dev.a3stest.web.internal.fault.WebFault.SURFACE;
import static java.util.Objects.requireNonNull;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.PlaywrightException;
import dev.a3stest.spi.Deadline;
import dev.a3stest.spi.DriverFault;
import dev.a3stest.spi.Ownership;
import dev.a3stest.web.internal.install.Folders;
import dev.a3stest.web.internal.install.PlaywrightInstall;
import dev.a3stest.web.internal.origin.DenyingProxy;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One Playwright with its browser and its thread. It serves one session at a time. */
final class PooledBrowser {
    private static final Duration LONGEST_LAUNCH = Duration.ofMinutes(2);
    private static final Duration GRACEFUL_EXIT = Duration.ofSeconds(3);
    private static final AtomicInteger COUNT = new AtomicInteger();

    private final LaunchSpec spec;
    private final OwnerThread owner = new OwnerThread("browser-" + COUNT.incrementAndGet());
    private final CompletableFuture<Playwright> playwright = new CompletableFuture<>();
    private volatile @Nullable Launched launched;
    private volatile @Nullable DenyingProxy proxy;
    private @Nullable SpareContext spare;
    private volatile boolean servesSuite;
    private volatile @Nullable Path temp;
    private final Map<String, String> variables = new HashMap<>();

    private record Launched(Browser browser, CDPSession cdp) {}

    PooledBrowser(LaunchSpec spec, PlaywrightInstall install, Ownership ownership) {
        this.spec = spec;
        // Posted, and so never interrupted: that would leave a Node process to which nobody has a handle.
        owner.post(() -> {
            try {
                // A browser that has to be killed cannot delete its profile, so that goes in a folder of ours.
                Path folder = ownership.tempDirectory();
                temp = folder;
                Stream.of("TMPDIR", "TEMP").forEach(name -> variables.put(name, folder.toString()));
                variables.putAll(ownership.marker());
                playwright.complete(install.start(spec.nodeVariables(variables)));
            } catch (IOException | RuntimeException | LinkageError e) {
                playwright.completeExceptionally(e);
            }
        });
    }

    LaunchSpec spec() {
        return spec;
    }

    OwnerThread owner() {
        return owner;
    }

    boolean isLaunched() {
        return launched != null;
    }

    /** Launches the browser if this is its first session, and hands out a context. On the owner thread. */
    FreshContext checkOut(ContextSpec wanted, Deadline deadline) {
        if (launched == null) {
            launched = launch(deadline);
        }
        roundTrip();
        Optional<SpareContext> prepared = Optional.ofNullable(spare);
        spare = null;
        Optional<FreshContext> ready = prepared.flatMap(it -> it.take(wanted));
        servesSuite = ready.isPresent();
        if (ready.isPresent()) {
            return ready.get();
        }
        BrowserContext context = newContext(wanted);
        return new FreshContext(wanted, context, context.newPage());
    }

    /** Whether the present session wanted the same as the one before it, so that a third is likely to follow. */
    boolean servesSuite() {
        return servesSuite;
    }

    /** Begins a context for the next session, which is likely to want what the last one did. */
    void prepare(ContextSpec likely) {
        // A window that opens by itself after a test would only puzzle whoever is watching.
        if (spec.headed()) {
            return;
        }
        owner.post(() -> {
            if (spare == null) {
                spare = SpareContext.begin(
                        likely,
                        () -> newContext(likely),
                        requireNonNull(launched).cdp());
            }
        });
    }

    /** Delivers every event that the browser has sent, without involving any page. Fails if the browser is gone. */
    void roundTrip() {
        requireNonNull(launched).cdp().send("Browser.getVersion");
    }

    String version() {
        return requireNonNull(launched).browser().version();
    }

    /** Ends the browser and its Playwright: politely if they listen, by force if not. */
    void end() {
        owner.pumpWith(null);
        Optional<Playwright> started =
                playwright.handle((it, failure) -> Optional.ofNullable(it)).join();
        List<ProcessHandle> processes = started.flatMap(PlaywrightInstall::processOf).stream()
                .flatMap(node -> Stream.concat(node.descendants(), Stream.of(node)))
                .toList();
        try {
            started.ifPresent(it -> owner.call(() -> close(it), GRACEFUL_EXIT));
        } catch (Overrun | PlaywrightException e) {
            // What did not exit by itself is killed below.
        } finally {
            processes.forEach(ProcessHandle::destroyForcibly);
            owner.stop();
            Optional.ofNullable(temp).ifPresent(Folders::discard);
            Optional.ofNullable(proxy).ifPresent(DenyingProxy::close);
        }
    }

    private static boolean close(Playwright started) {
        started.close();
        return true;
    }

    private Launched launch(Deadline deadline) {
        try {
            Browser browser = playwright
                    .join()
                    .chromium()
                    .launch(spec.toOptions(
                            variables, deadline.atMost(LONGEST_LAUNCH).remaining()));
            // Playwright never answers a DevTools command that was under way when the browser died. This ends the wait.
            browser.onDisconnected(gone -> {
                throw new PlaywrightException("Target page, context or browser has been closed");
            });
            return new Launched(browser, browser.newBrowserCDPSession());
        } catch (CompletionException e) {
            throw DriverFault.CAPABILITY_UNAVAILABLE
                    .on(SURFACE, "Playwright's Node program could not be started: " + rootCause(e))
                    .exception(e);
        } catch (PlaywrightException e) {
            throw LaunchFailures.of(spec.executable(), e).exception(e);
        }
    }

    private BrowserContext newContext(ContextSpec wanted) {
        return requireNonNull(launched).browser().newContext(wanted.toOptions(this::proxy));
    }

    private DenyingProxy proxy() {
        DenyingProxy current = proxy;
        if (current == null) {
            try {
                current = new DenyingProxy();
            } catch (IOException e) {
                throw LaunchFailures.passing(spec.executable(), "there is no loopback port for its proxy: " + e)
                        .exception(e);
            }
            proxy = current;
        }
        return current;
    }

    private static String rootCause(Throwable thrown) {
        return thrown.getCause() == null ? String.valueOf(thrown.getMessage()) : rootCause(thrown.getCause());
    }
}

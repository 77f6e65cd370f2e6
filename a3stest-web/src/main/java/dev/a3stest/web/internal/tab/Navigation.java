package dev.a3stest.web.internal.tab;

import static dev.a3stest.web.internal.fault.WebFault.SURFACE;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import com.microsoft.playwright.Request;
import com.microsoft.playwright.Response;
import com.microsoft.playwright.TimeoutError;
import dev.a3stest.evidence.Output;
import dev.a3stest.failure.A3sException;
import dev.a3stest.json.Json;
import dev.a3stest.spi.Deadline;
import dev.a3stest.spi.DriverFault;
import dev.a3stest.web.internal.fault.PlaywrightErrors;
import dev.a3stest.web.internal.fault.WebFault;
import dev.a3stest.web.internal.origin.OriginPolicy;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** One navigation of a tab, which lasts until the page has loaded or has opened a dialog. */
public final class Navigation {
    private static final Duration ERROR_PAGE_PATIENCE = Duration.ofSeconds(5);
    private static final int MAX_LISTED = 5;

    // What a browser strips from a URL before it reads the scheme.
    private static final Pattern IGNORED = Pattern.compile("^[\\x00-\\x20]+|[\\t\\r\\n]");

    private final OpenTab tab;
    private final Page page;
    private final OriginPolicy origins;
    private final Events events;
    private final Deadline deadline;
    private final Optional<Request> earlierRequest;
    private final int earlierDocuments;

    public Navigation(OpenTab tab, OriginPolicy origins, Events events, Deadline deadline) {
        this.tab = tab;
        this.page = tab.page();
        this.origins = origins;
        this.events = events;
        this.deadline = deadline;
        this.earlierRequest = tab.traffic().documentRequest();
        this.earlierDocuments = tab.traffic().documents();
    }

    /** Refuses a URL that a browser would run instead of load. */
    public static void admit(String url) {
        if (IGNORED.matcher(url).replaceAll("").toLowerCase(Locale.ROOT).startsWith("javascript:")) {
            throw DriverFault.INPUT_INVALID
                    .on(SURFACE, "A javascript: URL cannot be opened, because a value is never run as script")
                    .exception();
        }
    }

    public Output to(String url) {
        admit(url);
        return load("opened", url, () -> page.navigate(url, new Page.NavigateOptions().setTimeout(timeout())));
    }

    public Output reload() {
        return load("reloaded", page.url(), () -> page.reload(new Page.ReloadOptions().setTimeout(timeout())));
    }

    public Output back() {
        String url = historyEntry(-1).orElseThrow(() -> failed("The tab has no earlier page to go back to"));
        return load("went back to", url, () -> page.goBack(new Page.GoBackOptions().setTimeout(timeout())));
    }

    public Output forward() {
        String url = historyEntry(1).orElseThrow(() -> failed("The tab has no later page to go forward to"));
        return load("went forward to", url, () -> page.goForward(new Page.GoForwardOptions().setTimeout(timeout())));
    }

    private Output load(String verb, String url, Runnable start) {
        tab.dom().reset();
        try {
            start.run();
        } catch (DialogOpened dialog) {
            return dialog.after(verb + " " + url, arrival());
        } catch (TimeoutError e) {
            throw tooSlow(url);
        } catch (PlaywrightException e) {
            failUnlessHttpStatus(url, e);
        }
        if (request().isPresent()) {
            tab.dom().documentReplaced();
        }
        requireAllowedOrigin(url);
        return Output.of(verb + " " + url, arrival());
    }

    private void failUnlessHttpStatus(String url, PlaywrightException error) {
        String reason = PlaywrightErrors.reason(error);
        if (reason.contains("invalid URL")) {
            throw DriverFault.INPUT_INVALID
                    .on(SURFACE, Json.of(url) + " is not a URL that a browser can open")
                    .exception();
        } else if (reason.contains("Download is starting")) {
            throw failed(url + " is a download, not a page. Click a link to it in a download step.");
        } else if (reason.contains("interrupted by another navigation")) {
            throw failed("Could not load " + url + ": the page went to " + page.url() + " instead");
        }
        String code = NetErrors.codeIn(reason).orElseThrow(() -> error);
        if (NetErrors.showsErrorPage(code)) {
            // It arrives after the error, and would cut the next navigation short.
            events.await(() -> tab.traffic().documents() > earlierDocuments, deadline.atMost(ERROR_PAGE_PATIENCE));
        }
        requireAllowedOrigin(url);
        if (!NetErrors.isHttpStatus(code)) {
            throw failed("Could not load " + url + ": " + NetErrors.explain(code));
        }
    }

    private A3sException tooSlow(String url) {
        Optional<String> awaited = tab.traffic().awaitedUrl();
        if (awaited.isPresent()) {
            tab.send("Page.stopLoading", Json.object());
            return failed("Could not load " + awaited.get() + ": the server did not answer in time");
        }
        // A page that is stuck in a loop never answers this, and is reported as that instead.
        tab.catchUp(deadline);
        return failed(url + " did not finish loading in time"
                + tab.traffic().inFlight().stream()
                        .limit(MAX_LISTED)
                        .map(request -> "\n  - still loading " + request)
                        .collect(Collectors.joining()));
    }

    private void requireAllowedOrigin(String url) {
        String reached = request().map(Request::url).orElse(url);
        if (origins.denies(reached)) {
            throw WebFault.NAVIGATION_ORIGIN_DENIED
                    .because(url + " leads to " + origins.outside(reached))
                    .exception();
        }
    }

    /** The status is null when nothing was requested, as for a change of fragment. */
    private Json.Obj arrival() {
        Optional<Response> response = request().map(Request::existingResponse);
        boolean isErrorPage = page.url().startsWith("chrome-error:");
        return Json.object()
                .with("url", isErrorPage ? request().map(Request::url).orElse(page.url()) : page.url())
                .with("status", response.map(Response::status).orElse(null));
    }

    private Optional<Request> request() {
        Optional<Request> latest = tab.traffic().documentRequest();
        return latest.equals(earlierRequest) ? Optional.empty() : latest;
    }

    /** The blank page with which a tab starts is no part of the application's history. */
    private Optional<String> historyEntry(int offset) {
        JsonObject history = tab.send("Page.getNavigationHistory", Json.object());
        JsonArray entries = history.getAsJsonArray("entries");
        int index = history.get("currentIndex").getAsInt() + offset;
        if (index < 0 || index >= entries.size()) {
            return Optional.empty();
        }
        String url = entries.get(index).getAsJsonObject().get("url").getAsString();
        return index == 0 && url.equals("about:blank") ? Optional.empty() : Optional.of(url);
    }

    // To Playwright zero means no limit, and so does anything too large for a Node timer.
    private double timeout() {
        return (double)
                Math.max(1, Math.min(Integer.MAX_VALUE, deadline.remaining().toMillis()));
    }

    private static A3sException failed(String message) {
        return WebFault.NAVIGATION_FAILED.because(message).exception();
    }
}

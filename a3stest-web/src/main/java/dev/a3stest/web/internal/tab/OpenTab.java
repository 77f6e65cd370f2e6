package dev.a3stest.web.internal.tab;

import com.google.gson.JsonObject;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Request;
import dev.a3stest.Tab;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.Origin;
import dev.a3stest.json.Json;
import dev.a3stest.spi.Deadline;
import dev.a3stest.spi.Facts;
import dev.a3stest.web.internal.dom.ForeignPage;
import dev.a3stest.web.internal.dom.PageDom;
import dev.a3stest.web.internal.fault.WebFault;
import dev.a3stest.web.internal.network.TabTraffic;
import dev.a3stest.web.internal.origin.OriginPolicy;
import dev.a3stest.web.internal.protocol.Commands;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One tab or popup. */
public final class OpenTab {
    private final String id;
    private final Page page;
    private final PageDom dom;
    private final TabTraffic traffic;
    private final OriginPolicy origins;
    private final Screen screen = new Screen(this);
    private @Nullable String label;
    private @Nullable CDPSession cdp;
    private volatile boolean crashed;

    OpenTab(String id, Page page, PageDom dom, TabTraffic traffic, OriginPolicy origins) {
        this.id = id;
        this.page = page;
        this.dom = dom;
        this.traffic = traffic;
        this.origins = origins;
        page.onCrash(it -> crashed = true);
    }

    public String id() {
        return id;
    }

    public Page page() {
        return page;
    }

    public PageDom dom() {
        return dom;
    }

    public TabTraffic traffic() {
        return traffic;
    }

    public Screen screen() {
        return screen;
    }

    /** Whether the process that rendered it has died. Safe to call from any thread. */
    public boolean hasCrashed() {
        return crashed;
    }

    /** A round trip through the page's own thread, after which all that the page did before has been reported. */
    public Facts.Page catchUp(Deadline deadline) {
        return dom.catchUp(deadline);
    }

    /** The tab's URL; in place of the browser's error page, the one that could not be loaded. */
    public String intendedUrl() {
        return intended(page.url());
    }

    /** Fails if the session is confined, and a tab that shows this URL has left its origins. */
    public void requireInside(String shown) {
        Optional<Failure> outside = whyOutside(shown);
        if (outside.isPresent()) {
            throw outside.get().exception();
        } else if (origins.confines() && isErrorPage(shown)) {
            throw whyErrorPage().exception();
        }
    }

    /** The failure of a step that met a document which is not the application's. */
    public Failure why(ForeignPage foreign) {
        if (!foreign.isInFrame()) {
            return whyOutside(foreign.url()).orElseGet(this::whyErrorPage);
        }
        return isErrorPage(foreign.url())
                ? whyErrorPage()
                : WebFault.NAVIGATION_ORIGIN_DENIED.because(
                        "The selected frame shows " + origins.outside(foreign.url()) + ". Select the main frame.");
    }

    /** A DevTools session that lasts as long as the tab. */
    public CDPSession devTools() {
        if (cdp == null) {
            cdp = page.context().newCDPSession(page);
        }
        return cdp;
    }

    /** Sends a DevTools command that Playwright has no method for. */
    JsonObject send(String method, Json.Obj parameters) {
        return Commands.send(devTools(), method, parameters);
    }

    void label(String label) {
        this.label = label;
    }

    boolean isCalled(String name) {
        return name.equals(id) || name.equals(label);
    }

    Tab describe(String title, boolean active) {
        return new Tab(id, label, page.url(), title, active);
    }

    private Optional<Failure> whyOutside(String shown) {
        String wayBack = ". Return with a `back` step, or `navigate` to an allowed origin.";
        String url = intended(shown);
        if (origins.denies(url)) {
            return Optional.of(WebFault.NAVIGATION_ORIGIN_DENIED.because(
                    "Tab " + id + " has gone to " + origins.outside(url) + wayBack));
        } else if (origins.confines() && Origin.of(url).isEmpty()) {
            return Optional.of(WebFault.SESSION_ORIGIN_LOST.because(
                    "Tab " + id + " shows " + url + ", which is no HTTP page" + wayBack));
        }
        return Optional.empty();
    }

    private Failure whyErrorPage() {
        String causes = traffic.failedDocuments().stream()
                .map(request -> NetErrors.codeIn(String.valueOf(request.failure()))
                        .map(code -> "\n  - could not load " + request.url() + ": " + NetErrors.explain(code))
                        .orElse(""))
                .collect(Collectors.joining());
        return WebFault.NAVIGATION_FAILED.because(
                "The browser shows its own error page instead of a document" + causes);
    }

    private String intended(String shown) {
        return isErrorPage(shown) ? traffic.documentRequest().map(Request::url).orElse(shown) : shown;
    }

    private static boolean isErrorPage(String url) {
        return url.startsWith("chrome-error:");
    }

    @Override
    public String toString() {
        return id + (label == null ? "" : " " + Json.of(label)) + " at " + page.url();
    }
}

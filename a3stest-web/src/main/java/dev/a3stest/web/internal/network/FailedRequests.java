package dev.a3stest.web.internal.network;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Frame;
import com.microsoft.playwright.Request;
import com.microsoft.playwright.Response;
import dev.a3stest.internal.Origin;
import dev.a3stest.json.Json;
import dev.a3stest.spi.Clue;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The latest requests of all tabs that met a network error or an HTTP status of 400 or more. */
public final class FailedRequests {
    private static final int MAX_ENTRIES = 200;
    private static final int MAX_URL = 2_000;
    private static final Pattern HOST = Pattern.compile("https?://(?:[^/@]*@)?(?:www\\.)?(\\[[^]]*]|[^:/?#]+)");

    // The page or the browser gave these up, as at every navigation and download; nothing went wrong.
    private static final String ABORTED = "net::ERR_ABORTED";

    private final Deque<Entry> entries = new ArrayDeque<>();
    private long dropped;

    public FailedRequests(BrowserContext browser) {
        browser.onResponse(this::answered);
        browser.onRequestFailed(this::failed);
    }

    /** A file of them all, and a clue for each of the product's own. */
    public List<Clue> clues() {
        List<Clue> clues = new ArrayList<>();
        entries.stream()
                .filter(it -> it.firstParty() && !it.url().endsWith("/favicon.ico"))
                .forEach(it -> clues.add(new Clue.FailedRequest(it.method(), it.url(), it.outcome())));
        if (!entries.isEmpty()) {
            Json content = Json.object().with("requests", entries).with("dropped", dropped);
            clues.add(new Clue.Attachment("requests.json", "application/json", content.pretty()));
        }
        return clues;
    }

    /** The newest, each with its {@code party}: the first, if it went to its tab's own origin. */
    public List<Json.Obj> newest(int limit) {
        return entries.stream()
                .skip(Math.max(0, entries.size() - limit))
                .map(it -> it.facts().with("party", it.sameOrigin() ? "first" : "third"))
                .toList();
    }

    private void answered(Response response) {
        if (response.status() >= 400) {
            add(response.request(), "HTTP " + response.status());
        }
    }

    private void failed(Request request) {
        String error = Objects.requireNonNullElse(request.failure(), "a network error");
        if (!error.equals(ABORTED)) {
            add(request, error);
        }
    }

    private void add(Request request, String outcome) {
        if (entries.size() == MAX_ENTRIES) {
            entries.removeFirst();
            dropped++;
        }
        String url = request.url();
        String shortUrl = url.length() <= MAX_URL ? url : url.substring(0, MAX_URL) + "…";
        boolean firstParty = isOwn(request, FailedRequests::areRelated);
        boolean sameOrigin = isOwn(request, (one, other) -> Origin.of(one).equals(Origin.of(other)));
        entries.add(new Entry(request.method(), shortUrl, request.resourceType(), outcome, firstParty, sameOrigin));
    }

    /** Whether it is for a tab's own document, or for a URL that belongs with that document's. */
    private static boolean isOwn(Request request, BiPredicate<String, String> belongTogether) {
        // Without a frame it is the first request of a popup, or else a service worker's.
        Optional<Frame> frame = Traffic.frameOf(request);
        if (request.isNavigationRequest() && frame.map(Frame::parentFrame).isEmpty()) {
            return true;
        }
        return frame.map(it -> it.page().url())
                .or(() -> Optional.ofNullable(request.headers().get("referer")))
                .filter(own -> belongTogether.test(request.url(), own))
                .isPresent();
    }

    /** Whether they have one host, on any port, or one's host is below the other's. */
    private static boolean areRelated(String url, String other) {
        String host = "." + hostOf(url);
        String own = "." + hostOf(other);
        return host.endsWith(own) || own.endsWith(host);
    }

    private static String hostOf(String url) {
        Matcher host = HOST.matcher(url);
        return host.lookingAt() ? host.group(1) : url;
    }

    private record Entry(String method, String url, String type, String outcome, boolean firstParty, boolean sameOrigin)
            implements Json.Convertible {
        @Override
        public Json toJson() {
            return facts().with("first_party", firstParty);
        }

        Json.Obj facts() {
            return Json.object()
                    .with("method", method)
                    .with("url", url)
                    .with("type", type)
                    .with("outcome", outcome);
        }
    }
}

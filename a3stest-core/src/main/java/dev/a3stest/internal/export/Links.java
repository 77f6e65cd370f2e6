package dev.a3stest.internal.export;

import dev.a3stest.action.Action;
import dev.a3stest.internal.session.StepUrls;
import dev.a3stest.text.TextMatch;
import dev.a3stest.text.Value;
import java.net.URI;
import java.util.Optional;
import java.util.regex.Pattern;

/** Spells the URLs of one site as paths in every step, so that a base URL can move them. */
public final class Links {
    private static final Pattern ELSEWHERE = Pattern.compile("([A-Za-z][A-Za-z0-9+.-]*:|//).*", Pattern.DOTALL);

    private final URI base;
    private final String origin;

    /** For a session whose relative URLs resolved against this base. */
    public Links(URI base) {
        this.base = base;
        this.origin = StepUrls.rootOf(base);
    }

    public Action respell(Action action) {
        return StepUrls.replace(action, this::url, this::glob, this::expected);
    }

    private TextMatch expected(TextMatch url) {
        return url instanceof TextMatch.Exact exact ? new TextMatch.Exact(url(exact.value())) : url;
    }

    private Value glob(Value glob) {
        return glob instanceof Value.Literal it && StepUrls.matchesAnywhere(it.text()) ? glob : url(glob);
    }

    private Value url(Value url) {
        return url instanceof Value.Literal
                ? pathOf(url.text().strip())
                        .filter(path -> !path.startsWith("//"))
                        .map(Value::of)
                        .orElse(url)
                : url;
    }

    /** The URL from its first slash on, if it is one of this site. */
    private Optional<String> pathOf(String url) {
        if (url.startsWith(origin)) {
            String rest = url.substring(origin.length());
            return rest.isEmpty() || "/?#".indexOf(rest.charAt(0)) >= 0
                    ? Optional.of(rest.startsWith("/") ? rest : "/" + rest)
                    : Optional.empty();
        }
        // Dots stay: a path is resolved again when its step runs, and a browser drops them from a URL.
        return ELSEWHERE.matcher(url).matches() ? Optional.empty() : Optional.of(StepUrls.pathFrom(base, url));
    }
}

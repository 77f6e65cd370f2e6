package dev.a3stest.internal.session;

import dev.a3stest.action.Action;
import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import dev.a3stest.internal.Origin;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Settings;
import dev.a3stest.text.TextMatch;
import dev.a3stest.text.Value;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Resolves a step's relative URLs against the base URL, hides their passwords, and holds navigation to the allowed origins. */
final class Addresses {
    private static final Pattern HAS_SCHEME = Pattern.compile("[A-Za-z][A-Za-z0-9+.-]*:.*", Pattern.DOTALL);
    private static final Pattern HOST_AND_PORT =
            Pattern.compile("(?i)(?!(javascript|tel|sms):)[\\w.-]+:[0-9]+([/?#].*)?");
    private static final Pattern NEEDS_ESCAPE = Pattern.compile("[^\\x21-\\x7e]");

    private final String surface;
    private final Secrets secrets;
    private final boolean confined;
    private final @Nullable URI base;
    private final Set<String> allowedOrigins = new TreeSet<>();

    Addresses(String surface, SessionOptions options, Secrets secrets) {
        this.secrets = secrets;
        this.surface = surface;
        this.base = options.get(Settings.BASE_URL).orElse(null);
        if (base != null) {
            secrets.hidePasswordOf(base.toString());
        }
        allowedOrigins.addAll(options.get(Settings.ALLOWED_ORIGINS).orElse(List.of()));
        if (base != null && !allowedOrigins.isEmpty()) {
            Origin.of(base.toString()).ifPresent(allowedOrigins::add);
        }
        confined = !allowedOrigins.isEmpty() || Confinement.of(options).isPresent();
    }

    /** The action with absolute URLs. Its values must have been read. */
    Action resolve(Action action) {
        return StepUrls.replace(action, this::destination, this::glob, this::expected);
    }

    private TextMatch expected(TextMatch url) {
        if (url instanceof TextMatch.Exact exact) {
            return new TextMatch.Exact(escape(absolute(exact.value())));
        }
        return url instanceof TextMatch.Contains part ? new TextMatch.Contains(escape(part.value())) : url;
    }

    private Value destination(Value url) {
        Value absolute = absolute(url);
        boolean allowed = !confined
                || absolute.text().equals("about:blank")
                || Origin.of(absolute.text()).filter(allowedOrigins::contains).isPresent();
        if (!allowed) {
            throw Failure.of("test.driver." + surface + ".navigation_origin_denied", Owner.SPEC, whyDenied(absolute))
                    .exception();
        }
        return absolute;
    }

    private String whyDenied(Value url) {
        String origins = "the allowed origins, which are "
                + (allowedOrigins.isEmpty() ? "none" : String.join(", ", allowedOrigins));
        if (url.text().strip().toLowerCase(Locale.ROOT).startsWith("javascript:")) {
            return "A javascript: URL cannot be opened, because a value is never run as script";
        }
        return Origin.of(url.text()).isPresent()
                ? url + " is outside " + origins
                : url + " is not a valid http:// or https:// URL. A confined session opens only those, within "
                        + origins;
    }

    private Value glob(Value glob) {
        return escape(StepUrls.matchesAnywhere(glob.text()) ? glob : absolute(glob));
    }

    private Value absolute(Value value) {
        String url = value.text().strip();
        secrets.hidePasswordOf(url);
        if (HOST_AND_PORT.matcher(url).matches()) {
            throw Failure.spec("url_invalid", value + " has no scheme: begin it with http:// or https://")
                    .exception();
        } else if (HAS_SCHEME.matcher(url).matches()) {
            return value;
        } else if (base == null) {
            String message = value + " is relative, and there is no base URL: pass --base-url, or set baseUrl";
            throw Failure.spec("base_url_missing", message).exception();
        }
        return Value.of(join(base, escape(url)));
    }

    private static String join(URI base, String relative) {
        if (relative.startsWith("//")) {
            return base.getScheme() + ":" + relative;
        }
        String whole = StepUrls.pathFrom(base, relative);
        String path = whole.split("[?#]", 2)[0];
        return StepUrls.rootOf(base) + withoutDots(path) + whole.substring(path.length());
    }

    private static String withoutDots(String path) {
        Deque<String> kept = new ArrayDeque<>();
        String[] segments = path.substring(1).split("/", -1);
        for (int i = 0; i < segments.length; i++) {
            boolean dots = segments[i].equals(".") || segments[i].equals("..");
            if (segments[i].equals("..")) {
                kept.pollLast();
            }
            if (!dots || i == segments.length - 1) {
                kept.add(dots ? "" : segments[i]);
            }
        }
        return "/" + String.join("/", kept);
    }

    private static Value escape(Value url) {
        return url.text().startsWith("data:") || url.text().isBlank() ? url : Value.of(escape(url.text()));
    }

    /** Escapes what a browser would, so that an expected URL can be written as it is read. */
    private static String escape(String url) {
        HexFormat percent = HexFormat.of().withPrefix("%").withUpperCase();
        return NEEDS_ESCAPE
                .matcher(url)
                .replaceAll(it -> percent.formatHex(it.group().getBytes(StandardCharsets.UTF_8)));
    }
}

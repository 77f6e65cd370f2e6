package dev.a3stest.internal;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The scheme, host and port of an HTTP URL. */
public final class Origin {
    // Not java.net.URI, which refuses hosts with an underscore and paths with a space; browsers take both.
    private static final Pattern START = Pattern.compile(
            "(https?)://(?:[^/\\\\?#]*@)?([\\p{L}\\p{N}._-]+|\\[[0-9a-f:.]+])(?::([0-9]{1,5}))?(?:[/\\\\?#].*)?",
            Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

    private Origin() {}

    /** The origin as a browser writes it: in lower case, without a default port. Empty if it is no HTTP(S) URL. */
    public static Optional<String> of(String url) {
        Matcher parts = START.matcher(url);
        if (!parts.matches()) {
            return Optional.empty();
        }
        String scheme = parts.group(1).toLowerCase(Locale.ROOT);
        int usual = scheme.equals("https") ? 443 : 80;
        int port = parts.group(3) == null ? usual : Integer.parseInt(parts.group(3));
        String host = parts.group(2).toLowerCase(Locale.ROOT);
        return port > 0xFFFF
                ? Optional.empty()
                : Optional.of(scheme + "://" + host + (port == usual ? "" : ":" + port));
    }
}

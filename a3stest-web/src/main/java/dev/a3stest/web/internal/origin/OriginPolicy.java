package dev.a3stest.web.internal.origin;

import dev.a3stest.internal.Origin;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Settings;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a session may reach.
 *
 * @param origins where tabs and frames may be; anywhere, if the list is empty
 * @param domains further hosts, such as {@code *.example.com}, from which a page may load
 */
public record OriginPolicy(List<String> origins, List<String> domains) {
    public OriginPolicy {
        origins = List.copyOf(origins);
        domains = List.copyOf(domains);
    }

    public static OriginPolicy of(SessionOptions options) {
        List<String> named = options.get(Settings.ALLOWED_ORIGINS).orElse(List.of());
        if (named.isEmpty()) {
            return new OriginPolicy(List.of(), List.of());
        }
        Stream<String> base = options.get(Settings.BASE_URL).map(URI::toString).stream();
        return new OriginPolicy(
                Stream.concat(named.stream(), base)
                        .map(url -> Origin.of(url))
                        .flatMap(Optional::stream)
                        .distinct()
                        .sorted()
                        .toList(),
                options.get(Settings.ALLOWED_DOMAINS).orElse(List.of()));
    }

    public boolean confines() {
        return !origins.isEmpty();
    }

    /** Whether the URL has an HTTP origin that is not allowed. */
    public boolean denies(String url) {
        return confines()
                && Origin.of(url).filter(origin -> !origins.contains(origin)).isPresent();
    }

    /** Whether a page may not even load from the URL. */
    public boolean deniesLoading(String url) {
        String host = Origin.of(url).orElse("").replaceAll("^https?://|:[0-9]+$", "");
        return denies(url)
                && domains.stream()
                        .noneMatch(it -> it.startsWith("*.") ? host.endsWith(it.substring(1)) : host.equals(it));
    }

    /** The end of a sentence about a URL that is denied. */
    public String outside(String url) {
        return url + ", which is outside the allowed origins: " + String.join(", ", origins);
    }

    /** Chromium's rules for what goes around the {@link DenyingProxy}: each origin with its WebSockets, and each domain. */
    public String proxyBypass() {
        // Chromium sends loopback traffic around every proxy, unless the first rule takes that back.
        Stream<String> exact = origins.stream()
                .map(OriginPolicy::withPort)
                .flatMap(origin -> Stream.of(origin, origin.replaceFirst("^http", "ws")));
        return Stream.concat(exact, domains.stream()).collect(Collectors.joining(",", "<-loopback>,", ""));
    }

    // A rule without a port would match every port.
    private static String withPort(String origin) {
        return origin.matches(".*:[0-9]+") ? origin : origin + (origin.startsWith("https:") ? ":443" : ":80");
    }
}

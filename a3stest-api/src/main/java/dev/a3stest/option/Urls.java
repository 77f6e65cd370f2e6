package dev.a3stest.option;

import dev.a3stest.internal.Origin;
import dev.a3stest.json.Json;
import java.net.URI;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Reads the URLs that settings hold. */
final class Urls {
    private Urls() {}

    static URI baseUrl(String text) {
        if (!text.startsWith("file:") && Origin.of(text).isEmpty()) {
            throw new IllegalArgumentException("expected a URL such as http://localhost:8080, not " + Json.of(text));
        }
        return URI.create(text.replace(" ", "%20"));
    }

    static List<String> domains(String text) {
        List<String> domains = Arrays.stream(text.split("[,\\s]+"))
                .filter(domain -> !domain.isEmpty())
                .map(domain -> domain.toLowerCase(Locale.ROOT))
                .distinct()
                .sorted()
                .toList();
        for (String domain : domains) {
            if (domain.length() > 253 || !domain.matches("(\\*\\.)?[a-z0-9_-]+(\\.[a-z0-9_-]+)*")) {
                throw new IllegalArgumentException(
                        "expected an ASCII host name such as *.example.com, not " + Json.of(domain));
            }
        }
        return domains;
    }

    static List<String> origins(String text) {
        return Arrays.stream(text.split("[,\\s]+"))
                .filter(url -> !url.isEmpty())
                .map(url -> Origin.of(url)
                        .orElseThrow(() -> new IllegalArgumentException(
                                "expected an origin such as https://example.com:8443, not " + Json.of(url))))
                .distinct()
                .toList();
    }
}

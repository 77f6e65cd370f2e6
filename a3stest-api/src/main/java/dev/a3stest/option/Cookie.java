package dev.a3stest.option;

import dev.a3stest.text.Value;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A cookie for the whole host of a URL, or of the base URL if {@code url} is null. */
public record Cookie(String name, Value value, @Nullable String url) {
    /** A cookie for the base URL's host, whose value is no secret. */
    public Cookie(String name, String value) {
        this(name, Value.of(value), null);
    }

    static List<Cookie> parseAll(String text) {
        return Arrays.stream(text.split(";"))
                .filter(pair -> !pair.isBlank())
                .map(Cookie::parse)
                .toList();
    }

    private static Cookie parse(String pair) {
        String[] parts = pair.split("=", 2);
        if (parts.length < 2 || parts[0].isBlank()) {
            throw new IllegalArgumentException("expected a cookie as name=value");
        }
        return new Cookie(parts[0].strip(), parts[1].strip());
    }
}

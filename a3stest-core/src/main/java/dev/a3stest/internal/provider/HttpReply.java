package dev.a3stest.internal.provider;

import dev.a3stest.internal.ByteOrderMark;
import dev.a3stest.internal.codec.JsonParser;
import dev.a3stest.json.Json;
import java.net.http.HttpResponse;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a provider's server sent back. */
final class HttpReply {
    private static final Pattern NUMBER = Pattern.compile("\\d{1,12}(\\.\\d+)?");

    private final HttpResponse<Optional<byte[]>> response;
    private final Json json;

    HttpReply(HttpResponse<Optional<byte[]>> response) {
        this.response = response;
        this.json = response.body().map(HttpReply::parse).orElse(Json.none());
    }

    int status() {
        return response.statusCode();
    }

    String mediaType() {
        return header("Content-Type").orElse("").split(";", 2)[0].strip().toLowerCase(Locale.ROOT);
    }

    Optional<String> header(String name) {
        return response.headers().firstValue(name);
    }

    boolean isTooLong() {
        return response.body().isEmpty();
    }

    /** The body, or JSON null if it is no JSON. */
    Json json() {
        return json;
    }

    /** What an error's body says: its message where servers usually put one, else all of it. */
    String explanation() {
        return Stream.of(json.get("error").get("message"), json.get("error"), json.get("message"))
                .filter(Json.Str.class::isInstance)
                .map(Json::asString)
                .findFirst()
                .or(() -> response.body().map(bytes -> new String(bytes, StandardCharsets.UTF_8)))
                .orElse("");
    }

    /** The pause that the server asks for, or zero. */
    Duration retryAfter() {
        return millis("retry-after-ms", 1)
                .or(() -> millis("Retry-After", 1000))
                .or(() -> header("Retry-After").map(HttpReply::until))
                .orElse(Duration.ZERO);
    }

    private Optional<Duration> millis(String header, int perUnit) {
        return header(header)
                .filter(NUMBER.asMatchPredicate())
                .map(number -> Duration.ofMillis((long) (Double.parseDouble(number) * perUnit)));
    }

    private static Duration until(String date) {
        try {
            Instant then = ZonedDateTime.parse(date, DateTimeFormatter.RFC_1123_DATE_TIME)
                    .toInstant();
            Duration pause = Duration.between(Instant.now(), then);
            return pause.isNegative() ? Duration.ZERO : pause;
        } catch (DateTimeParseException e) {
            return Duration.ZERO;
        }
    }

    private static Json parse(byte[] bytes) {
        try {
            String text = StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString();
            return JsonParser.parse(ByteOrderMark.strip(text));
        } catch (CharacterCodingException | IllegalArgumentException notJson) {
            return Json.none();
        }
    }
}

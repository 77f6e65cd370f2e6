package dev.a3stest.web.internal.state;

import com.microsoft.playwright.options.Cookie;
import com.microsoft.playwright.options.SameSiteAttribute;
import dev.a3stest.internal.Origin;
import dev.a3stest.json.Json;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The content of a state file. */
record SavedLogin(List<Cookie> cookies, Map<String, Storage> origins) {
    private static final Pattern TOKEN = Pattern.compile("[\\w.~+=%-]{16,1024}");
    private static final int MAX_TOKENS = 100;

    /** Throws an {@link IllegalStateException} or an {@link IllegalArgumentException} if it has another shape. */
    static SavedLogin from(Json json) {
        Map<String, Storage> origins = new LinkedHashMap<>();
        json.get("origins").asObject().fields().forEach((origin, storage) -> {
            if (!Origin.of(origin).equals(Optional.of(origin))) {
                throw new IllegalArgumentException("Not an HTTP origin");
            }
            origins.put(origin, Storage.from(storage));
        });
        return new SavedLogin(
                json.get("cookies").asList().stream().map(SavedLogin::cookie).toList(), origins);
    }

    Json toJson() {
        return Json.object()
                .with("cookies", cookies.stream().map(SavedLogin::json).toList())
                .with("origins", origins);
    }

    /** What a result may say of it. */
    Json.Obj counts() {
        long now = Instant.now().getEpochSecond();
        return Json.object()
                .with("cookies", cookies.size())
                .with(
                        "expired_cookies",
                        cookies.stream()
                                .filter(it -> it.expires != null && it.expires > 0 && it.expires < now)
                                .count())
                .with("origins", origins.size());
    }

    /** The parts of its values that look like credentials. Masking a word such as "dark" would only garble messages. */
    Stream<String> tokens() {
        return Stream.concat(
                        cookies.stream().map(it -> it.value),
                        origins.values().stream().flatMap(Storage::values))
                .flatMap(value -> TOKEN.matcher(value).results().map(MatchResult::group))
                .filter(token -> token.chars().anyMatch(Character::isDigit))
                .distinct()
                .limit(MAX_TOKENS);
    }

    private static Json json(Cookie cookie) {
        return Json.object()
                .with("name", cookie.name)
                .with("value", cookie.value)
                .with("domain", cookie.domain)
                .with("path", cookie.path)
                .with("expires", cookie.expires)
                .with("http_only", cookie.httpOnly)
                .with("secure", cookie.secure)
                .with("same_site", cookie.sameSite)
                .with("partition_key", cookie.partitionKey);
    }

    private static Cookie cookie(Json json) {
        Cookie cookie = new Cookie(
                        json.get("name").asString(), json.get("value").asString())
                .setDomain(json.get("domain").asString())
                .setPath(json.get("path").asString())
                .setExpires(json.get("expires").asDouble())
                .setHttpOnly(json.get("http_only").asBoolean())
                .setSecure(json.get("secure").asBoolean());
        if (json.get("same_site") instanceof Json.Str rule) {
            cookie.setSameSite(SameSiteAttribute.valueOf(rule.value().toUpperCase(Locale.ROOT)));
        }
        if (json.get("partition_key") instanceof Json.Str key) {
            cookie.setPartitionKey(key.value());
        }
        return cookie;
    }

    /** What one origin keeps in {@code localStorage} and {@code sessionStorage}. */
    record Storage(Json.Obj local, Json.Obj session) implements Json.Convertible {
        static final Storage EMPTY = new Storage(Json.object(), Json.object());

        static Storage from(Json json) {
            return new Storage(texts(json.get("local_storage")), texts(json.get("session_storage")));
        }

        Stream<String> values() {
            return Stream.of(local, session)
                    .flatMap(items -> items.fields().values().stream())
                    .map(Json::asString);
        }

        @Override
        public Json toJson() {
            return Json.object().with("local_storage", local).with("session_storage", session);
        }

        private static Json.Obj texts(Json items) {
            if (!items.asObject().fields().values().stream().allMatch(Json.Str.class::isInstance)) {
                throw new IllegalArgumentException("A stored value is not text");
            }
            return items.asObject();
        }
    }
}

package dev.a3stest.distributed.internal.artifacts;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.a3stest.failure.A3sException;
import dev.a3stest.internal.Digests;
import dev.a3stest.json.Json;
import java.util.Base64;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where a page ended. It names a place, not a count, so that runs which come or go between pages shift nothing. */
record Cursor(long number, String name) {
    private static final Pattern FORM = Pattern.compile("1 (\\S+) (-?[0-9]{1,18}) (\\S*)");

    /** @param query what the cursor must have been written for */
    static Optional<Cursor> in(RequestFields fields, Json query) {
        return fields.refusedAs(ArtifactFault.CURSOR_INVALID)
                .optionalText("cursor")
                .map(text -> read(text, query));
    }

    static A3sException invalid() {
        return ArtifactFault.CURSOR_INVALID.exception("The cursor is not one that this server gave");
    }

    String write(Json query) {
        String text = "1 " + digest(query) + " " + number + " " + name;
        return Base64.getUrlEncoder().withoutPadding().encodeToString(text.getBytes(UTF_8));
    }

    private static Cursor read(String text, Json query) {
        Matcher parts;
        try {
            parts = FORM.matcher(new String(Base64.getUrlDecoder().decode(text), UTF_8));
        } catch (IllegalArgumentException e) {
            throw invalid();
        }
        if (!parts.matches()) {
            throw invalid();
        } else if (!parts.group(1).equals(digest(query))) {
            throw ArtifactFault.CURSOR_MISMATCH.exception(
                    "The cursor belongs to another query. Between pages, only the limit may change");
        }
        return new Cursor(Long.parseLong(parts.group(2)), parts.group(3));
    }

    private static String digest(Json query) {
        return Digests.of(query.toString().getBytes(UTF_8));
    }
}

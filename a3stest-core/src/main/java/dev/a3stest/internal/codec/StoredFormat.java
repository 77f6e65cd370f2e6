package dev.a3stest.internal.codec;

import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.json.Json;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How a JSON document that outlasts its writer names its version.
 *
 * @param value a number, or a name that ends in a slash and a number
 */
public record StoredFormat(String field, Json value) {
    /** The first version of a format that has no name. */
    public static final StoredFormat SCHEMA_VERSION_1 = new StoredFormat("schema_version", Json.of(1));

    private static final Pattern NAME_AND_NUMBER = Pattern.compile("(\"[^/]+/)?([1-9][0-9]{0,8})\"?");

    /** One such as {@code "format": "a3stest.state/1"}. */
    public static StoredFormat named(String field, String name) {
        return new StoredFormat(field, Json.of(name));
    }

    /** A document that holds only the version. */
    public Json.Obj begin() {
        return Json.object().with(field, value);
    }

    /**
     * Whether the document is of this format. If not, it is damaged or something else.
     *
     * @param subject what to call the document, as the beginning of a sentence
     * @throws A3sException {@code test.run.version_unsupported} for a newer version, which must not pass for damage
     */
    public boolean admits(Json document, String subject) {
        Json found = document.get(field);
        if (found.equals(value)) {
            return true;
        } else if (isNewer(found)) {
            String message = subject + " was written by a newer a3stest: its " + field + " is " + found
                    + ", and this version reads " + value + ". Upgrade a3stest";
            throw Failure.run("version_unsupported", message).exception();
        }
        return false;
    }

    private boolean isNewer(Json found) {
        Matcher ours = NAME_AND_NUMBER.matcher(value.toString());
        Matcher theirs = NAME_AND_NUMBER.matcher(found.toString());
        return ours.matches()
                && theirs.matches()
                && Objects.equals(ours.group(1), theirs.group(1))
                && Integer.parseInt(theirs.group(2)) > Integer.parseInt(ours.group(2));
    }
}

package dev.a3stest.distributed.internal.format;

import dev.a3stest.internal.acl.Wording;
import dev.a3stest.json.Json;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Each method gives a field of an object, or throws {@link Malformed}. None quotes the value, which may be huge. */
public final class Fields {
    /** The largest whole number that JSON carries exactly. */
    public static final long LARGEST = (1L << 53) - 1;

    private Fields() {}

    public static String text(Json object, String name) {
        if (object.get(name) instanceof Json.Str text) {
            return text.value();
        }
        throw new Malformed(name + " is not a string");
    }

    public static @Nullable String optionalText(Json object, String name) {
        return object.get(name).isNull() ? null : text(object, name);
    }

    public static long whole(Json object, String name) {
        if (object.get(name) instanceof Json.Num number) {
            long whole = (long) number.value();
            if (whole >= 0 && whole <= LARGEST && (double) whole == number.value()) {
                return whole;
            }
        }
        throw new Malformed(name + " is not a whole number");
    }

    public static Instant instant(Json object, String name) {
        return Instant.ofEpochMilli(whole(object, name));
    }

    public static List<Json> list(Json object, String name) {
        if (object.get(name) instanceof Json.Arr list) {
            return list.items();
        }
        throw new Malformed(name + " is not a list");
    }

    public static List<String> texts(Json object, String name) {
        List<Json> items = list(object, name);
        if (!items.stream().allMatch(Json.Str.class::isInstance)) {
            throw new Malformed(name + " is not a list of strings");
        }
        return items.stream().map(Json::asString).toList();
    }

    /** Checks that the document is of this format and version. */
    public static void requireProtocol(Json document, String protocol) {
        String found = text(document, "protocol");
        if (!found.equals(protocol)) {
            throw new Malformed("its format is " + Wording.quote(found) + ", and this version reads " + protocol);
        }
    }
}

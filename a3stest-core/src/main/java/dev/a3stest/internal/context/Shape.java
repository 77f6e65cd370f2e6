package dev.a3stest.internal.context;

import dev.a3stest.context.Limit;
import dev.a3stest.internal.acl.Wording;
import dev.a3stest.json.Json;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Predicate;

/** What a JSON value from the page has to look like. */
public interface Shape {
    Shape ANY = value -> {};
    Shape FLAG = that("true or false", Json.Bool.class::isInstance);
    Shape TEXT = text(0, Limit.STRING_BYTES.max());
    Shape ID = text(1, 256);
    Shape NUMBER = that("a finite number", value -> value instanceof Json.Num it && Double.isFinite(it.value()));
    Shape SIZE = number(0, Integer.MAX_VALUE);
    Shape SHARE = number(0, 1);
    Shape COUNT = whole(0, Integer.MAX_VALUE);
    Shape REVISION = whole(1, (1L << 53) - 1);
    Shape RECT = object("x y", NUMBER).with("width height", SIZE);

    /** Throws a {@link Flaw} if the value has another shape. */
    void check(Json value);

    /** The same for a value that lies under this name. */
    default void check(String name, Json value) {
        try {
            check(value);
        } catch (Flaw flaw) {
            throw flaw.under(name);
        }
    }

    default Shape and(Shape next) {
        return value -> {
            check(value);
            next.check(value);
        };
    }

    static Shape that(String wanted, Predicate<Json> test) {
        return value -> {
            if (!test.test(value)) {
                // The value itself is not quoted: it is the page's, and may be huge or secret.
                throw new Flaw("", value.isNull() ? "is missing" : "is not " + wanted);
            }
        };
    }

    static Shape text(int minBytes, int maxBytes) {
        return that(
                "a string of " + minBytes + " to " + maxBytes + " bytes",
                value -> value instanceof Json.Str it
                        && it.value().length() >= minBytes
                        && bytes(it.value()) <= maxBytes);
    }

    static Shape number(long min, long max) {
        return that(
                "a number from " + min + " to " + max,
                value -> value instanceof Json.Num it && it.value() >= min && it.value() <= max);
    }

    static Shape whole(long min, long max) {
        return number(min, max).and(that("a whole number", value -> value.asDouble() % 1 == 0));
    }

    /** One of these words, which spaces separate. */
    static Shape word(String words) {
        List<String> known = List.of(words.split(" ", -1));
        return that(Wording.anyOf(known), value -> value instanceof Json.Str it && known.contains(it.value()));
    }

    static Shape list(int most, Shape item) {
        Shape bounded = that(
                "a list of at most " + most,
                value -> value instanceof Json.Arr it && it.items().size() <= most);
        return bounded.and(value -> {
            for (int i = 0; i < value.asList().size(); i++) {
                item.check("[" + i + "]", value.asList().get(i));
            }
        });
    }

    /** An object whose names are the page's to choose. */
    static Shape map(int most, Shape entry) {
        Shape bounded = that(
                "an object of at most " + most + " fields",
                value -> value instanceof Json.Obj it && it.fields().size() <= most);
        return bounded.and(value -> value.asObject().fields().values().forEach(field -> entry.check("*", field)));
    }

    /** An object with these fields, those that {@link Fields#with} adds, and no others. */
    static Fields object(String names, Shape shape) {
        return new Fields(Map.of()).with(names, shape);
    }

    static Shape optional(Shape shape) {
        return value -> {
            if (!value.isNull()) {
                shape.check(value);
            }
        };
    }

    /** An object whose field {@code tag} names its shape. */
    static Shape tagged(String tag, Map<String, Shape> cases) {
        Shape known = word(String.join(" ", new TreeSet<>(cases.keySet())));
        return value -> {
            known.check(tag, value.get(tag));
            cases.getOrDefault(value.get(tag).asString(), ANY).check(value);
        };
    }

    static int bytes(Object text) {
        return text.toString().getBytes(StandardCharsets.UTF_8).length;
    }

    /** Whether JSON keeps to a budget, with room for the numbers that Java spells longer than JavaScript. */
    static boolean fits(Json json, int budget) {
        return bytes(json) <= budget + budget / 32;
    }

    /** The shape of an object. */
    record Fields(Map<String, Shape> byName) implements Shape {
        /** Adds fields of one shape. Spaces separate their names, and one that ends in ? may be absent or null. */
        public Fields with(String names, Shape shape) {
            Map<String, Shape> more = new LinkedHashMap<>(byName);
            for (String name : names.split(" ", -1)) {
                more.put(name.replace("?", ""), name.endsWith("?") ? optional(shape) : shape);
            }
            return new Fields(more);
        }

        @Override
        public void check(Json value) {
            Flaw.unless(value instanceof Json.Obj, "", value.isNull() ? "is missing" : "is not an object");
            for (String name : value.asObject().fields().keySet()) {
                if (!byName.containsKey(name)) {
                    throw new Flaw(name.matches("\\w{1,64}") ? name : "*", "is an unknown field");
                }
            }
            byName.forEach((name, shape) -> shape.check(name, value.get(name)));
        }
    }
}

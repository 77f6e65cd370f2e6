package dev.a3stest.suite.internal;

import static dev.a3stest.suite.internal.ObjectSchema.typed;

import dev.a3stest.internal.Kinds;
import dev.a3stest.internal.acl.Expr;
import dev.a3stest.internal.acl.Wording;
import dev.a3stest.json.Json;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;

/** The types of flags, numbers and fixed words. */
final class Scalars {
    private static final double U32_MAX = 0xFFFF_FFFFL;
    private static final double U64_MAX = 0x1p64;

    /** A string that is fixed when the suite is read, so it cannot come from the environment. */
    static final Type<String> STRING = Type.plain("string", typed("string"), "", Scalars::string, Expr.Str::new);

    static final Type<Boolean> FLAG = Type.plain("boolean", typed("boolean"), false, Scalars::flag, Expr.Bool::new);
    static final Type<Double> NUMBER = Type.plain("number", typed("number"), 1.0, Scalars::number, Expr.Num::new);
    static final Type<Long> COUNT = whole(0, U32_MAX);
    static final Type<Long> POSITIVE = whole(1, U32_MAX);
    static final Type<Integer> INTEGER = asInt(whole(Integer.MIN_VALUE, Integer.MAX_VALUE));
    static final Type<Integer> CELLS = asInt(whole(1, 0xFFFF));

    /** A count whose much lower limit, with a code of its own, is the record's to enforce. */
    static final Type<Integer> SMALL_COUNT = asInt(COUNT);

    static final Type<Duration> MILLIS = whole(0, U64_MAX).as(Duration::ofMillis, Duration::toMillis);
    static final Type<Duration> POSITIVE_MILLIS = whole(1, U64_MAX).as(Duration::ofMillis, Duration::toMillis);

    private Scalars() {}

    /** One of the words; any other is refused as {@code <noun>_unknown}. */
    static Type<String> word(String noun, Collection<String> words) {
        Function<Expr, String> reader = expr -> {
            String word = string(expr);
            if (!words.contains(word)) {
                throw Refusal.of(noun.replace(' ', '_') + "_unknown", Wording.unknown(noun, word, words));
            }
            return word;
        };
        return Type.plain(
                noun, Json.object().with("enum", words), words.iterator().next(), reader, Expr.Str::new);
    }

    /** A constant of the enum, by its lower-case name. */
    static <E extends Enum<E>> Type<E> word(String noun, Class<E> type) {
        List<E> constants = List.of(type.getEnumConstants());
        List<String> words = constants.stream().map(Kinds::of).toList();
        return word(noun, words).as(it -> constants.get(words.indexOf(it)), Kinds::of);
    }

    private static Type<Long> whole(long min, double max) {
        String wanted =
                "a whole number " + (max == U64_MAX ? "of at least " + min : "from " + min + " to " + (long) max);
        Function<Expr, Long> reader = expr -> {
            if (!(expr instanceof Expr.Num number)) {
                throw Refusal.wrongType("a whole number", expr);
            }
            double value = number.value();
            if (value != Math.rint(value) || value < min || value > max) {
                throw Refusal.of("number_range", "Expected " + wanted + " but found " + expr.describe());
            }
            return (long) value;
        };
        return Type.plain(
                "integer",
                min < 0 ? typed("integer") : typed("integer").with("minimum", min),
                1L,
                reader,
                it -> new Expr.Num(it.doubleValue()));
    }

    private static Type<Integer> asInt(Type<Long> type) {
        return type.as(it -> (int) Math.min(it, Integer.MAX_VALUE), Integer::longValue);
    }

    private static String string(Expr expr) {
        if (expr instanceof Expr.Str text) {
            return text.value();
        }
        throw Refusal.wrongType("a string", expr);
    }

    private static boolean flag(Expr expr) {
        if (expr instanceof Expr.Bool flag) {
            return flag.value();
        }
        throw Refusal.wrongType("true or false", expr);
    }

    private static double number(Expr expr) {
        if (!(expr instanceof Expr.Num number)) {
            throw Refusal.wrongType("a number", expr);
        } else if (!Double.isFinite(number.value())) {
            throw Refusal.of("number_range", "This number is too large");
        }
        return number.value();
    }
}

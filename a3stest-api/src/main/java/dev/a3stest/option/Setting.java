package dev.a3stest.option;

import dev.a3stest.failure.Failure;
import dev.a3stest.internal.Kinds;
import dev.a3stest.json.Json;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/**
 * A typed option of a session. The setting {@code browserExecutable} can also be given as the system property
 * {@code a3stest.browserExecutable} or the environment variable {@code A3S_TEST_BROWSER_EXECUTABLE}. Drivers may
 * define their own.
 *
 * @param <T> the type of its value
 */
public final class Setting<T> {
    private static final long LARGEST = 999_999_999_999_999_999L;

    private final String name;
    private final boolean repeats;
    private final Function<List<String>, T> parser;

    private Setting(String name, boolean repeats, Function<List<String>, T> parser) {
        this.name = name;
        this.repeats = repeats;
        this.parser = parser;
    }

    /**
     * Defines a setting.
     *
     * @param name in camel case
     * @param parser reads its text form, and says what is wrong by an {@link IllegalArgumentException}
     */
    public static <T> Setting<T> of(String name, Function<String, T> parser) {
        return new Setting<>(
                name, false, texts -> parser.apply(texts.get(texts.size() - 1).strip()));
    }

    /** Defines a setting of several items: a flag that repeats, or a text with an item on each line. */
    public static <T> Setting<T> repeated(String name, Function<List<String>, T> parser) {
        return new Setting<>(name, true, parser);
    }

    /**
     * A switch, written {@code true} or {@code 1}, or {@code false} or {@code 0}. A property without a value is true.
     */
    public static Setting<Boolean> flag(String name) {
        return of(name, text -> switch (text.toLowerCase(Locale.ROOT)) {
            case "", "true", "1" -> true;
            case "false", "0" -> false;
            default -> throw new IllegalArgumentException("expected true or false");
        });
    }

    /** A whole number from {@code min} to {@code max}, both included. */
    public static Setting<Integer> number(String name, int min, int max) {
        return of(name, text -> (int) whole(text, min, max));
    }

    /** A duration, written in milliseconds. */
    public static Setting<Duration> millis(String name, long min) {
        return of(name, text -> Duration.ofMillis(whole(text, min, Long.MAX_VALUE)));
    }

    /** One of an enum's constants, written in lower case. */
    public static <E extends Enum<E>> Setting<E> choice(String name, Class<E> type) {
        List<E> constants = List.of(type.getEnumConstants());
        return of(
                name,
                text -> constants.stream()
                        .filter(constant -> constant.name().equalsIgnoreCase(text.replace('-', '_')))
                        .findFirst()
                        .orElseThrow(() -> new IllegalArgumentException("expected one of "
                                + constants.stream().map(Kinds::of).toList())));
    }

    /** In camel case, such as {@code browserExecutable}. The other names derive from it. */
    public String name() {
        return name;
    }

    /** Whether it was defined by {@link #repeated}, so that its flag may be given several times. */
    public boolean repeats() {
        return repeats;
    }

    /** The system property that sets it, such as {@code a3stest.browserExecutable}. */
    public String property() {
        return "a3stest." + name;
    }

    /** The variable that sets it, such as {@code A3S_TEST_BROWSER_EXECUTABLE}. */
    public String environmentVariable() {
        return "A3S_TEST_" + Kinds.snakeCase(name).toUpperCase(Locale.ROOT);
    }

    /** Reads the text form, or fails as {@code test.spec.option_invalid}. */
    public T parse(String text) {
        return parseAll(repeats ? text.lines().toList() : List.of(text));
    }

    /** Reads the values of a flag, each as it was given. */
    public T parseAll(List<String> texts) {
        try {
            return parser.apply(texts);
        } catch (IllegalArgumentException | java.time.DateTimeException e) {
            throw Failure.spec("option_invalid", "The setting " + name + " is not valid: " + e.getMessage())
                    .exception();
        }
    }

    @Override
    public String toString() {
        return name;
    }

    private static long whole(String text, long min, long max) {
        if (!text.matches("-?[0-9]{1,18}") || Long.parseLong(text) < min || Long.parseLong(text) > max) {
            String range = max == Long.MAX_VALUE && !text.matches("[0-9]{19,}")
                    ? "of at least " + min
                    : "from " + min + " to " + Math.min(max, LARGEST);
            throw new IllegalArgumentException("expected a whole number " + range + ", not " + Json.of(text));
        }
        return Long.parseLong(text);
    }
}

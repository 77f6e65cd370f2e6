package dev.a3stest.cli.internal.mcp.tool;

import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.acl.Wording;
import dev.a3stest.json.Json;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * One argument of a tool. Its schema keeps to the plain keywords that every model's tool calling takes.
 *
 * @param shape what to write, as the end of a sentence
 * @param reader throws an {@link A3sException} for a value that it cannot take
 */
public record Parameter<T>(String name, Json.Obj schema, String shape, boolean required, Function<Json, T> reader) {
    private static final double LARGEST_EXACT = 0x1p53;

    public static Parameter<String> text(String name) {
        return of(name, typed("string"), "a string", Json.Str.class, Json.Str::value);
    }

    public static Parameter<Boolean> flag(String name) {
        return of(name, typed("boolean"), "true or false", Json.Bool.class, Json.Bool::value);
    }

    public static Parameter<Long> integer(String name) {
        String shape = "a whole number";
        return of(name, typed("integer"), shape, Json.Num.class, number -> {
            if (number.value() % 1 != 0 || Math.abs(number.value()) > LARGEST_EXACT) {
                throw expected(shape);
            }
            return (long) number.value();
        });
    }

    public static Parameter<String> word(String name, List<String> words) {
        return of(name, typed("string").with("enum", words), Wording.anyOf(words), Json.Str.class, word -> {
            if (!words.contains(word.value())) {
                throw invalid(Wording.unknown(name, word.value(), words));
            }
            return word.value();
        });
    }

    /** One of the constants, by its name in lower case. */
    public static <E extends Enum<E>> Parameter<E> constant(String name, List<E> constants) {
        List<String> words =
                constants.stream().map(it -> Json.of(it).asString()).toList();
        return word(name, words).map(word -> constants.get(words.indexOf(word)));
    }

    /** An object whose {@code type} says which other fields it has. */
    public static Parameter<Json.Obj> tagged(String name, String example) {
        Json.Obj schema = typed("object")
                .with("properties", Json.object().with("type", typed("string")))
                .with("required", List.of("type"))
                .with("additionalProperties", true);
        return of(name, schema, "an object such as " + example, Json.Obj.class, object -> object);
    }

    /** An object of these fields, which are all required. */
    public static Parameter<Arguments> group(String name, Parameter<?>... fields) {
        Map<String, Json> properties = new LinkedHashMap<>();
        Stream.of(fields).forEach(field -> properties.put(field.name(), field.schema()));
        Json.Obj schema = typed("object").with("properties", properties).with("required", properties.keySet());
        String shape = "an object with " + String.join(", ", properties.keySet());
        return of(name, schema, shape, Json.Obj.class, object -> new Arguments(List.of(fields), object));
    }

    public Parameter<List<T>> repeated() {
        Json.Obj array = typed("array").with("items", schema);
        return of(name, array, "a list, each item " + shape, Json.Arr.class, list -> {
            List<T> items = new ArrayList<>();
            for (Json item : list.items()) {
                try {
                    items.add(reader.apply(item));
                } catch (A3sException e) {
                    Failure failure = e.failure();
                    throw failure.withMessage("item " + (items.size() + 1) + ": " + failure.message())
                            .exception();
                }
            }
            return items;
        });
    }

    public <R> Parameter<R> map(Function<T, R> next) {
        return new Parameter<>(name, schema, shape, required, reader.andThen(next));
    }

    public Parameter<T> optional() {
        return new Parameter<>(name, schema, shape, false, reader);
    }

    public Parameter<T> describedAs(String description) {
        return new Parameter<>(name, schema.with("description", description), shape, required, reader);
    }

    /** What a reader throws. */
    public static A3sException invalid(String message) {
        return Failure.spec("arguments_invalid", message).exception();
    }

    private static <J extends Json, T> Parameter<T> of(
            String name, Json.Obj schema, String shape, Class<J> kind, Function<J, T> reader) {
        return new Parameter<>(name, schema, shape, true, json -> {
            if (!kind.isInstance(json)) {
                throw expected(shape);
            }
            return reader.apply(kind.cast(json));
        });
    }

    private static A3sException expected(String shape) {
        return invalid("Expected " + shape);
    }

    private static Json.Obj typed(String type) {
        return Json.object().with("type", type);
    }
}

package dev.a3stest.contract.internal;

import dev.a3stest.failure.A3sException;
import dev.a3stest.internal.acl.Wording;
import dev.a3stest.json.Json;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Checks JSON against the part of JSON Schema that {@link Wire} uses.
 *
 * @param maxTextBytes the limit on each {@link Wire#TEXT}
 * @param refusal makes what is thrown, from a sentence that begins with the path
 */
public record Shape(int maxTextBytes, Function<String, A3sException> refusal) {
    private static final double LARGEST_EXACT = 0x1p53;

    /** The value, less its optional fields that are null or empty lists. */
    public Json check(String path, Json value, Json schema) {
        if (schema.get("type") instanceof Json.Arr types) {
            // The one union is a string or null, and null never comes this far.
            return check(
                    path, value, schema.asObject().with("type", types.items().get(0)));
        }
        return switch (schema.get("type").asString()) {
            case "object" -> object(path, as(Json.Obj.class, "an object", path, value), schema);
            case "array" ->
                array(path, as(Json.Arr.class, "a list", path, value).items(), schema);
            case "string" -> string(path, as(Json.Str.class, "a string", path, value), schema);
            case "boolean" -> as(Json.Bool.class, "true or false", path, value);
            default -> number(path, as(Json.Num.class, "a number", path, value), schema);
        };
    }

    private Json object(String path, Json.Obj object, Json schema) {
        if (!(schema.get("properties") instanceof Json.Obj properties)) {
            return object;
        }
        for (String name : object.fields().keySet()) {
            require(
                    properties.fields().containsKey(name),
                    () -> path + ": "
                            + Wording.unknown("field", name, properties.fields().keySet()));
        }
        Map<String, Json> kept = new LinkedHashMap<>();
        properties.fields().forEach((name, property) -> {
            Json value = object.get(name);
            boolean required = schema.get("required").asList().contains(Json.of(name));
            require(!required || !value.isNull(), () -> path + " needs " + name);
            if (required || !(value.isNull() || value.equals(Json.of(List.of())))) {
                kept.put(name, check(path + "." + name, value, property));
            }
        });
        return new Json.Obj(kept);
    }

    private Json array(String path, List<Json> items, Json schema) {
        require(items.size() >= bound(schema, "minItems", 0), () -> path + " cannot be empty");
        require(
                items.size() <= bound(schema, "maxItems", LARGEST_EXACT),
                () -> path + " has " + items.size() + " items, and the limit is " + schema.get("maxItems"));
        List<Json> checked = new ArrayList<>();
        for (Json item : items) {
            checked.add(check(path + "[" + checked.size() + "]", item, schema.get("items")));
        }
        return new Json.Arr(checked);
    }

    private Json string(String path, Json.Str string, Json schema) {
        String text = string.value();
        require(
                text.codePoints().noneMatch(it -> Character.getType(it) == Character.SURROGATE),
                () -> path + " holds half of a surrogate pair");
        if (schema.get("enum") instanceof Json.Arr choices) {
            List<String> names = choices.items().stream().map(Json::asString).toList();
            require(names.contains(text), () -> path + " is " + Wording.anyOf(names) + ", not " + Wording.quote(text));
        } else if (schema.get("pattern") instanceof Json.Str pattern) {
            require(
                    text.matches(pattern.value()),
                    () -> path + " must match " + pattern.value() + ", and is " + Wording.quote(text));
        } else if (!schema.get("minLength").isNull()) {
            int bytes = text.getBytes(StandardCharsets.UTF_8).length;
            require(!text.isBlank(), () -> path + " cannot be blank");
            require(bytes <= maxTextBytes, () -> path + " has " + bytes + " bytes, and the limit is " + maxTextBytes);
        }
        return string;
    }

    private Json number(String path, Json.Num number, Json schema) {
        double least = bound(schema, "minimum", 0);
        double most = bound(schema, "maximum", LARGEST_EXACT);
        boolean whole = schema.get("type").equals(Json.of("integer"));
        require(
                number.value() >= least
                        && number.value() <= most
                        && (!whole || number.value() == Math.rint(number.value())),
                () -> path + " is a " + (whole ? "whole " : "") + "number from " + Json.of(least)
                        + (most == LARGEST_EXACT ? "" : " to " + Json.of(most)) + ", not " + number);
        return number;
    }

    private <T extends Json> T as(Class<T> kind, String wanted, String path, Json value) {
        require(kind.isInstance(value), () -> path + " must be " + wanted);
        return kind.cast(value);
    }

    private void require(boolean holds, Supplier<String> problem) {
        if (!holds) {
            throw refusal.apply(problem.get());
        }
    }

    private static double bound(Json schema, String name, double otherwise) {
        return schema.get(name) instanceof Json.Num bound ? bound.value() : otherwise;
    }
}

package dev.a3stest.json;

import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An immutable JSON value. {@code toString()} is its compact JSON text. No cases will be added. */
public sealed interface Json {
    /** JSON's {@code null}. */
    static Json none() {
        return new Null();
    }

    /** An empty object, to be filled by {@link Obj#with}. */
    static Obj object() {
        return new Obj(Map.of());
    }

    /**
     * Converts null, a {@code Json}, a {@link Convertible}, text, a number, a boolean, an enum (its lower-case name),
     * or a collection or string-keyed map of those.
     */
    static Json of(@Nullable Object value) {
        if (value == null) {
            return none();
        } else if (value instanceof Json json) {
            return json;
        } else if (value instanceof Convertible convertible) {
            return convertible.toJson();
        } else if (value instanceof CharSequence text) {
            return new Str(text.toString());
        } else if (value instanceof Number number) {
            return new Num(number.doubleValue());
        } else if (value instanceof Boolean flag) {
            return new Bool(flag);
        } else if (value instanceof Enum<?> constant) {
            return new Str(constant.name().toLowerCase(Locale.ROOT));
        } else if (value instanceof Collection<?> items) {
            return new Arr(items.stream().map(Json::of).toList());
        } else if (value instanceof Map<?, ?> map) {
            Map<String, Json> fields = new LinkedHashMap<>();
            map.forEach((name, field) -> fields.put(String.valueOf(name), of(field)));
            return new Obj(fields);
        }
        throw new IllegalArgumentException(
                "No JSON form for " + value.getClass().getName());
    }

    /** The named field, or {@link #none()} when it is absent or this is no object. */
    default Json get(String name) {
        return this instanceof Obj object ? object.fields().getOrDefault(name, none()) : none();
    }

    /** Whether this is JSON's {@code null}, as an absent field is too. */
    default boolean isNull() {
        return this instanceof Null;
    }

    /** This string's text. Like the other {@code as} methods, throws {@link IllegalStateException} for another kind. */
    default String asString() {
        return as(Str.class).value();
    }

    /** This number. Whole numbers are exact up to 2<sup>53</sup>. */
    default double asDouble() {
        return as(Num.class).value();
    }

    /** This number, without its fraction and clamped to the range of an {@code int}. */
    default int asInt() {
        return (int) asDouble();
    }

    /** This {@code true} or {@code false}. No other kind of value is converted. */
    default boolean asBoolean() {
        return as(Bool.class).value();
    }

    /** This array's items, which cannot be changed. */
    default List<Json> asList() {
        return as(Arr.class).items();
    }

    /** For a list that may be left out: anything but an array has no items. */
    default List<Json> asListOrEmpty() {
        return this instanceof Arr array ? array.items() : List.of();
    }

    /** This object, for its {@link Obj#fields()} or to copy it with more. */
    default Obj asObject() {
        return as(Obj.class);
    }

    /** The JSON text, indented by two spaces. */
    default String pretty() {
        return JsonText.pretty(this);
    }

    private <T extends Json> T as(Class<T> kind) {
        if (!kind.isInstance(this)) {
            throw new IllegalStateException("Expected JSON " + kind.getSimpleName() + " but found " + this);
        }
        return kind.cast(this);
    }

    /** Something with a JSON form of its own. */
    interface Convertible {
        /** The form that {@link Json#of} takes for it. */
        Json toJson();
    }

    /** See {@link #none()}. */
    record Null() implements Json {
        @Override
        public String toString() {
            return "null";
        }
    }

    /** {@code true} or {@code false}. */
    record Bool(boolean value) implements Json {
        @Override
        public String toString() {
            return String.valueOf(value);
        }
    }

    /** A number. One that is not finite is written as {@code null}. */
    record Num(double value) implements Json {
        @Override
        public String toString() {
            return JsonText.number(value);
        }
    }

    /** A string. */
    record Str(String value) implements Json {
        @Override
        public String toString() {
            return JsonText.compact(this);
        }
    }

    /** An array. */
    record Arr(List<Json> items) implements Json {
        /** Copies the items. */
        public Arr {
            items = List.copyOf(items);
        }

        @Override
        public String toString() {
            return JsonText.compact(this);
        }
    }

    /** An object, which keeps its fields in the order they were added. */
    record Obj(Map<String, Json> fields) implements Json {
        /** Copies the fields, in the map's order. */
        public Obj {
            fields = Collections.unmodifiableMap(new LinkedHashMap<>(fields));
        }

        /** A copy with the field set to anything that {@link Json#of} converts. */
        public Obj with(String name, @Nullable Object value) {
            return withAll(new Obj(Map.of(name, Json.of(value))));
        }

        /** A copy with the other object's fields added, replacing those of the same name. */
        public Obj withAll(Obj other) {
            Map<String, Json> copy = new LinkedHashMap<>(fields);
            copy.putAll(other.fields);
            return new Obj(copy);
        }

        @Override
        public String toString() {
            return JsonText.compact(this);
        }
    }
}

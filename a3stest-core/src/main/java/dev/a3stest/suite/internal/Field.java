package dev.a3stest.suite.internal;

import dev.a3stest.internal.acl.Attribute;
import dev.a3stest.json.Json;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One attribute, and the JSON field of the same meaning.
 *
 * @param fallback the value when it is left out
 */
record Field<T>(
        String name,
        String jsonName,
        Type<T> type,
        Presence presence,
        @Nullable T fallback) implements Shape {
    enum Presence {
        /** Always written. */
        REQUIRED,
        /** May be left out, and is then null, which JSON writes. */
        OPTIONAL,
        /** ACL may leave it out; JSON may not. */
        DEFAULT_IN_ACL,
        /** Both may leave it out, and do while it has its fallback, so readers that do not know it never meet it. */
        EXTRA
    }

    static <T> Field<T> required(String name, Type<T> type) {
        return new Field<>(name, name, type, Presence.REQUIRED, null);
    }

    static <T> Field<T> optional(String name, Type<T> type) {
        return new Field<>(name, name, type, Presence.OPTIONAL, null);
    }

    static <T> Field<T> defaulted(String name, Type<T> type, T fallback) {
        return new Field<>(name, name, type, Presence.DEFAULT_IN_ACL, fallback);
    }

    static <T> Field<T> extra(String name, Type<T> type) {
        return new Field<>(name, name, type, Presence.EXTRA, null);
    }

    static <T> Field<T> extra(String name, Type<T> type, T fallback) {
        return new Field<>(name, name, type, Presence.EXTRA, fallback);
    }

    Field<T> inJson(String jsonName) {
        return new Field<>(name, jsonName, type, presence, fallback);
    }

    @Override
    public List<String> attributes() {
        return List.of(name);
    }

    @Override
    public boolean accepts(@Nullable Object value) {
        return true;
    }

    @Override
    public @Nullable T fromAcl(Attributes in) {
        return presence == Presence.REQUIRED || in.has(name) ? in.required(name, type) : fallback;
    }

    @Override
    public void toAcl(@Nullable Object value, List<Attribute> out) {
        if (value != null && !value.equals(fallback)) {
            out.add(new Attribute(name, type.toAcl().apply(cast(value))));
        }
    }

    @Override
    public @Nullable T fromJson(JsonFields in) {
        return isNeededInJson() || in.has(jsonName) ? in.required(jsonName, type) : fallback;
    }

    @Override
    public void toJson(@Nullable Object value, Map<String, Json> out) {
        if (presence != Presence.EXTRA || !Objects.equals(value, fallback)) {
            out.put(jsonName, value == null ? Json.none() : type.toJson().apply(cast(value)));
        }
    }

    @Override
    public ObjectSchema describe(ObjectSchema object) {
        Json schema = presence == Presence.OPTIONAL
                ? ObjectSchema.anyOf(type.schema(), ObjectSchema.typed("null"))
                : type.schema();
        return object.field(jsonName, schema, isNeededInJson());
    }

    @Override
    public String usage() {
        String usage = "`" + name + "` " + type.name();
        if (presence == Presence.REQUIRED) {
            return usage;
        }
        return usage + (fallback == null ? "?" : " = " + type.toJson().apply(fallback));
    }

    @Override
    public Optional<Object> standIn() {
        return Optional.of(type.sample());
    }

    private boolean isNeededInJson() {
        return presence == Presence.REQUIRED || presence == Presence.DEFAULT_IN_ACL;
    }

    @SuppressWarnings("unchecked") // a form hands each field the component that the field itself reads
    private T cast(Object value) {
        return (T) value;
    }
}

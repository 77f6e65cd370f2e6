package dev.a3stest.suite.internal;

import dev.a3stest.internal.acl.Attribute;
import dev.a3stest.json.Json;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A component that ACL does not write because the attribute's name says it, as {@code disabled} says which state.
 *
 * @param json where JSON does write it; null if its {@code type} says it too
 */
record Implied(Object constant, @Nullable Shape json) implements Shape {
    static Implied implied(Object constant) {
        return new Implied(constant, null);
    }

    static <T> Implied impliedInAcl(T constant, Field<T> json) {
        return new Implied(constant, json);
    }

    @Override
    public List<String> attributes() {
        return List.of();
    }

    @Override
    public boolean accepts(@Nullable Object value) {
        return constant.equals(value);
    }

    @Override
    public Object fromAcl(Attributes in) {
        return constant;
    }

    @Override
    public void toAcl(@Nullable Object value, List<Attribute> out) {}

    @Override
    public @Nullable Object fromJson(JsonFields in) {
        return json == null ? constant : json.fromJson(in);
    }

    @Override
    public void toJson(@Nullable Object value, Map<String, Json> out) {
        if (json != null) {
            json.toJson(value, out);
        }
    }

    @Override
    public ObjectSchema describe(ObjectSchema object) {
        return json == null ? object : json.describe(object);
    }

    @Override
    public String usage() {
        return "";
    }
}

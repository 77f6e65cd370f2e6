package dev.a3stest.suite.internal;

import dev.a3stest.internal.acl.Attribute;
import dev.a3stest.json.Json;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A shape that is another one in all that it does not override. */
abstract class Wrapper implements Shape {
    final Shape inner;

    Wrapper(Shape inner) {
        this.inner = inner;
    }

    @Override
    public List<String> attributes() {
        return inner.attributes();
    }

    @Override
    public boolean accepts(@Nullable Object value) {
        return inner.accepts(value);
    }

    @Override
    public @Nullable Object fromAcl(Attributes in) {
        return inner.fromAcl(in);
    }

    @Override
    public void toAcl(@Nullable Object value, List<Attribute> out) {
        inner.toAcl(value, out);
    }

    @Override
    public @Nullable Object fromJson(JsonFields in) {
        return inner.fromJson(in);
    }

    @Override
    public void toJson(@Nullable Object value, Map<String, Json> out) {
        inner.toJson(value, out);
    }

    @Override
    public ObjectSchema describe(ObjectSchema object) {
        return inner.describe(object);
    }

    @Override
    public String usage() {
        return inner.usage();
    }

    @Override
    public Optional<Object> standIn() {
        return inner.standIn();
    }
}

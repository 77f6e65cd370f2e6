package dev.a3stest.suite.internal;

import dev.a3stest.internal.acl.Attribute;
import dev.a3stest.json.Json;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** How one Java value is spread over the attributes of a block and the fields of a JSON object. Shapes nest. */
interface Shape {
    /** Every ACL attribute that it may read. */
    List<String> attributes();

    /** Whether this shape, of several for one place, is the one that writes the value. */
    boolean accepts(@Nullable Object value);

    /** Reads the value, or throws a {@link Refusal}. */
    @Nullable
    Object fromAcl(Attributes in);

    void toAcl(@Nullable Object value, List<Attribute> out);

    /** Reads the value, or throws a {@link Refusal}. */
    @Nullable
    Object fromJson(JsonFields in);

    void toJson(@Nullable Object value, Map<String, Json> out);

    /** The object with this shape's JSON fields added. */
    ObjectSchema describe(ObjectSchema object);

    /** Its attributes as the manual lists them, in Markdown. */
    String usage();

    /** A harmless value to go on checking with after a refusal, if there is one. */
    default Optional<Object> standIn() {
        return Optional.empty();
    }

    /** This shape with its JSON in an object of its own, under the name. ACL stays flat. */
    default Shape inJsonObject(String name) {
        return new Wrapper(this) {
            @Override
            public @Nullable Object fromJson(JsonFields in) {
                return in.object(name, inner::fromJson);
            }

            @Override
            public void toJson(@Nullable Object value, Map<String, Json> out) {
                out.put(name, inner.toJson(value));
            }

            @Override
            public ObjectSchema describe(ObjectSchema object) {
                return object.field(name, inner.describe(ObjectSchema.EMPTY).toJson(), true);
            }
        };
    }

    /** This shape for only those values that pass the test. */
    default Shape when(Predicate<@Nullable Object> test) {
        return new Wrapper(this) {
            @Override
            public boolean accepts(@Nullable Object value) {
                return test.test(value) && inner.accepts(value);
            }
        };
    }

    default List<Attribute> toAcl(@Nullable Object value) {
        List<Attribute> attributes = new ArrayList<>();
        toAcl(value, attributes);
        return attributes;
    }

    default Json.Obj toJson(@Nullable Object value) {
        Map<String, Json> fields = new LinkedHashMap<>();
        toJson(value, fields);
        return new Json.Obj(fields);
    }
}

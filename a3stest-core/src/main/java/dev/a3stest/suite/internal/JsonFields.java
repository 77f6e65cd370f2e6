package dev.a3stest.suite.internal;

import dev.a3stest.internal.acl.Wording;
import dev.a3stest.json.Json;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Function;

/** The fields of a JSON object while a shape reads them. One that nothing asks for is an error. */
final class JsonFields {
    private final Json.Obj object;
    private final Set<String> asked = new LinkedHashSet<>();

    private JsonFields(Json.Obj object) {
        this.object = object;
    }

    static <T> T read(Json json, Function<JsonFields, T> reader) {
        if (!(json instanceof Json.Obj object)) {
            throw Refusal.wrongType("an object", FreeForm.toAcl(json));
        }
        JsonFields in = new JsonFields(object);
        T value = reader.apply(in);
        for (String name : object.fields().keySet()) {
            if (!in.asked.contains(name)) {
                throw Problem.of("attribute_unknown", name, Wording.unknown("field", name, in.asked))
                        .refusal();
            }
        }
        return value;
    }

    /** Whether the field is there and not null. */
    boolean has(String name) {
        asked.add(name);
        return !object.get(name).isNull();
    }

    <T> T required(String name, Type<T> type) {
        return field(name, type.fromJson());
    }

    <T> T object(String name, Function<JsonFields, T> reader) {
        return field(name, json -> read(json, reader));
    }

    private <T> T field(String name, Function<Json, T> reader) {
        asked.add(name);
        Json json = object.fields().get(name);
        if (json == null) {
            throw Problem.of("attribute_required", name, "This field is required")
                    .refusal();
        }
        return Refusal.adjusting(() -> reader.apply(json), it -> it.under(name));
    }
}

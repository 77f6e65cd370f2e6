package dev.a3stest.internal.codec;

import dev.a3stest.json.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Ways to build a JSON object that {@link Json.Obj} itself lacks. */
public final class JsonObjects {
    private JsonObjects() {}

    public static Json.Obj without(Json object, String... names) {
        Map<String, Json> fields = new LinkedHashMap<>(object.asObject().fields());
        List.of(names).forEach(fields::remove);
        return new Json.Obj(fields);
    }

    /** An object in which each of these fields has this value. */
    public static Json.Obj all(Object value, String... names) {
        Map<String, Json> fields = new LinkedHashMap<>();
        List.of(names).forEach(name -> fields.put(name, Json.of(value)));
        return new Json.Obj(fields);
    }
}

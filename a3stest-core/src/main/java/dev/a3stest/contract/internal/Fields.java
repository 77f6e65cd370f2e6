package dev.a3stest.contract.internal;

import dev.a3stest.internal.Digests;
import dev.a3stest.json.Json;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Reads and trims JSON whose {@link Shape} has been checked. */
public final class Fields {
    private Fields() {}

    public static String text(Json object, String name) {
        return object.get(name).asString();
    }

    /** A list that is left out when it is empty. */
    public static List<Json> list(Json object, String name) {
        return object.get(name).asListOrEmpty();
    }

    /** The object less its nulls and empty lists. */
    public static Json.Obj given(Json.Obj object) {
        Map<String, Json> fields = new LinkedHashMap<>(object.fields());
        fields.values().removeIf(it -> it.isNull() || it.equals(Json.of(List.of())));
        return new Json.Obj(fields);
    }

    /** A digest of the compact text with sorted keys, so that a formatter does not change it. */
    public static String digest(Json json) {
        return Digests.of(sorted(json).toString().getBytes(StandardCharsets.UTF_8));
    }

    private static Json sorted(Json json) {
        if (json instanceof Json.Obj object) {
            Map<String, Json> fields = new TreeMap<>(object.fields());
            fields.replaceAll((name, value) -> sorted(value));
            return new Json.Obj(fields);
        }
        return json instanceof Json.Arr list
                ? Json.of(list.items().stream().map(Fields::sorted).toList())
                : json;
    }
}

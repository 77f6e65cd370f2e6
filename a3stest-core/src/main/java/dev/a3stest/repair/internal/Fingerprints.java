package dev.a3stest.repair.internal;

import dev.a3stest.internal.Digests;
import dev.a3stest.json.Json;
import java.util.Map;
import java.util.TreeMap;

/** Tells a repeat from other content under the same id. */
final class Fingerprints {
    private Fingerprints() {}

    /** The order of an object's fields does not count, and a null field is an absent one. */
    static String of(Json content) {
        return Digests.ofParts(canonical(content).toString());
    }

    private static Json canonical(Json value) {
        if (value instanceof Json.Obj object) {
            Map<String, Json> sorted = new TreeMap<>(object.fields());
            sorted.values().removeIf(Json::isNull);
            sorted.replaceAll((name, field) -> canonical(field));
            return new Json.Obj(sorted);
        }
        return value instanceof Json.Arr array
                ? new Json.Arr(
                        array.items().stream().map(Fingerprints::canonical).toList())
                : value;
    }
}

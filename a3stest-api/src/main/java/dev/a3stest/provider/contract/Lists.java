package dev.a3stest.provider.contract;

import dev.a3stest.json.Json;
import java.util.ArrayList;
import java.util.List;

/** Grows the lists inside immutable JSON. */
final class Lists {
    private Lists() {}

    static Json.Obj appended(Json.Obj object, String field, Object item) {
        List<Json> items = new ArrayList<>(object.get(field).asListOrEmpty());
        items.add(Json.of(item));
        return object.with(field, items);
    }
}

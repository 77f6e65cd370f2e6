package dev.a3stest.internal.context;

import static dev.a3stest.internal.codec.JsonObjects.without;

import dev.a3stest.context.PageContext;
import dev.a3stest.json.Json;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A raw snapshot as its reader gets it: with {@code @cN} and {@code @uN} in the place of private ids. */
final class Publication {
    private final PageContext raw;
    private final Map<String, String> refsById = new HashMap<>();
    private final Map<String, String> evidenceById = new HashMap<>();

    Publication(PageContext raw) {
        this.raw = raw;
        int position = 0;
        for (PageContext.Node node : raw.nodes()) {
            position++;
            if (!node.toJson().get("locators").asList().isEmpty()) {
                refsById.put(idOf(node), "@c" + position);
            }
        }
    }

    static String idOf(PageContext.Node node) {
        return node.toJson().get("id").asString();
    }

    Optional<String> refOf(PageContext.Node node) {
        return Optional.ofNullable(refsById.get(idOf(node)));
    }

    Json.Obj snapshot() {
        Json.Obj snapshot = raw.toJson()
                .with("nodes", raw.nodes().stream().map(this::node).toList())
                .with("removedNodeIds", List.of());
        return raw.ui()
                .map(this::ui)
                .filter(UiCheck::fitsItsBudget)
                .map(ui -> snapshot.with("ui", ui))
                .orElseGet(() ->
                        raw.ui().isEmpty() ? snapshot : without(snapshot, "ui").with("truncated", true));
    }

    private Json.Obj node(PageContext.Node node) {
        Json.Obj json = without(node.toJson(), "parentId").with("id", "");
        if (json.get("geometry") instanceof Json.Obj geometry) {
            json = json.with("geometry", without(geometry, "scrollContainerNodeId"));
        }
        return refOf(node)
                .map(ref -> Json.object().with("ref", ref))
                .orElse(Json.object())
                .withAll(json);
    }

    private Json ui(Json ui) {
        // The layout comes first, since @uN counts in its order.
        ui.get("layout")
                .get("nodes")
                .asList()
                .forEach(node -> nameOf(node.get("nodeId").asString()));
        return renamed(ui, false);
    }

    private Json renamed(Json json, boolean holdsIds) {
        if (json instanceof Json.Obj object) {
            Map<String, Json> fields = new LinkedHashMap<>(object.fields());
            fields.replaceAll((name, field) -> renamed(field, name.endsWith("odeId") || name.endsWith("odeIds")));
            return new Json.Obj(fields);
        } else if (json instanceof Json.Arr array) {
            return Json.of(
                    array.items().stream().map(item -> renamed(item, holdsIds)).toList());
        }
        return holdsIds && json instanceof Json.Str id ? Json.of(nameOf(id.value())) : json;
    }

    private String nameOf(String id) {
        String ref = refsById.get(id);
        return ref != null ? ref : evidenceById.computeIfAbsent(id, unused -> "@u" + (evidenceById.size() + 1));
    }
}

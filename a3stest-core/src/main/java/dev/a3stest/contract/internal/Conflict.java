package dev.a3stest.contract.internal;

import dev.a3stest.internal.Digests;
import dev.a3stest.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Candidates for one element that give a field different values. One that leaves the field out contradicts nobody.
 *
 * @param sides the candidates that give it a value
 */
public record Conflict(String field, List<Candidate> sides) implements Json.Convertible {
    static List<Conflict> among(List<Candidate> candidates) {
        Map<String, List<Candidate>> rivals =
                candidates.stream().collect(Collectors.groupingBy(Candidate::slot, TreeMap::new, Collectors.toList()));
        List<Conflict> conflicts = new ArrayList<>();
        for (List<Candidate> forOneSlot : rivals.values()) {
            for (String field :
                    Wire.ELEMENT.get("properties").asObject().fields().keySet()) {
                Conflict possible = new Conflict(
                        field,
                        forOneSlot.stream()
                                .filter(it -> !it.element().get(field).isNull())
                                .toList());
                if (possible.values().stream().distinct().count() > 1) {
                    conflicts.add(possible);
                }
            }
        }
        return conflicts;
    }

    public String id() {
        return "conflict:"
                + Digests.ofParts(sides.get(0).variantId(), sides.get(0).elementId(), field);
    }

    public String slot() {
        return sides.get(0).slot();
    }

    /** For people: {@code name of wide:renew is "Renew" in brief, "Extend" in mock}. */
    public String describe() {
        return field + " of " + slot() + " is "
                + sides.stream()
                        .map(it -> Agenda.brief(it.element().get(field)) + " in " + it.sourceId())
                        .collect(Collectors.joining(", "));
    }

    @Override
    public Json.Obj toJson() {
        return Json.object()
                .with("id", id())
                .with("variant_id", sides.get(0).variantId())
                .with("element_id", sides.get(0).elementId())
                .with("field", field)
                .with("candidate_ids", sides.stream().map(Candidate::id).toList())
                .with("values", values())
                .with("status", "unresolved");
    }

    private List<Json> values() {
        return sides.stream().map(it -> it.element().get(field)).toList();
    }
}

package dev.a3stest.contract.internal;

import dev.a3stest.internal.aria.Roles;
import dev.a3stest.json.Json;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** What a contract demands of a variant, checked early, while a problem can still be laid at a candidate's door. */
final class VariantRules {
    private VariantRules() {}

    /**
     * @param variant its elements, of which there is at least one
     * @param absent what is said of a parent that is not among them
     * @param problems takes a candidate, and the rest of a sentence about it
     */
    static void check(List<Candidate> variant, String absent, BiConsumer<Candidate, String> problems) {
        Candidate first = variant.get(0);
        if (first.conditions().get("min_width") instanceof Json.Num least
                && first.conditions().get("max_width") instanceof Json.Num most
                && least.value() > most.value()) {
            problems.accept(first, "is in a variant whose min_width is above its max_width");
        }
        Map<Json, Json> parents = new HashMap<>();
        variant.forEach(it -> parents.put(it.element().get("id"), it.element().get("parent")));
        for (Candidate candidate : variant) {
            Json element = candidate.element();
            if (Stream.of("test_id", "component_id", "role").map(element::get).allMatch(Json::isNull)) {
                problems.accept(candidate, "needs a test_id, a component_id or a role");
            }
            if (element.get("role") instanceof Json.Str role) {
                Roles.objectionTo(role.value())
                        .ifPresent(
                                objection -> problems.accept(candidate, "has a role that no page has. " + objection));
            }
            Json parent = element.get("parent");
            if (!parent.isNull() && !parents.containsKey(parent)) {
                problems.accept(candidate, "has the parent " + parent + ", which " + absent);
            } else if (circles(element.get("id"), parents)) {
                problems.accept(candidate, "has parents that form a cycle");
            }
        }
    }

    private static boolean circles(Json start, Map<Json, Json> parents) {
        Set<Json> seen = new HashSet<>();
        Json at = start;
        while (!at.isNull() && seen.add(at)) {
            at = parents.getOrDefault(at, Json.none());
        }
        return !at.isNull();
    }
}

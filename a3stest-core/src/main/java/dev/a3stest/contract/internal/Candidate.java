package dev.a3stest.contract.internal;

import static dev.a3stest.contract.internal.Fields.list;
import static dev.a3stest.contract.internal.Fields.text;

import dev.a3stest.internal.codec.JsonObjects;
import dev.a3stest.json.Json;
import java.util.ArrayList;
import java.util.List;

/**
 * One element that one source asks for.
 *
 * @param conditions the variant's state, widths, theme and language
 * @param proposal the element with its confidence and evidence, as on the wire
 */
public record Candidate(String sourceId, String variantId, Json.Obj conditions, Json.Obj proposal) {
    /** The elements of a response's {@code candidates}, in order. */
    public static List<Candidate> allIn(Json candidates) {
        List<Candidate> all = new ArrayList<>();
        for (Json candidate : candidates.asList()) {
            for (Json variant : list(candidate, "variants")) {
                Json.Obj conditions = JsonObjects.without(variant, "id", "elements");
                for (Json proposal : list(variant, "elements")) {
                    all.add(new Candidate(
                            text(candidate, "source_id"), text(variant, "id"), conditions, proposal.asObject()));
                }
            }
        }
        return all;
    }

    public String id() {
        return sourceId + ":" + slot();
    }

    /** The place in a contract, for which several sources may compete. */
    public String slot() {
        return variantId + ":" + elementId();
    }

    public String elementId() {
        return text(element(), "id");
    }

    public Json.Obj element() {
        return proposal.get("element").asObject();
    }

    public List<Json> spans() {
        return list(proposal, "source_spans");
    }

    /** JSON null unless the source is a design. */
    public Json region() {
        return proposal.get("design_region");
    }

    public List<String> decisionIds() {
        return list(proposal, "unresolved_decision_ids").stream()
                .map(Json::asString)
                .toList();
    }

    Candidate withElement(Json element) {
        return new Candidate(sourceId, variantId, conditions, proposal.with("element", element));
    }

    Candidate withConditions(Json.Obj conditions) {
        return new Candidate(sourceId, variantId, conditions, proposal);
    }
}

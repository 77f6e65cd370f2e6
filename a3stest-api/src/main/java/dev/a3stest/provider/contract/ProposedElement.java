package dev.a3stest.provider.contract;

import dev.a3stest.geometry.Rect;
import dev.a3stest.json.Json;

/**
 * An element that a source asks for. It needs a role, a test id or a component id; and a citation if the source is a
 * document, or a region if it is a design. Immutable.
 */
public final class ProposedElement implements Json.Convertible {
    private final Json.Obj json;

    private ProposedElement(Json.Obj json) {
        this.json = json;
    }

    /** An element that is required and important, proposed with a confidence from 0 to 100. */
    public static ProposedElement of(String id, int confidence) {
        Json element = Json.object().with("id", id).with("required", true).with("severity", "important");
        return new ProposedElement(Json.object().with("element", element).with("confidence", confidence));
    }

    /** Its ARIA role, such as {@code button}. */
    public ProposedElement withRole(String role) {
        return with("role", role);
    }

    /** Its accessible name. */
    public ProposedElement withName(String name) {
        return with("name", name);
    }

    /** Sets an attribute of a contract's {@code element} block, such as {@code test_id} or {@code severity}. */
    public ProposedElement with(String attribute, String value) {
        return set(attribute, value);
    }

    /** Sets one such as {@code required} or {@code enabled}. */
    public ProposedElement with(String attribute, boolean value) {
        return set(attribute, value);
    }

    /** Adds a passage that asks for it, as {@link SourceFile#span} finds one. */
    public ProposedElement citing(Span span) {
        return new ProposedElement(Lists.appended(json, "source_spans", span));
    }

    /** Where the design shows it, in the picture's pixels. */
    public ProposedElement drawnIn(SourceFile design, Rect pixels) {
        Json region = Json.object()
                .with("source_id", design.id())
                .with("coordinate_space", "image_pixels")
                .with("x", pixels.x())
                .with("y", pixels.y())
                .with("width", pixels.width())
                .with("height", pixels.height());
        return new ProposedElement(json.with("design_region", region));
    }

    /** It cannot be approved until the reviewer answers this {@linkplain ContractResponse#asking question}. */
    public ProposedElement awaiting(String decisionId) {
        return new ProposedElement(Lists.appended(json, "unresolved_decision_ids", decisionId));
    }

    @Override
    public Json.Obj toJson() {
        Json parent = json.get("element").get("parent");
        return json.get("design_region") instanceof Json.Obj region && !parent.isNull()
                ? json.with("design_region", region.with("parent_candidate_id", parent))
                : json;
    }

    private ProposedElement set(String attribute, Object value) {
        return new ProposedElement(
                json.with("element", json.get("element").asObject().with(attribute, value)));
    }
}

package dev.a3stest.contract.internal;

import static dev.a3stest.internal.provider.Schemas.FLAG;
import static dev.a3stest.internal.provider.Schemas.OBJECT;

import dev.a3stest.internal.Kinds;
import dev.a3stest.internal.codec.JsonObjects;
import dev.a3stest.json.Json;
import dev.a3stest.suite.Location;

/**
 * One block of a review, as it was written.
 *
 * @param id the label; empty for the review's own attributes
 */
public record Ruling(Kind kind, String id, Json.Obj fields, Location location) {
    /** The types of block. */
    public enum Kind {
        CONTRACT_REVIEW,
        CANDIDATE,
        CONFLICT,
        DECISION,
        VARIANT
    }

    Json schema() {
        return switch (kind) {
            case CONTRACT_REVIEW ->
                Wire.requiring(JsonObjects.all(Wire.TEXT, "reviewer", "generated_sha256"), "reviewer");
            case CANDIDATE ->
                Wire.requiring(
                        Json.object()
                                .with("action", Wire.choice("approve", "reject"))
                                .with("edit", OBJECT)
                                .with("rationale", Wire.TEXT),
                        "action");
            case CONFLICT ->
                Wire.requiring(JsonObjects.all(Wire.TEXT, "select", "rationale").with("reject_all", FLAG), "rationale");
            case DECISION -> Wire.requiring(JsonObjects.all(Wire.TEXT, "answer"), "answer");
            case VARIANT -> Wire.requiring(Wire.CONDITIONS, "state");
        };
    }

    String name() {
        return kind == Kind.CONTRACT_REVIEW ? Kinds.of(kind) : Kinds.of(kind) + " " + Agenda.brief(Json.of(id));
    }
}

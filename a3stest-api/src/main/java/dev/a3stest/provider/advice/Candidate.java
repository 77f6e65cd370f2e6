package dev.a3stest.provider.advice;

import dev.a3stest.geometry.Rect;
import dev.a3stest.json.Json;

/** A place in a screenshot that may be what was asked for, with a confidence from 0 to 1. Immutable. */
public final class Candidate implements Json.Convertible {
    private final Json.Obj fields;

    private Candidate(Json.Obj fields) {
        this.fields = fields;
    }

    /** A point, in the {@linkplain GroundingRequest.Space space} that the answer names. */
    public static Candidate point(double x, double y, double confidence) {
        return of(Json.object().with("kind", "point").with("x", x).with("y", y), confidence);
    }

    /** A box, in the {@linkplain GroundingRequest.Space space} that the answer names. */
    public static Candidate box(Rect box, double confidence) {
        return of(Json.object().with("kind", "box").withAll(box.toJson().asObject()), confidence);
    }

    /** A few words on what is there. */
    public Candidate withLabel(String label) {
        return new Candidate(fields.with("label", label));
    }

    @Override
    public Json.Obj toJson() {
        return fields;
    }

    private static Candidate of(Json geometry, double confidence) {
        return new Candidate(Json.object().with("geometry", geometry).with("confidence", confidence));
    }
}

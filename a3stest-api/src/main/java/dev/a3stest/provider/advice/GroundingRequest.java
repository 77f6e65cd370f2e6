package dev.a3stest.provider.advice;

import dev.a3stest.json.Json;
import dev.a3stest.provider.llm.Image;
import dev.a3stest.provider.llm.ProviderIdentity;
import java.util.List;

/** Asks where in a screenshot something is. */
public final class GroundingRequest extends AdviceRequest {
    /** What a candidate's numbers count, from the top left corner. No constants will be added. */
    public enum Space {
        /** The picture's own pixels, which need not be CSS pixels. */
        SCREENSHOT_PIXELS,
        /** Fractions of the width and of the height, from 0 to 1. */
        NORMALIZED
    }

    private final int maxCandidates;

    private GroundingRequest(ProviderIdentity provider, Image screenshot, Json.Obj fields, int maxCandidates) {
        super(provider, screenshot, fields, List.of("observation_id", "screenshot_sha256", "width", "height"));
        this.maxCandidates = maxCandidates;
    }

    /** A request to this provider, with the protocol's fields. You need this only to test a provider. */
    public static GroundingRequest of(ProviderIdentity provider, Image screenshot, Json.Obj fields, int maxCandidates) {
        return new GroundingRequest(provider, screenshot, fields, maxCandidates);
    }

    /** What to find, such as "the red Pay button". */
    public String query() {
        return toJson().get("query").asString();
    }

    /** An answer with more candidates is refused. */
    public int maxCandidates() {
        return maxCandidates;
    }

    /** An answer that is bound to this request. No candidates means that it is not in the picture. */
    public AdviceResponse answer(Space space, List<Candidate> candidates) {
        return bound(Json.object().with("coordinate_space", space).with("candidates", candidates));
    }
}

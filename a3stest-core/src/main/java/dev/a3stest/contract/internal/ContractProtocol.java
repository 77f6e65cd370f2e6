package dev.a3stest.contract.internal;

import dev.a3stest.internal.codec.JsonObjects;
import dev.a3stest.internal.provider.Schemas;
import dev.a3stest.json.Json;

/** Describes {@code a3s.test.contract-generation-provider/1}, for whoever writes a server of it. */
public final class ContractProtocol {
    private ContractProtocol() {}

    /** What {@code a3s-test provider schema contract-generation} prints. */
    public static Json.Obj describe() {
        Json.Obj invariants = JsonObjects.all(
                true,
                "sources_travel_as_bytes",
                "response_is_bound_to_source_digests",
                "citations_are_byte_exact",
                "design_regions_lie_inside_the_image",
                "conflicts_are_derived_locally",
                "budgets_are_enforced_locally",
                "publication_requires_human_review");
        return Schemas.describe(
                Wire.PROTOCOL,
                "candidate_only",
                invariants,
                Json.object().with("request", Wire.REQUEST),
                Wire.RESPONSE,
                Json.object());
    }
}

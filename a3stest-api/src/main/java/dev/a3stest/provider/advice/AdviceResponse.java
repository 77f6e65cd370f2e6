package dev.a3stest.provider.advice;

import dev.a3stest.json.Json;
import dev.a3stest.provider.llm.Usage;
import org.jspecify.annotations.Nullable;

/** A provider's answer, which is checked before anything is made of it. Immutable. Get one from the request. */
public final class AdviceResponse implements Json.Convertible {
    private final Json.Obj fields;

    private AdviceResponse(Json.Obj fields) {
        this.fields = fields;
    }

    /** The protocol's {@code response}, for a provider that has it as JSON already. */
    public static AdviceResponse of(Json.Obj fields) {
        return new AdviceResponse(fields);
    }

    /** What the call consumed. The tokens are reported as units, so they may count anything. */
    public AdviceResponse withUsage(Usage usage) {
        return of(fields.with(
                "usage",
                Json.object()
                        .with("input_units", usage.inputTokens())
                        .with("output_units", usage.outputTokens())
                        .with("cost_microusd", usage.costMicroUsd())));
    }

    /** The provider's id of the call, for the log. */
    public AdviceResponse withRequestId(@Nullable String requestId) {
        return of(fields.with("request_id", requestId));
    }

    @Override
    public Json.Obj toJson() {
        return fields;
    }
}

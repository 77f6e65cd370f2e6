package dev.a3stest.provider.llm;

import dev.a3stest.json.Json;

/** What calls to a model consumed. A run replaces a token count that is not positive by its own estimate. */
public record Usage(long inputTokens, long outputTokens, long costMicroUsd) implements Json.Convertible {
    /** Nothing consumed, or nothing known. */
    public static final Usage NONE = new Usage(0, 0, 0);

    /** For a model that counts tokens and names no cost. */
    public static Usage ofTokens(long inputTokens, long outputTokens) {
        return new Usage(inputTokens, outputTokens, 0);
    }

    /** Input and output together, as a budget counts them. */
    public long totalTokens() {
        return inputTokens + outputTokens;
    }

    @Override
    public Json.Obj toJson() {
        return Json.object()
                .with("input_tokens", inputTokens)
                .with("output_tokens", outputTokens)
                .with("cost_microusd", costMicroUsd);
    }
}

package dev.a3stest.provider.llm;

import dev.a3stest.json.Json;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A model's answer. The run reads the decision from it, and tells the model if there is none. Immutable. */
public final class LlmResponse {
    private final String text;
    private final boolean cutOff;
    private final Usage usage;
    private final @Nullable String requestId;

    private LlmResponse(String text, boolean cutOff, Usage usage, @Nullable String requestId) {
        this.text = text;
        this.cutOff = cutOff;
        this.usage = usage;
        this.requestId = requestId;
    }

    /** A decision that is JSON already. */
    public static LlmResponse of(Json decision) {
        return ofText(decision.toString());
    }

    /** What the model wrote, if anything. Code fences and chatter may surround the decision. */
    public static LlmResponse ofText(@Nullable String text) {
        return new LlmResponse(text == null ? "" : text, false, Usage.NONE, null);
    }

    /** What the call consumed. Without it, the run estimates the tokens. */
    public LlmResponse withUsage(Usage usage) {
        return new LlmResponse(text, cutOff, usage, requestId);
    }

    /** The provider's id of the call, for the report. */
    public LlmResponse withRequestId(@Nullable String requestId) {
        return new LlmResponse(text, cutOff, usage, requestId);
    }

    /** Says that the model ran into its output limit. What it wrote until then may be a draft, so nothing is done. */
    public LlmResponse asCutOff() {
        return new LlmResponse(text, true, usage, requestId);
    }

    /** What the model wrote; empty if it wrote nothing. */
    public String text() {
        return text;
    }

    /** Whether the model ran into its output limit. */
    public boolean isCutOff() {
        return cutOff;
    }

    /** What the provider reported; {@link Usage#NONE} if nothing. */
    public Usage usage() {
        return usage;
    }

    /** The provider's id of the call, if it gave one. */
    public Optional<String> requestId() {
        return Optional.ofNullable(requestId);
    }
}

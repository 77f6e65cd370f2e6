package dev.a3stest.internal.provider;

import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.json.Json;
import dev.a3stest.provider.llm.Image;
import dev.a3stest.provider.llm.LlmProvider;
import dev.a3stest.provider.llm.LlmRequest;
import dev.a3stest.provider.llm.LlmResponse;
import dev.a3stest.provider.llm.Prices;
import dev.a3stest.provider.llm.Usage;
import dev.a3stest.spi.Deadline;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Puts one question to a chat model for another protocol, and fails with that protocol's codes.
 *
 * @param prices what the model charges; without them, a call costs what the model reports
 */
public record Consultation(
        Protocol protocol, LlmProvider model, @Nullable Prices prices) {
    // On the high side, since JSON takes more tokens than prose.
    private static final int BYTES_PER_TOKEN = 3;
    private static final int TOKENS_PER_IMAGE = 1500;
    // Above every budget, and low enough that no sum overflows.
    private static final long CEILING = 1_000_000_000_000L;

    /** The JSON that the model wrote, and what it counts for. */
    public record Answer(
            Json.Obj json, Usage usage, @Nullable String requestId) {}

    /**
     * Asks, and asks again while the model is busy and there is time.
     *
     * @param context its {@code goal} is the task. The model is told that all else is data
     */
    public Answer ask(String instruction, Json.Obj schema, Json.Obj context, List<Image> images, Deadline deadline) {
        try {
            return Backoff.call(
                    () -> {
                        Json.Obj left = Json.object()
                                .with("time_ms", deadline.remaining().toMillis());
                        LlmRequest request = LlmRequest.of(instruction, schema, context.with("remaining", left))
                                .withImages(images);
                        LlmResponse response = model.complete(request);
                        return new Answer(
                                jsonOf(response),
                                charge(request, response, prices),
                                response.requestId().orElse(null));
                    },
                    deadline);
        } catch (A3sException e) {
            throw inOurName(e);
        }
    }

    /** What a call counts for. Whatever a provider reports, no call is free of tokens. */
    public static Usage charge(LlmRequest request, LlmResponse response, @Nullable Prices prices) {
        Usage told = response.usage();
        long input = told.inputTokens() > 0
                ? Math.min(CEILING, told.inputTokens())
                : estimate(request.systemText() + request.userText())
                        + (long) TOKENS_PER_IMAGE * request.images().size();
        long output = told.outputTokens() > 0 ? Math.min(CEILING, told.outputTokens()) : estimate(response.text());
        long priced = prices == null ? 0 : prices.costOf(input, output);
        return new Usage(input, output, Math.min(CEILING, Math.max(priced, told.costMicroUsd())));
    }

    private Json.Obj jsonOf(LlmResponse response) {
        if (response.isCutOff()) {
            throw invalid("The model ran into its output limit. Raise max_output_tokens");
        } else if (response.text().length() > protocol.maxReplyBytes()) {
            throw invalid("The model's answer is longer than " + protocol.maxReplyBytes() + " bytes");
        }
        List<Json.Obj> objects;
        try {
            objects = JsonInText.objects(response.text()).stream().distinct().toList();
        } catch (IllegalArgumentException e) {
            throw invalid("The model's answer is not JSON: " + e.getMessage());
        }
        Json.Obj answer = objects.get(0);
        if (objects.size() > 1) {
            throw invalid("The model gave " + objects.size() + " different answers");
        } else if (answer.get("type").equals(Json.of("fail"))) {
            throw invalid("The model declined: " + ReplyPart.brief(answer.get("reason")));
        }
        return answer;
    }

    private A3sException inOurName(A3sException e) {
        Failure failure = e.failure();
        String prefix = Protocol.LLM.codePrefix();
        if (!failure.code().startsWith(prefix)) {
            return e;
        }
        Failure ours = protocol.failure(failure.code().substring(prefix.length()), failure.message());
        return (failure.isRetryable() ? ours.asRetryable() : ours).exception(e);
    }

    private A3sException invalid(String message) {
        return protocol.failure("response_invalid", message).exception();
    }

    private static long estimate(String text) {
        return (text.getBytes(StandardCharsets.UTF_8).length + BYTES_PER_TOKEN - 1L) / BYTES_PER_TOKEN;
    }
}

package dev.a3stest.provider;

import dev.a3stest.internal.provider.ChatCompletions;
import dev.a3stest.internal.provider.Envelope;
import dev.a3stest.internal.provider.Protocol;
import dev.a3stest.internal.provider.Transport;
import dev.a3stest.json.Json;
import dev.a3stest.provider.llm.LlmProvider;
import dev.a3stest.provider.llm.LlmRequest;
import dev.a3stest.provider.llm.LlmResponse;
import dev.a3stest.spi.Deadline;
import java.util.List;
import java.util.function.Function;

/** Asks a model over HTTP, in the endpoint's wire format. */
final class HttpLlm {
    private HttpLlm() {}

    static LlmProvider at(Endpoint endpoint) {
        Transport transport = endpoint.transport(Protocol.LLM);
        return LlmProvider.of(
                endpoint.identity(),
                switch (endpoint.api()) {
                    case A3S -> enveloped(new Envelope(transport));
                    case OPENAI ->
                        chatting(
                                new ChatCompletions(
                                        transport, endpoint.identity().model()),
                                endpoint.maxOutputTokens());
                });
    }

    private static Function<LlmRequest, LlmResponse> enveloped(Envelope envelope) {
        return request -> {
            Json response =
                    envelope.exchange(Json.object().with("request", request), Deadline.after(request.remainingTime()));
            envelope.requireFields(response, "response", List.of("decision", "usage"), List.of("request_id"));
            Json decision = response.get("decision");
            return (decision instanceof Json.Str text ? LlmResponse.ofText(text.value()) : LlmResponse.of(decision))
                    .withUsage(envelope.tokenUsage(response.get("usage")))
                    .withRequestId(envelope.requestId(response));
        };
    }

    private static Function<LlmRequest, LlmResponse> chatting(ChatCompletions chat, int maxOutputTokens) {
        return request -> {
            long limit = Math.max(1, Math.min(maxOutputTokens, request.remainingTokens()));
            ChatCompletions.Answer answer = chat.ask(
                    new ChatCompletions.Question(request.systemText(), request.userText(), request.images(), limit),
                    Deadline.after(request.remainingTime()));
            return responseOf(answer).withUsage(answer.usage()).withRequestId(answer.requestId());
        };
    }

    private static LlmResponse responseOf(ChatCompletions.Answer answer) {
        if (answer.refusal() != null) {
            return LlmResponse.of(Json.object().with("type", "fail").with("reason", "Refused: " + answer.refusal()));
        }
        LlmResponse response = LlmResponse.ofText(answer.text());
        return answer.cutOff() ? response.asCutOff() : response;
    }
}

package dev.a3stest.contract.draft;

import dev.a3stest.contract.draft.internal.ChatDrafter;
import dev.a3stest.contract.draft.internal.ContractProtocol;
import dev.a3stest.contract.draft.internal.Discreet;
import dev.a3stest.contract.draft.internal.Wire;
import dev.a3stest.generation.ContractProvider;
import dev.a3stest.generation.ContractResponse;
import dev.a3stest.internal.provider.Consultation;
import dev.a3stest.internal.provider.Envelope;
import dev.a3stest.internal.provider.Transport;
import dev.a3stest.json.Json;
import dev.a3stest.llm.LlmProvider;
import dev.a3stest.llm.Prices;
import dev.a3stest.provider.Endpoint;
import dev.a3stest.provider.HttpLlm;
import dev.a3stest.spi.Deadline;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** The built-in {@link ContractProvider}s. None holds anything that needs closing. */
public final class ContractProviders {
    private ContractProviders() {}

    /** A server of {@link ContractProtocol}, or a chat model if that is the endpoint's format. */
    public static ContractProvider at(Endpoint endpoint) {
        return at(endpoint, null);
    }

    /** The same, with the prices by which a chat model's tokens count against the cost limit. */
    public static ContractProvider at(Endpoint endpoint, @Nullable Prices prices) {
        Transport transport = Transport.to(endpoint, Wire.PROTOCOL);
        return new Discreet(
                switch (endpoint.api()) {
                    case A3S -> enveloped(new Envelope(transport), endpoint);
                    case OPENAI -> chat(HttpLlm.at(endpoint), prices);
                },
                transport);
    }

    /** Any chat model. It must take pictures if there is a design among the sources. */
    public static ContractProvider chat(LlmProvider model) {
        return chat(model, null);
    }

    public static ContractProvider chat(LlmProvider model, @Nullable Prices prices) {
        return new ChatDrafter(new Consultation(Wire.PROTOCOL, model, prices));
    }

    private static ContractProvider enveloped(Envelope envelope, Endpoint endpoint) {
        return ContractProvider.of(endpoint.identity(), request -> {
            Deadline deadline = Deadline.after(Duration.between(Instant.now(), request.deadline()));
            Json response = envelope.exchange(Json.object().with("request", request), endpoint.identity(), deadline);
            return ContractResponse.to(request, response.asObject());
        });
    }
}

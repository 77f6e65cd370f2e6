package dev.a3stest.provider;

import dev.a3stest.contract.internal.ChatDrafter;
import dev.a3stest.contract.internal.Discreet;
import dev.a3stest.contract.internal.Wire;
import dev.a3stest.internal.advice.AdviceProtocols;
import dev.a3stest.internal.advice.ChatAdvisor;
import dev.a3stest.internal.advice.HttpAdvisor;
import dev.a3stest.internal.provider.Consultation;
import dev.a3stest.internal.provider.Envelope;
import dev.a3stest.internal.provider.Protocol;
import dev.a3stest.internal.provider.Transport;
import dev.a3stest.json.Json;
import dev.a3stest.provider.advice.AuditProvider;
import dev.a3stest.provider.advice.GroundingProvider;
import dev.a3stest.provider.contract.ContractProvider;
import dev.a3stest.provider.contract.ContractResponse;
import dev.a3stest.provider.llm.LlmProvider;
import dev.a3stest.provider.llm.Prices;
import dev.a3stest.spi.Deadline;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * The built-in providers. They hold nothing that needs closing, and sessions and runs may share them.
 *
 * <pre>{@code
 * LlmProvider model = Providers.llm(Endpoint.of(Api.OPENAI, url, identity).withAuthorization("Bearer " + key));
 * Grounder grounder = Grounder.of(Providers.grounding(model));
 * }</pre>
 */
public final class Providers {
    private Providers() {}

    /** Asks a model for the steps of a mission, over HTTP in the endpoint's wire format. */
    public static LlmProvider llm(Endpoint endpoint) {
        return HttpLlm.at(endpoint);
    }

    /** Finds things in screenshots over HTTP. A call costs what the server reports. */
    public static GroundingProvider grounding(Endpoint endpoint) {
        return grounding(endpoint, null);
    }

    /**
     * Finds things in screenshots over HTTP. A call to an {@link Endpoint.Api#OPENAI} endpoint costs at least these
     * prices.
     */
    public static GroundingProvider grounding(Endpoint endpoint, @Nullable Prices prices) {
        return switch (endpoint.api()) {
            case A3S -> GroundingProvider.of(endpoint.identity(), advisor(endpoint, AdviceProtocols.GROUNDING)::ask);
            case OPENAI -> grounding(llm(endpoint), prices);
        };
    }

    /** Finds things in screenshots through a chat model that sees pictures. A call costs what the model reports. */
    public static GroundingProvider grounding(LlmProvider model) {
        return grounding(model, null);
    }

    /** Finds things in screenshots through a chat model. A call costs at least what these prices make of its tokens. */
    public static GroundingProvider grounding(LlmProvider model, @Nullable Prices prices) {
        return GroundingProvider.of(model.identity(), new ChatAdvisor(model, prices)::ground);
    }

    /** Audits designs over HTTP. A call costs what the server reports. */
    public static AuditProvider audit(Endpoint endpoint) {
        return audit(endpoint, null);
    }

    /** Audits designs over HTTP. A call to an {@link Endpoint.Api#OPENAI} endpoint costs at least these prices. */
    public static AuditProvider audit(Endpoint endpoint, @Nullable Prices prices) {
        return switch (endpoint.api()) {
            case A3S -> AuditProvider.of(endpoint.identity(), advisor(endpoint, AdviceProtocols.AUDIT)::ask);
            case OPENAI -> audit(llm(endpoint), prices);
        };
    }

    /** Audits designs through a chat model that sees pictures. A call costs what the model reports. */
    public static AuditProvider audit(LlmProvider model) {
        return audit(model, null);
    }

    /** Audits designs through a chat model. A call costs at least what these prices make of its tokens. */
    public static AuditProvider audit(LlmProvider model, @Nullable Prices prices) {
        return AuditProvider.of(model.identity(), new ChatAdvisor(model, prices)::audit);
    }

    /** Drafts contracts over HTTP. A call costs what the server reports. */
    public static ContractProvider contract(Endpoint endpoint) {
        return contract(endpoint, null);
    }

    /** Drafts contracts over HTTP. A call to an {@link Endpoint.Api#OPENAI} endpoint costs at least these prices. */
    public static ContractProvider contract(Endpoint endpoint, @Nullable Prices prices) {
        Transport transport = endpoint.transport(Wire.PROTOCOL);
        return new Discreet(
                switch (endpoint.api()) {
                    case A3S -> enveloped(new Envelope(transport), endpoint);
                    case OPENAI -> contract(llm(endpoint), prices);
                },
                transport);
    }

    /**
     * Drafts contracts through a chat model, which must see pictures to read a design. A call costs what the model
     * reports.
     */
    public static ContractProvider contract(LlmProvider model) {
        return contract(model, null);
    }

    /** Drafts contracts through a chat model. A call costs at least what these prices make of its tokens. */
    public static ContractProvider contract(LlmProvider model, @Nullable Prices prices) {
        return new ChatDrafter(new Consultation(Wire.PROTOCOL, model, prices));
    }

    private static HttpAdvisor advisor(Endpoint endpoint, Protocol protocol) {
        return new HttpAdvisor(protocol, endpoint.identity(), endpoint.transport(protocol));
    }

    private static ContractProvider enveloped(Envelope envelope, Endpoint endpoint) {
        return ContractProvider.of(endpoint.identity(), request -> {
            Deadline deadline = Deadline.after(Duration.between(Instant.now(), request.deadline()));
            Json response = envelope.exchange(Json.object().with("request", request), endpoint.identity(), deadline);
            return ContractResponse.to(request, response.asObject());
        });
    }
}

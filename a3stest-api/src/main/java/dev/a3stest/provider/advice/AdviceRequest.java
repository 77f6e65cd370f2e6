package dev.a3stest.provider.advice;

import dev.a3stest.json.Json;
import dev.a3stest.provider.llm.Image;
import dev.a3stest.provider.llm.ProviderIdentity;
import dev.a3stest.provider.llm.Usage;
import java.time.Duration;
import java.util.List;

/** A question about one screenshot of one observation. Immutable. New cases will come. */
public abstract sealed class AdviceRequest implements Json.Convertible permits GroundingRequest, AuditRequest {
    private final ProviderIdentity provider;
    private final Image screenshot;
    private final Json.Obj fields;
    private final List<String> echoed;

    AdviceRequest(ProviderIdentity provider, Image screenshot, Json.Obj fields, List<String> echoed) {
        this.provider = provider;
        this.screenshot = screenshot;
        this.fields = fields;
        this.echoed = echoed;
    }

    /** A PNG of the viewport, window or terminal. */
    public Image screenshot() {
        return screenshot;
    }

    /** The screenshot's width, in its own pixels. */
    public int width() {
        return fields.get("width").asInt();
    }

    /** The screenshot's height, in its own pixels. */
    public int height() {
        return fields.get("height").asInt();
    }

    /** The time until an answer is too late; never negative. */
    public Duration remainingTime() {
        long deadline = (long) fields.get("deadline_unix_ms").asDouble();
        return Duration.ofMillis(Math.max(0, deadline - System.currentTimeMillis()));
    }

    /** An answer that cost more is refused. */
    public long maxCostMicroUsd() {
        return (long) fields.get("max_cost_microusd").asDouble();
    }

    /** The fields that tie an answer to this request and its provider. An answer with any other value is refused. */
    public Json.Obj binding() {
        Json.Obj binding = Json.object().with("identity", provider);
        for (String name : echoed) {
            binding = binding.with(name, fields.get(name));
        }
        return binding;
    }

    /** The protocol's {@code request}, which {@code a3s-test provider schema} describes. */
    @Override
    public Json.Obj toJson() {
        return fields;
    }

    AdviceResponse bound(Json.Obj content) {
        return AdviceResponse.of(binding().withAll(content)).withUsage(Usage.NONE);
    }
}

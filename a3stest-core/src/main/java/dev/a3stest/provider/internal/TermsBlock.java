package dev.a3stest.provider.internal;

import dev.a3stest.internal.config.ConfigBlock;
import dev.a3stest.internal.provider.Commission;
import dev.a3stest.internal.provider.Protocol;
import dev.a3stest.provider.Endpoint;
import dev.a3stest.provider.llm.Prices;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;

/**
 * What every config of one bounded call has: {@code provider}, {@code max_cost_microusd} and {@code timeout_ms}.
 *
 * @param endpoint with the timeout, and the protocol's cap on a reply
 */
public record TermsBlock(Endpoint endpoint, Optional<Prices> prices, Duration timeout, long maxCostMicroUsd) {
    /** Reads them from a root block. It is empty only if the file has an error. */
    public static Optional<TermsBlock> in(
            ConfigBlock root, Protocol protocol, Duration defaultTimeout, Map<String, String> environment) {
        root.require("max_cost_microusd");
        long cost = root.integer("max_cost_microusd", 0, Commission.MAX_COST).orElse(0L);
        Duration timeout = root.integer("timeout_ms", 1, Endpoint.MAX_TIMEOUT.toMillis())
                .map(Duration::ofMillis)
                .orElse(defaultTimeout);
        return ProviderBlock.in(root, environment)
                .map(it -> new TermsBlock(
                        it.endpoint().withTimeout(timeout).withMaxReplyBytes(protocol.maxReplyBytes()),
                        it.prices(),
                        timeout,
                        cost));
    }
}

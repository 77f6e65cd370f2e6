package dev.a3stest.provider.internal;

import dev.a3stest.internal.Kinds;
import dev.a3stest.internal.acl.Wording;
import dev.a3stest.internal.config.ConfigBlock;
import dev.a3stest.provider.Endpoint;
import dev.a3stest.provider.llm.Prices;
import dev.a3stest.provider.llm.ProviderIdentity;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The {@code provider} block, which is the same in every kind of config. */
public final class ProviderBlock {
    /** How the name of a variable that holds an Authorization header begins, so that a config cannot send just any. */
    public static final String AUTHORIZATION_PREFIX = "A3S_TEST_PROVIDER_AUTHORIZATION_";

    private static final String INPUT_PRICE = "input_usd_per_million_tokens";
    private static final String OUTPUT_PRICE = "output_usd_per_million_tokens";
    private static final String AUTHORIZATION = "authorization_env";

    private final Endpoint endpoint;
    private final Optional<Prices> prices;

    private ProviderBlock(Endpoint endpoint, Optional<Prices> prices) {
        this.endpoint = endpoint;
        this.prices = prices;
    }

    /** Reads the block inside this one. It is empty only if the file has an error. */
    public static Optional<ProviderBlock> in(ConfigBlock parent, Map<String, String> environment) {
        return parent.block("provider").flatMap(block -> read(block, environment));
    }

    public Endpoint endpoint() {
        return endpoint;
    }

    public Optional<Prices> prices() {
        return prices;
    }

    private static Optional<ProviderBlock> read(ConfigBlock block, Map<String, String> environment) {
        block.require("name", "model", "endpoint");
        ProviderIdentity identity = new ProviderIdentity(
                block.string("name").orElse("?"), block.string("model").orElse("?"));
        Endpoint.Api api = api(block);
        Optional<String> header = block.string(AUTHORIZATION).flatMap(name -> header(block, name, environment));
        Optional<Prices> prices = prices(block);
        int outputTokens = block.integer("max_output_tokens", 1, 1_000_000)
                .map(Long::intValue)
                .orElse(Endpoint.DEFAULT_OUTPUT_TOKENS);
        return block.string("endpoint")
                .flatMap(url -> block.checked("endpoint", () -> Endpoint.of(api, url, identity)))
                .flatMap(it -> block.checked(
                        AUTHORIZATION, () -> header.map(it::withAuthorization).orElse(it)))
                .map(it -> new ProviderBlock(it.withMaxOutputTokens(outputTokens), prices));
    }

    private static Endpoint.Api api(ConfigBlock block) {
        List<String> names = Stream.of(Endpoint.Api.values()).map(Kinds::of).toList();
        String name = block.string("api").orElse(Kinds.of(Endpoint.Api.A3S));
        if (!names.contains(name)) {
            block.reject("api", "provider_invalid", Wording.unknown("api", name, names));
            return Endpoint.Api.A3S;
        }
        return Endpoint.Api.valueOf(name.toUpperCase(Locale.ROOT));
    }

    private static Optional<String> header(ConfigBlock block, String variable, Map<String, String> environment) {
        // The message leaves the value out, since people paste the key itself here.
        if (!variable.matches(AUTHORIZATION_PREFIX + "[A-Z0-9_]+")) {
            block.reject(
                    AUTHORIZATION,
                    "provider_invalid",
                    AUTHORIZATION + " is the name of a variable such as " + AUTHORIZATION_PREFIX + "OPENAI");
            return Optional.empty();
        }
        Optional<String> header = Optional.ofNullable(environment.get(variable)).filter(it -> !it.isBlank());
        if (header.isEmpty()) {
            block.reject(
                    AUTHORIZATION, "env_missing", "Set " + variable + " to the whole header, such as \"Bearer KEY\"");
        }
        return header;
    }

    private static Optional<Prices> prices(ConfigBlock block) {
        if (block.has(INPUT_PRICE) || block.has(OUTPUT_PRICE)) {
            block.require(INPUT_PRICE, OUTPUT_PRICE);
        }
        Optional<Double> output = block.number(OUTPUT_PRICE, 0, Prices.MAX);
        return block.number(INPUT_PRICE, 0, Prices.MAX).flatMap(input -> output.map(it -> new Prices(input, it)));
    }
}

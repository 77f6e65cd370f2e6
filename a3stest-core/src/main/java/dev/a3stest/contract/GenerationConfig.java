package dev.a3stest.contract;

import dev.a3stest.contract.internal.ContractText;
import dev.a3stest.contract.internal.Fields;
import dev.a3stest.contract.internal.Limit;
import dev.a3stest.contract.internal.Shape;
import dev.a3stest.contract.internal.Source;
import dev.a3stest.contract.internal.Wire;
import dev.a3stest.internal.acl.Wording;
import dev.a3stest.internal.artifact.ArtifactPaths;
import dev.a3stest.internal.config.ConfigBlock;
import dev.a3stest.internal.config.ConfigFile;
import dev.a3stest.json.Json;
import dev.a3stest.provider.Providers;
import dev.a3stest.provider.contract.ContractContext;
import dev.a3stest.provider.internal.TermsBlock;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Reads a {@code contract_generation} block, and reports all its errors at once. */
final class GenerationConfig {
    private static final Shape SHAPE = new Shape(Integer.MAX_VALUE, it -> Wire.mistake("config_invalid", it));
    private static final List<String> OF_DESIGNS = List.of("media_type", "width", "height");

    private GenerationConfig() {}

    static ContractGenerator read(Path config, Map<String, String> environment) {
        ConfigFile file = new ConfigFile(config, "contract_generation");
        ConfigBlock root = file.root();
        String name = root.id();
        Duration usualTime = Duration.ofMillis(Limit.TIMEOUT_MS.in(Limit.defaults()));
        Optional<TermsBlock> terms = TermsBlock.in(root, Wire.PROTOCOL, usualTime, environment);
        Optional<ContractContext> context = root.block("context").flatMap(GenerationConfig::context);
        Map<Limit, Long> limits = limits(root);
        Map<Json.Obj, Path> sources =
                sources(root, Objects.requireNonNull(config.toAbsolutePath().getParent()));
        file.requireValid();

        TermsBlock agreed = terms.orElseThrow();
        ContractGenerator generator = ContractGenerator.of(
                        name,
                        context.orElseThrow(),
                        Providers.contract(agreed.endpoint(), agreed.prices().orElse(null)))
                .withTimeout(agreed.timeout())
                .withMaxCostMicroUsd(agreed.maxCostMicroUsd());
        for (Map.Entry<Limit, Long> limit : limits.entrySet()) {
            generator = generator.with(limit.getKey(), limit.getValue());
        }
        for (Map.Entry<Json.Obj, Path> source : sources.entrySet()) {
            generator = generator.withSource(source.getValue(), source.getKey());
        }
        return generator;
    }

    private static Optional<ContractContext> context(ConfigBlock block) {
        block.require("mode", "audience", "primary_outcome");
        Json.Obj context = Fields.given(Json.object()
                .with("mode", checked(block, "mode", block.string("mode"), Wire.CONTEXT))
                .with("audience", checked(block, "audience", block.strings("audience"), Wire.CONTEXT))
                .with("primary_outcome", block.string("primary_outcome").orElse(null)));
        return context.fields().size() == 3 ? Optional.of(ContractText.context(context)) : Optional.empty();
    }

    private static Map<Limit, Long> limits(ConfigBlock root) {
        Map<Limit, Long> limits = new EnumMap<>(Limit.class);
        for (Limit limit : EnumSet.complementOf(EnumSet.of(Limit.TIMEOUT_MS, Limit.MAX_COST_MICROUSD))) {
            root.integer(limit.key())
                    .ifPresent(value -> root.checked(limit.key(), () -> limit.set(Json.object(), value))
                            .ifPresent(valid -> limits.put(limit, value)));
        }
        return limits;
    }

    private static Map<Json.Obj, Path> sources(ConfigBlock root, Path folder) {
        Map<Json.Obj, Path> sources = new LinkedHashMap<>();
        Set<String> ids = new HashSet<>();
        for (ConfigBlock block : root.blocks("source")) {
            block.require("kind", "path");
            String id = block.id();
            if (!ids.add(id)) {
                block.reject("block_duplicate", "An earlier source has the id " + Wording.quote(id));
            }
            Optional<String> path = block.string("path");
            Json.Obj declared = declaration(block, path).with("id", id);
            path.flatMap(it -> block.checked(
                            "path",
                            () -> ArtifactPaths.inside(
                                    folder,
                                    it,
                                    problem -> Wire.mistake(
                                            "source_invalid",
                                            "The path " + Wording.quote(it) + " " + problem
                                                    + ". A source lies in the config's folder or below"))))
                    .ifPresent(file -> sources.put(declared, file));
        }
        if (ids.isEmpty()) {
            root.reject("block_required", "contract_generation needs a source block");
        }
        return sources;
    }

    private static Json.Obj declaration(ConfigBlock block, Optional<String> path) {
        Json kind = checked(block, "kind", block.string("kind"), Source.DECLARATION);
        if (kind.equals(Json.of("prd"))) {
            OF_DESIGNS.stream()
                    .filter(block::has)
                    .forEach(it -> block.reject(it, "attribute_unknown", "Only a design has a " + it));
        }
        return Fields.given(Json.object()
                .with("kind", kind)
                .with("uri", block.string("uri").or(() -> path).orElse(null))
                .with("media_type", checked(block, "media_type", block.string("media_type"), Source.DECLARATION))
                .with("width", checked(block, "width", block.integer("width"), Source.DECLARATION))
                .with("height", checked(block, "height", block.integer("height"), Source.DECLARATION)));
    }

    /** The value if it suits that property of the schema; else JSON null, and an error unless it is absent. */
    private static Json checked(ConfigBlock block, String name, Optional<?> value, Json schema) {
        return value.flatMap(it -> block.checked(
                        name,
                        () -> SHAPE.check(
                                name, Json.of(it), schema.get("properties").get(name))))
                .orElse(Json.none());
    }
}

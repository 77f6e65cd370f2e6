package dev.a3stest.contract;

import dev.a3stest.contract.internal.Generated;
import dev.a3stest.contract.internal.Limit;
import dev.a3stest.contract.internal.Shape;
import dev.a3stest.contract.internal.Source;
import dev.a3stest.contract.internal.Wire;
import dev.a3stest.internal.provider.Commission;
import dev.a3stest.json.Json;
import dev.a3stest.provider.contract.ContractContext;
import dev.a3stest.provider.contract.ContractProvider;
import dev.a3stest.provider.contract.ContractRequest;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Asks a provider to draft a contract from some sources. Immutable. */
public final class ContractGenerator {
    private final String name;
    private final ContractContext context;
    private final ContractProvider provider;
    private final List<Declared> sources;
    private final Json.Obj limits;

    private record Declared(Path file, Json.Obj attributes) {}

    private ContractGenerator(
            String name, ContractContext context, ContractProvider provider, List<Declared> sources, Json.Obj limits) {
        this.name = name;
        this.context = context;
        this.provider = provider;
        this.sources = sources;
        this.limits = limits;
    }

    /** A generator with no source yet, 30 s, and one US dollar. */
    public static ContractGenerator of(String contractName, ContractContext context, ContractProvider provider) {
        return new ContractGenerator(contractName, context, provider, List.of(), Limit.defaults());
    }

    /**
     * Reads a {@code contract_generation} config.
     *
     * @param environment where its {@code authorization_env} is looked up
     */
    public static ContractGenerator load(Path config, Map<String, String> environment) {
        return GenerationConfig.read(config, environment);
    }

    /** Adds requirements, which are text in UTF-8. */
    public ContractGenerator withPrd(String id, Path file) {
        return withSource(file, named(id, "prd", file));
    }

    /** Adds a picture: a PNG, a JPEG or a GIF. */
    public ContractGenerator withDesign(String id, Path file) {
        return withSource(file, named(id, "design", file));
    }

    /** Adds a picture of any kind. */
    public ContractGenerator withDesign(String id, Path file, String mediaType, int width, int height) {
        return withSource(
                file,
                named(id, "design", file)
                        .with("media_type", mediaType)
                        .with("width", width)
                        .with("height", height));
    }

    /** How long the provider may take: 30 s, and at most 300. */
    public ContractGenerator withTimeout(Duration timeout) {
        return with(Limit.TIMEOUT_MS, timeout.toMillis());
    }

    /** What the call may cost: 1,000,000, which is a US dollar. */
    public ContractGenerator withMaxCostMicroUsd(long cost) {
        return with(Limit.MAX_COST_MICROUSD, cost);
    }

    /** How many documents and designs there may be: 8, and at most 32. */
    public ContractGenerator withMaxSources(long count) {
        return with(Limit.MAX_SOURCES, count);
    }

    /** The largest document or design: 8 MiB, and at most 32. */
    public ContractGenerator withMaxSourceBytes(long bytes) {
        return with(Limit.MAX_SOURCE_BYTES, bytes);
    }

    /** How many groups of variants the provider's answer may have: 64, and at most 256. */
    public ContractGenerator withMaxCandidates(long count) {
        return with(Limit.MAX_CANDIDATES, count);
    }

    /** How many elements the provider may propose: 1,024, and at most 5,000. */
    public ContractGenerator withMaxElements(long count) {
        return with(Limit.MAX_ELEMENTS, count);
    }

    /** The longest text in the provider's answer: 16,384 bytes, and at most 65,536. */
    public ContractGenerator withMaxStringBytes(long bytes) {
        return with(Limit.MAX_STRING_BYTES, bytes);
    }

    /** The documents and designs that {@link #generate()} will read, in the order in which they were added. */
    public List<Path> sourceFiles() {
        return sources.stream().map(Declared::file).toList();
    }

    /** Calls the provider, and checks all that it answers. An interrupt cancels the call. */
    public ContractDraft generate() {
        Generated.Brief brief = brief();
        Duration timeout = Duration.ofMillis(Limit.TIMEOUT_MS.in(limits));
        long maxCost = Limit.MAX_COST_MICROUSD.in(limits);
        Commission commission = new Commission(Wire.PROTOCOL, provider.identity(), timeout, maxCost);
        Instant now = Instant.now();
        ContractRequest request =
                ContractRequest.of(name, brief.context(), brief.contents(), now, now.plus(timeout), maxCost);
        Json.Obj answer = commission.await(() -> provider.generate(request)).toJson();
        for (int i = 0; i < sources.size(); i++) {
            Source source = brief.sources().get(i);
            if (!source.isAt(sources.get(i).file())) {
                throw Wire.mistake(
                        "source_mismatch",
                        "The source " + source.id() + ", " + source.file()
                                + ", changed during the call. Generate again");
            }
        }
        Json response = Json.object().with("identity", provider.identity()).withAll(answer);
        commission.requireIdentity(response.get("identity"));
        return new ContractDraft(new Generated(brief, response));
    }

    ContractGenerator with(Limit limit, long value) {
        return new ContractGenerator(name, context, provider, sources, limit.set(limits, value));
    }

    ContractGenerator withSource(Path file, Json.Obj attributes) {
        List<Declared> more = Stream.concat(sources.stream(), Stream.of(new Declared(file, attributes)))
                .toList();
        return new ContractGenerator(name, context, provider, more, limits);
    }

    /** Whatever can be refused without the provider is, since its calls cost money. */
    private Generated.Brief brief() {
        Shape shape = new Shape(Limit.MAX_STRING_BYTES.in(limits), it -> Wire.mistake("config_invalid", it));
        shape.check("The contract's name", Json.of(name), Wire.ID);
        Json.Obj purpose = Json.object()
                .with("mode", context.mode())
                .with("audience", context.audience())
                .with("primary_outcome", context.primaryOutcome());
        shape.check("context", purpose, Wire.CONTEXT);
        int most = Limit.MAX_SOURCES.in(limits);
        if (sources.isEmpty() || sources.size() > most) {
            throw Wire.mistake(
                    "config_invalid", "There are " + sources.size() + " sources, not 1 to max_sources, " + most);
        }
        Set<Json> ids = new HashSet<>();
        for (Declared source : sources) {
            Json id = shape.check("source", source.attributes(), Source.DECLARATION)
                    .get("id");
            if (!ids.add(id)) {
                throw Wire.mistake("config_invalid", "Two sources have the id " + id);
            }
        }
        int maxBytes = Limit.MAX_SOURCE_BYTES.in(limits);
        return new Generated.Brief(
                name,
                purpose,
                sources.stream()
                        .map(it -> Source.read(it.file(), it.attributes(), maxBytes))
                        .toList(),
                limits);
    }

    private static Json.Obj named(String id, String kind, Path file) {
        return Json.object().with("id", id).with("kind", kind).with("uri", String.valueOf(file.getFileName()));
    }
}

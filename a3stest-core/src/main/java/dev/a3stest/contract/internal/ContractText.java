package dev.a3stest.contract.internal;

import static dev.a3stest.contract.internal.Fields.list;
import static dev.a3stest.contract.internal.Fields.text;

import dev.a3stest.failure.A3sException;
import dev.a3stest.internal.artifact.ArtifactPaths;
import dev.a3stest.internal.contract.model.Citation;
import dev.a3stest.internal.contract.model.Contract;
import dev.a3stest.internal.contract.model.ContractAcl;
import dev.a3stest.internal.contract.model.Contracts;
import dev.a3stest.internal.contract.model.DesignRegion;
import dev.a3stest.internal.contract.model.Element;
import dev.a3stest.internal.contract.model.ElementState;
import dev.a3stest.internal.contract.model.Provenance;
import dev.a3stest.internal.contract.model.Severity;
import dev.a3stest.internal.contract.model.Variant;
import dev.a3stest.json.Json;
import dev.a3stest.provider.contract.ContractContext;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes approved candidates as a contract. */
public final class ContractText {
    private ContractText() {}

    /** Canonical ACL that is admitted, sources and all, as this file. */
    public static String of(Generated.Brief brief, List<List<Candidate>> variants, Path file) {
        Path folder = Outputs.folderOf(file);
        Set<String> used = variants.stream()
                .flatMap(List::stream)
                .flatMap(it -> Stream.concat(
                        Stream.of(it.sourceId()), it.spans().stream().map(span -> text(span, "source_id"))))
                .collect(Collectors.toSet());
        String acl = ContractAcl.write(new Contract(
                brief.name(),
                context(brief.context()),
                brief.sources().stream()
                        .filter(it -> used.contains(it.id()))
                        .sorted(Comparator.comparing(Source::id))
                        .map(it -> provenance(it, folder))
                        .toList(),
                variants.stream().map(ContractText::variant).toList()));
        Contracts.parse(file.toString(), acl, folder);
        return acl;
    }

    public static ContractContext context(Json context) {
        return new ContractContext(
                constant(ContractContext.Mode.class, context.get("mode")),
                list(context, "audience").stream().map(Json::asString).toList(),
                text(context, "primary_outcome"));
    }

    private static Provenance provenance(Source source, Path folder) {
        String uri = Stream.of(source.content().uri(), source.pathFrom(folder))
                .filter(it -> leadsTo(source, folder, it))
                .findFirst()
                .orElseThrow(() -> Wire.mistake(
                        "source_unreachable",
                        "A contract's sources lie in its folder or below, and " + source.file() + " is outside "
                                + folder
                                + ". Write the contract beside or above its sources, or copy that file there as "
                                + Json.of(source.content().uri())));
        return new Provenance(
                source.id(),
                constant(Provenance.Kind.class, Json.of(source.content().kind())),
                uri,
                source.content().sha256(),
                Provenance.Status.REVIEWED,
                100);
    }

    private static boolean leadsTo(Source source, Path folder, String uri) {
        try {
            return source.isAt(
                    ArtifactPaths.inside(folder, uri, problem -> Wire.mistake("source_unreachable", problem)));
        } catch (A3sException outside) {
            return false;
        }
    }

    private static Variant variant(List<Candidate> candidates) {
        Json conditions = candidates.get(0).conditions();
        return new Variant(
                candidates.get(0).variantId(),
                text(conditions, "state"),
                conditions.get("min_width").isNull()
                        ? null
                        : conditions.get("min_width").asInt(),
                conditions.get("max_width").isNull()
                        ? null
                        : conditions.get("max_width").asInt(),
                conditions.get("theme").isNull() ? null : constant(Variant.Theme.class, conditions.get("theme")),
                optional(conditions, "language"),
                candidates.stream().map(ContractText::element).toList());
    }

    private static Element element(Candidate candidate) {
        Json element = candidate.element();
        Map<ElementState, Boolean> states = new EnumMap<>(ElementState.class);
        for (ElementState state : ElementState.values()) {
            if (element.get(state.attribute()) instanceof Json.Bool value) {
                states.put(state, value.value());
            }
        }
        List<Citation> citations = new ArrayList<>();
        for (Json span : candidate.spans()) {
            citations.add(new Citation(
                    "quote-" + (citations.size() + 1),
                    text(span, "source_id"),
                    text(span, "quote"),
                    span.get("start").asInt(),
                    span.get("end").asInt()));
        }
        return new Element(
                candidate.elementId(),
                optional(element, "test_id"),
                optional(element, "component_id"),
                optional(element, "role"),
                optional(element, "name"),
                optional(element, "description"),
                optional(element, "parent"),
                states,
                element.get("required").asBoolean(),
                constant(Severity.class, element.get("severity")),
                citations,
                candidate.region().isNull() ? null : region(candidate.region()));
    }

    private static DesignRegion region(Json region) {
        return new DesignRegion(
                text(region, "source_id"),
                constant(DesignRegion.Space.class, region.get("coordinate_space")),
                region.get("x").asDouble(),
                region.get("y").asDouble(),
                region.get("width").asDouble(),
                region.get("height").asDouble());
    }

    private static @Nullable String optional(Json object, String name) {
        return object.get(name).isNull() ? null : text(object, name);
    }

    private static <E extends Enum<E>> E constant(Class<E> type, Json name) {
        return Enum.valueOf(type, name.asString().toUpperCase(Locale.ROOT));
    }
}

package dev.a3stest.internal.contract.model;

import dev.a3stest.internal.acl.Wording;
import dev.a3stest.internal.aria.Roles;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Reads variants and their elements. What it gives is of use only if no error was noted. */
final class VariantReader {
    private static final List<String> IDENTITIES = List.of("test_id", "component_id", "role");
    private static final List<String> ELEMENT_ATTRIBUTES = Stream.of(
                    IDENTITIES.stream(),
                    Stream.of("name", "description", "parent", "required", "severity"),
                    Stream.of(ElementState.values()).map(ElementState::attribute))
            .flatMap(it -> it)
            .toList();
    private static final List<String> REGION_ATTRIBUTES =
            List.of("provenance", "coordinate_space", "x", "y", "width", "height");
    // Fractions that add up to 1 on paper can exceed it as doubles.
    private static final double ROUNDING = 1e-9;

    private final List<String> sourceIds;
    private final boolean mayBlock;
    private final Sources sources;

    VariantReader(List<String> sourceIds, boolean mayBlock, Sources sources) {
        this.sourceIds = sourceIds;
        this.mayBlock = mayBlock;
        this.sources = sources;
    }

    Variant variant(Section block) {
        block.expect(List.of("state"), List.of("min_width", "max_width", "theme", "language"), List.of("element"));
        Integer min = block.count("min_width").orElse(null);
        Integer max = block.count("max_width").orElse(null);
        if (min != null && max != null && min > max) {
            block.reject("min_width", "viewport_range_invalid", "min_width " + min + " is more than max_width " + max);
        }
        List<Section> blocks = block.oneOrMore("element");
        Set<String> ids = new LinkedHashSet<>();
        blocks.forEach(it -> ids.add(it.label()));
        List<Element> elements = blocks.stream().map(it -> element(it, ids)).toList();
        rejectCycles(blocks, elements);
        return new Variant(
                block.label(),
                block.string("state").orElse(""),
                min,
                max,
                block.choice("theme", Variant.Theme.class, "theme").orElse(null),
                block.string("language").orElse(null),
                elements);
    }

    private Element element(Section block, Set<String> ids) {
        block.expect(List.of(), ELEMENT_ATTRIBUTES, List.of("citation", "design_region"));
        if (IDENTITIES.stream().noneMatch(block::has)) {
            block.reject("element_identity_required", "An element needs " + Wording.anyOf(IDENTITIES));
        }
        Severity severity = block.choice("severity", Severity.class, "severity").orElse(null);
        if (severity == Severity.BLOCKING && !mayBlock) {
            block.reject(
                    "severity",
                    "provenance_unreviewed",
                    "A blocking element needs a provenance with status = \"reviewed\" and confidence = 100");
        }
        Optional<String> role = block.string("role");
        role.flatMap(Roles::objectionTo).ifPresent(objection -> block.reject("role", "role_unknown", objection));
        Map<ElementState, Boolean> states = new EnumMap<>(ElementState.class);
        for (ElementState state : ElementState.values()) {
            block.flag(state.attribute()).ifPresent(value -> states.put(state, value));
        }
        return new Element(
                block.label(),
                block.string("test_id").orElse(null),
                block.string("component_id").orElse(null),
                role.orElse(null),
                block.string("name").orElse(null),
                block.string("description").orElse(null),
                block.reference("parent", ids, "element", "element_reference_unknown")
                        .orElse(null),
                states,
                block.flag("required").orElse(true),
                severity,
                block.identified("citation").stream()
                        .flatMap(it -> citation(it).stream())
                        .toList(),
                block.single("design_region").flatMap(this::region).orElse(null));
    }

    private Optional<Citation> citation(Section block) {
        block.expect(List.of("provenance", "quote", "start", "end"), List.of(), List.of());
        Optional<String> source = block.reference("provenance", sourceIds, "provenance", "citation_provenance_unknown");
        Optional<String> quote = block.string("quote");
        Optional<Integer> start = block.count("start");
        Optional<Integer> end = block.count("end");
        if (source.isEmpty() || quote.isEmpty() || start.isEmpty() || end.isEmpty()) {
            return Optional.empty();
        }
        Citation citation = new Citation(block.label(), source.get(), quote.get(), start.get(), end.get());
        sources.compare(block, citation);
        return Optional.of(citation);
    }

    private Optional<DesignRegion> region(Section block) {
        block.expect(REGION_ATTRIBUTES, List.of(), List.of());
        Optional<String> source =
                block.reference("provenance", sourceIds, "provenance", "design_region_provenance_unknown");
        Optional<DesignRegion.Space> space =
                block.choice("coordinate_space", DesignRegion.Space.class, "coordinate_space");
        List<Double> box = Stream.of("x", "y", "width", "height")
                .flatMap(name -> block.number(name).stream())
                .toList();
        if (source.isEmpty() || space.isEmpty() || box.size() < 4) {
            return Optional.empty();
        }
        DesignRegion region =
                new DesignRegion(source.get(), space.get(), box.get(0), box.get(1), box.get(2), box.get(3));
        double reach = Math.max(region.x() + region.width(), region.y() + region.height());
        if (region.width() == 0 || region.height() == 0) {
            block.reject("design_region_invalid", "A region's width and height are more than 0");
        } else if (region.space() == DesignRegion.Space.NORMALIZED && reach > 1 + ROUNDING) {
            block.reject("design_region_invalid", "A normalized region lies within 0 to 1");
        }
        return Optional.of(region);
    }

    /** Notes each cycle once. No element is walked twice. */
    private static void rejectCycles(List<Section> blocks, List<Element> elements) {
        Map<String, Integer> indexes = new HashMap<>();
        for (int i = 0; i < elements.size(); i++) {
            indexes.putIfAbsent(elements.get(i).id(), i);
        }
        Set<Integer> walked = new HashSet<>();
        for (int first = 0; first < elements.size(); first++) {
            List<Integer> trail = new ArrayList<>();
            Integer at = first;
            while (at != null && walked.add(at)) {
                trail.add(at);
                at = indexes.get(elements.get(at).parent());
            }
            if (at != null && trail.contains(at)) {
                List<String> cycle = trail.subList(trail.indexOf(at), trail.size()).stream()
                        .map(it -> elements.get(it).id())
                        .toList();
                String message =
                        "An element cannot lie inside itself: " + String.join(" in ", cycle) + " in " + cycle.get(0);
                blocks.get(at).reject("parent", "element_reference_cycle", message);
            }
        }
    }
}

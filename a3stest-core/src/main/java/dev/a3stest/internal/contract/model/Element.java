package dev.a3stest.internal.contract.model;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a variant shows. It has at least one of a test id, a component id and a role; what is null is not
 * compared.
 *
 * @param parent the id of the nearest element of the variant that encloses it
 * @param required whether its absence is a finding
 * @param severity null if it was left to the default, under which a required element must be found and all else is
 *     important
 */
public record Element(
        String id,
        @Nullable String testId,
        @Nullable String componentId,
        @Nullable String role,
        @Nullable String name,
        @Nullable String description,
        @Nullable String parent,
        Map<ElementState, Boolean> states,
        boolean required,
        @Nullable Severity severity,
        List<Citation> citations,
        @Nullable DesignRegion designRegion) {
    public Element {
        states = Map.copyOf(states);
        citations = List.copyOf(citations);
    }
}

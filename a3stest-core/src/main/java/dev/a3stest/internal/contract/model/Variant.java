package dev.a3stest.internal.contract.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One state of a page, and the conditions under which it is to be seen. A null condition always holds.
 *
 * @param minWidth of the viewport in CSS pixels, inclusive like {@code maxWidth}
 */
public record Variant(
        String id,
        String state,
        @Nullable Integer minWidth,
        @Nullable Integer maxWidth,
        @Nullable Theme theme,
        @Nullable String language,
        List<Element> elements) {
    public Variant {
        elements = List.copyOf(elements);
    }

    /** A page's colour scheme. */
    public enum Theme {
        LIGHT,
        DARK,
        UNKNOWN
    }
}

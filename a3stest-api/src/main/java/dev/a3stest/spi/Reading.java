package dev.a3stest.spi;

import dev.a3stest.geometry.HitGrid;
import dev.a3stest.geometry.Rect;
import dev.a3stest.text.TextStyle;
import java.util.List;

/** A {@link Property} as it was read from one element. New cases will come. */
public sealed interface Reading {
    /** There is nothing to report. */
    record None() implements Reading {}

    /** The element has no such property, for a reason such as {@code it has no aria-expanded}. */
    record Unsupported(String reason) implements Reading {}

    /** A text, value or attribute. */
    record Text(String text) implements Reading {}

    /** Several values. */
    record Texts(List<String> texts) implements Reading {
        /** Copies the texts. */
        public Texts {
            texts = List.copyOf(texts);
        }
    }

    /** A state. */
    record Flag(boolean value) implements Reading {}

    /** The element's box and the viewport, in the same coordinates. */
    record Box(Rect box, Rect viewport) implements Reading {}

    /** The same, with the hit tests. */
    record Hits(Rect box, Rect viewport, HitGrid grid) implements Reading {}

    /** The one style that all of the text has. */
    record Style(TextStyle style) implements Reading {}
}

package dev.a3stest.spi;

import dev.a3stest.expect.State;
import dev.a3stest.internal.Kinds;

/** What a probe reads from an element. New cases will come. */
public sealed interface Property {
    /** Its name in snake case, such as {@code rendered_text}. */
    default String kind() {
        return Kinds.of(getClass());
    }

    /**
     * Whether CSS, XPath and ref targets match hidden elements too. Semantic ones then match only a hidden control that
     * a visible label or list stands for.
     */
    default boolean readsHidden() {
        return this instanceof Is
                || this instanceof LiveValue
                || this instanceof SelectedValues
                || this instanceof Attribute;
    }

    /** Nothing: the match is only counted and described. Read as {@link Reading.None}. */
    record Presence() implements Property {}

    /** The text that a user sees. Read as {@link Reading.Text}. */
    record RenderedText() implements Property {}

    /** A control's current value. Read as {@link Reading.Text}. */
    record LiveValue() implements Property {}

    /** The values of the selected options. Read as {@link Reading.Texts}. */
    record SelectedValues() implements Property {}

    /** Read as {@link Reading.Text}, or as {@link Reading.None} if the element lacks it. */
    record Attribute(String name) implements Property {}

    /** Read as {@link Reading.Flag}. */
    record Is(State state) implements Property {}

    /** The bounding box and the viewport. Read as {@link Reading.Box}. */
    record Box() implements Property {}

    /** The same, with the hit grid. Read as {@link Reading.Hits}. */
    record Hits() implements Property {}

    /** The colours and effects of the text. Read as {@link Reading.Style}. */
    record Style() implements Property {}
}

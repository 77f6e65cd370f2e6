package dev.a3stest.provider.advice;

/** A side of a page's design that an audit can judge. New constants will come. */
public enum DesignDimension {
    /** Whether what matters most is seen first. */
    VISUAL_HIERARCHY,
    /** How the parts are arranged, aligned and balanced. */
    LAYOUT_COMPOSITION,
    /** Whether gaps are regular, and group what belongs together. */
    SPACING_RHYTHM,
    /** The choice, size and legibility of type. */
    TYPOGRAPHY,
    /** Contrast, and what colours are made to mean. */
    COLOR_USE,
    /** Whether like things look and behave alike. */
    CONSISTENCY,
    /** Whether it is plain what can be worked, and what that will do. */
    INTERACTION_CLARITY,
    /** Whether labels and texts are easy to understand. */
    CONTENT_CLARITY,
    /** How well the layout suits the size of the viewport. */
    RESPONSIVE_COMPOSITION
}

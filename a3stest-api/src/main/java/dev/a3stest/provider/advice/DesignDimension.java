package dev.a3stest.provider.advice;

/** A side of a page's design that an audit can judge. New ones will come. */
public enum DesignDimension {
    VISUAL_HIERARCHY,
    LAYOUT_COMPOSITION,
    SPACING_RHYTHM,
    TYPOGRAPHY,
    COLOR_USE,
    CONSISTENCY,
    INTERACTION_CLARITY,
    CONTENT_CLARITY,
    RESPONSIVE_COMPOSITION
}

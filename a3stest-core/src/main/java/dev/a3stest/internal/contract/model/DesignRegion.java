package dev.a3stest.internal.contract.model;

/**
 * Where a design shows an element. It is kept for readers, and never affects a verdict.
 *
 * @param provenance the design's id
 */
public record DesignRegion(String provenance, Space space, double x, double y, double width, double height) {
    /** The unit of a region. */
    public enum Space {
        IMAGE_PIXELS,
        /** Fractions of the image, 0 to 1. */
        NORMALIZED
    }
}

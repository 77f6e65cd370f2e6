package dev.a3stest.geometry;

/** How one box lies relative to another. In ACL, the lower-case name. New constants will come. */
public enum LayoutRelation {
    /** Its bottom edge is at or above the other's top edge. */
    ABOVE,
    /** Its top edge is at or below the other's bottom edge. */
    BELOW,
    /** Its right edge is at or left of the other's left edge. */
    LEFT_OF,
    /** Its left edge is at or right of the other's right edge. */
    RIGHT_OF,
    /** No edge of the other lies outside it. */
    CONTAINS,
    /** No edge of it lies outside the other. */
    INSIDE,
    /** The two share an area. Touching is not enough. */
    OVERLAPS,
    /** The two share no area, though they may touch. */
    NOT_OVERLAPPING,
    /** The left edges have the same x. */
    ALIGNED_LEFT,
    /** The right edges have the same x. */
    ALIGNED_RIGHT,
    /** The top edges have the same y. */
    ALIGNED_TOP,
    /** The bottom edges have the same y. */
    ALIGNED_BOTTOM,
    /** The centres have the same x, as in a centred column. */
    ALIGNED_CENTER_X,
    /** The centres have the same y, as in a centred row. */
    ALIGNED_CENTER_Y,
    /** They are equally wide, wherever they lie. */
    SAME_WIDTH,
    /** They are equally high, wherever they lie. */
    SAME_HEIGHT,
    /** Both {@link #SAME_WIDTH} and {@link #SAME_HEIGHT}. */
    SAME_SIZE;

    /** Whether {@code a} stands in this relation to {@code b}. An overlap must exceed the tolerance to count. */
    public boolean holds(Rect a, Rect b, double tolerance) {
        return switch (this) {
            case ABOVE -> a.bottom() <= b.y() + tolerance;
            case BELOW -> a.y() + tolerance >= b.bottom();
            case LEFT_OF -> a.right() <= b.x() + tolerance;
            case RIGHT_OF -> a.x() + tolerance >= b.right();
            case CONTAINS -> contains(a, b, tolerance);
            case INSIDE -> contains(b, a, tolerance);
            case OVERLAPS -> overlaps(a, b, tolerance);
            case NOT_OVERLAPPING -> !overlaps(a, b, tolerance);
            case ALIGNED_LEFT -> near(a.x(), b.x(), tolerance);
            case ALIGNED_RIGHT -> near(a.right(), b.right(), tolerance);
            case ALIGNED_TOP -> near(a.y(), b.y(), tolerance);
            case ALIGNED_BOTTOM -> near(a.bottom(), b.bottom(), tolerance);
            case ALIGNED_CENTER_X -> near(a.centerX(), b.centerX(), tolerance);
            case ALIGNED_CENTER_Y -> near(a.centerY(), b.centerY(), tolerance);
            case SAME_WIDTH -> near(a.width(), b.width(), tolerance);
            case SAME_HEIGHT -> near(a.height(), b.height(), tolerance);
            case SAME_SIZE -> near(a.width(), b.width(), tolerance) && near(a.height(), b.height(), tolerance);
        };
    }

    private static boolean contains(Rect outer, Rect inner, double tolerance) {
        return outer.x() <= inner.x() + tolerance
                && outer.y() <= inner.y() + tolerance
                && outer.right() + tolerance >= inner.right()
                && outer.bottom() + tolerance >= inner.bottom();
    }

    private static boolean overlaps(Rect a, Rect b, double tolerance) {
        return a.overlapX(b) > tolerance && a.overlapY(b) > tolerance;
    }

    private static boolean near(double a, double b, double tolerance) {
        return Math.abs(a - b) <= tolerance;
    }
}

package dev.a3stest.geometry;

import dev.a3stest.json.Json;

/** A box, in CSS pixels on the Web. */
public record Rect(double x, double y, double width, double height) implements Json.Convertible {
    /** Beyond this a browser's layout units saturate, so the numbers say nothing. */
    public static final double MAX_MAGNITUDE = 16_777_216;

    /** The x of its right edge. */
    public double right() {
        return x + width;
    }

    /** The y of its bottom edge; y grows downwards. */
    public double bottom() {
        return y + height;
    }

    /** Halfway between its left and right edges. */
    public double centerX() {
        return x + width / 2;
    }

    /** Halfway between its top and bottom edges. */
    public double centerY() {
        return y + height / 2;
    }

    /** Whether it can be judged: a positive size, and every number finite and within {@link #MAX_MAGNITUDE}. */
    public boolean isValid() {
        return width > 0
                && height > 0
                && bounded(x)
                && bounded(y)
                && bounded(width)
                && bounded(height)
                && bounded(right())
                && bounded(bottom());
    }

    /** How far the two overlap horizontally; negative when there is a gap. */
    public double overlapX(Rect other) {
        return Math.min(right(), other.right()) - Math.max(x, other.x);
    }

    /** How far the two overlap vertically; negative when there is a gap. */
    public double overlapY(Rect other) {
        return Math.min(bottom(), other.bottom()) - Math.max(y, other.y);
    }

    /** The share of this box's area that lies inside the other, from 0 to 1. */
    public double shareInside(Rect other) {
        // Dividing by the same rounded edges that the overlap uses keeps a box that is wholly inside at exactly 1.
        double area = (right() - x) * (bottom() - y);
        return area > 0 ? Math.max(0, overlapX(other)) * Math.max(0, overlapY(other)) / area : 0;
    }

    @Override
    public Json.Obj toJson() {
        return Json.object().with("x", x).with("y", y).with("width", width).with("height", height);
    }

    @Override
    public String toString() {
        return rounded(width) + "x" + rounded(height) + " at (" + rounded(x) + ", " + rounded(y) + ")";
    }

    private static boolean bounded(double number) {
        return Math.abs(number) <= MAX_MAGNITUDE;
    }

    private static Json rounded(double number) {
        return Json.of(Math.rint(number * 100) / 100);
    }
}

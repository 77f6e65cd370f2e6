package dev.a3stest.geometry;

import dev.a3stest.json.Json;
import java.util.List;

/**
 * Pointer hit tests over the part of a box that is in the viewport: at 1/6, 1/2 and 5/6 of its width and height, row
 * by row. A box wholly outside the viewport has no hits.
 */
public record HitGrid(List<Hit> hits) {
    private static final int SIDE = 3;
    private static final double SLACK_PX = 0.01;

    /** Copies the hits. {@link #fits} tells whether they are the right ones. */
    public HitGrid {
        hits = List.copyOf(hits);
    }

    /** Whether these are the points that the two rectangles call for, so that the hits are evidence about the box. */
    public boolean fits(Rect box, Rect viewport) {
        double width = box.overlapX(viewport);
        double height = box.overlapY(viewport);
        if (!(width > 0 && height > 0)) {
            return hits.isEmpty();
        }
        if (hits.size() != SIDE * SIDE) {
            return false;
        }
        double left = Math.max(box.x(), viewport.x());
        double top = Math.max(box.y(), viewport.y());
        for (int i = 0; i < hits.size(); i++) {
            Hit hit = hits.get(i);
            boolean inPlace = Math.abs(hit.x() - left - width * fraction(i % SIDE)) <= SLACK_PX
                    && Math.abs(hit.y() - top - height * fraction(i / SIDE)) <= SLACK_PX;
            if (!inPlace) {
                return false;
            }
        }
        return true;
    }

    /** How many points reach the target. */
    public int reachable() {
        int count = 0;
        for (int i = 0; i < hits.size(); i++) {
            count += hits.get(i).reachable() ? 1 : 0;
        }
        return count;
    }

    private static double fraction(int cell) {
        return (cell + 0.5) / SIDE;
    }

    /** One point. It is reachable if the deepest element there is the target or a descendant of it. */
    public record Hit(double x, double y, boolean reachable) implements Json.Convertible {
        @Override
        public Json.Obj toJson() {
            return Json.object().with("x", x).with("y", y).with("reachable", reachable);
        }
    }
}

package dev.a3stest.internal.report;

import dev.a3stest.geometry.HitGrid;
import dev.a3stest.geometry.Rect;

/** Draws a step's rectangles and hit grid in the coordinates in which they were measured. */
final class GeometryView {
    private static final double CLOSE_UP_ASPECT = 3;

    private final Markup html;
    private final Geometry geometry;

    GeometryView(Markup html, Geometry geometry) {
        this.html = html;
        this.geometry = geometry;
    }

    /** The marks for a picture that shows this area. */
    void overlay(Rect area) {
        html.with("svg.marks", "viewBox", viewBox(area), "aria-hidden", true).around(() -> marks(area));
    }

    /** The part of the picture around the target, unless the target is large enough to show its hit grid as it is. */
    void closeUp(String pictureUrl, Rect shown) {
        Rect target = geometry.target();
        double width = Math.max(1.6 * target.width(), 1.6 * CLOSE_UP_ASPECT * target.height());
        double height = width / CLOSE_UP_ASPECT;
        if (width > shown.width() / 2) {
            return;
        }
        Rect area = new Rect(target.centerX() - width / 2, target.centerY() - height / 2, width, height);
        html.in("figure.diagram", () -> {
            html.with("svg", "viewBox", viewBox(area), "aria-hidden", true).around(() -> {
                html.empty(
                        "image",
                        "x",
                        px(shown.x()),
                        "y",
                        px(shown.y()),
                        "width",
                        px(shown.width()),
                        "height",
                        px(shown.height()),
                        "href",
                        pictureUrl);
                marks(area);
            });
            html.leaf("figcaption", "The hit grid, close up");
        });
    }

    /** The marks without a picture, in an area that holds them all and the viewport. */
    void diagram() {
        Rect all = geometry.boxes().stream().reduce(geometry.viewport(), GeometryView::union);
        double margin = Math.max(all.width(), all.height()) / 50;
        Rect area = new Rect(all.x() - margin, all.y() - margin, all.width() + 2 * margin, all.height() + 2 * margin);
        html.in("figure.diagram", () -> {
            html.with("svg", "viewBox", viewBox(area), "aria-hidden", true).around(() -> {
                box("rect.viewport", geometry.viewport());
                marks(area);
            });
            String viewport = Units.number(geometry.viewport().width(), 0) + "x"
                    + Units.number(geometry.viewport().height(), 0);
            html.leaf(
                    "figcaption",
                    "To scale with the " + viewport + " viewport"
                            + (geometry.apart().isEmpty() ? "" : ", " + geometry.apart()));
        });
        legend();
    }

    void legend() {
        Rect relative = geometry.relative();
        html.in("ul.legend", () -> {
            html.leaf("li.target", "Target " + place(geometry.target()));
            if (relative != null) {
                html.leaf("li.relative", "Relative to " + place(relative));
            }
            int reached = new HitGrid(geometry.hits()).reachable();
            if (reached > 0) {
                html.leaf("li.reached", Units.count(reached, "point") + " reached");
            }
            if (reached < geometry.hits().size()) {
                html.leaf("li.blocked", Units.count(geometry.hits().size() - reached, "point") + " blocked");
            }
        });
    }

    private String place(Rect box) {
        return box + (box.shareInside(geometry.viewport()) > 0 ? "" : ", outside the viewport");
    }

    private void marks(Rect area) {
        Rect target = geometry.target();
        Rect relative = geometry.relative();
        if (relative != null) {
            box("rect.halo", relative);
            box("rect.relative", relative);
        }
        box("rect.halo", target);
        box("rect.target", target);
        // As large as is easy to see, yet nine of them must fit the target without touching.
        double radius = Math.min(area.width() / 70, Math.min(target.width(), target.height()) / 9);
        for (HitGrid.Hit hit : geometry.hits()) {
            if (hit.reachable()) {
                html.empty("circle.reached", "cx", px(hit.x()), "cy", px(hit.y()), "r", px(radius));
            } else {
                double half = radius * 0.85;
                box("rect.blocked", new Rect(hit.x() - half, hit.y() - half, 2 * half, 2 * half));
            }
        }
    }

    private void box(String tag, Rect box) {
        html.empty(tag, "x", px(box.x()), "y", px(box.y()), "width", px(box.width()), "height", px(box.height()));
    }

    private static Rect union(Rect one, Rect other) {
        double x = Math.min(one.x(), other.x());
        double y = Math.min(one.y(), other.y());
        return new Rect(x, y, Math.max(one.right(), other.right()) - x, Math.max(one.bottom(), other.bottom()) - y);
    }

    private static String viewBox(Rect area) {
        return String.join(" ", px(area.x()), px(area.y()), px(area.width()), px(area.height()));
    }

    private static String px(double length) {
        return Units.number(length, 2);
    }
}

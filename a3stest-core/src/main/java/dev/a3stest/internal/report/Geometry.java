package dev.a3stest.internal.report;

import dev.a3stest.geometry.HitGrid;
import dev.a3stest.geometry.Rect;
import dev.a3stest.json.Json;
import dev.a3stest.result.ScenarioResult;
import dev.a3stest.result.StepResult;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The rectangles and hit tests that a step judged.
 *
 * @param apart why they do not belong on the failure's picture whatever its size; empty if they may
 */
record Geometry(Rect viewport, Rect target, @Nullable Rect relative, List<HitGrid.Hit> hits, String apart) {
    /** A picture includes the scroll bars, and a viewport does not. */
    private static final double SCROLL_BAR_PX = 20;

    static Optional<Geometry> of(StepResult step, ScenarioResult attempt) {
        Json whole = step.output() == null ? Json.none() : step.output().data();
        boolean ofWindow = !whole.get("stability").isNull();
        Json data = ofWindow ? whole.get("assertion").get("last") : whole;
        Rect viewport = rect(data.get("viewport_rect"));
        Rect target = rect(data.get("target_rect"));
        if (viewport == null || target == null) {
            return Optional.empty();
        }
        String apart = "";
        if (isInFrame(step, attempt)) {
            apart = "apart from the picture, since a frame had been selected";
        } else if (ofWindow) {
            apart = "at the last look of the window";
        }
        return Optional.of(
                new Geometry(viewport, target, rect(data.get("relative_rect")), hits(data.get("samples")), apart));
    }

    /** The part of the plane that a picture of this size shows, if it is one of the viewport at a whole pixel ratio. */
    Optional<Rect> areaShownBy(Embedder.Size picture) {
        double ratio = Math.floor(picture.width() / Math.floor(viewport.width()));
        Rect area = new Rect(viewport.x(), viewport.y(), picture.width() / ratio, picture.height() / ratio);
        boolean fits = isScrollBar(area.width() - viewport.width()) && isScrollBar(area.height() - viewport.height());
        return apart.isEmpty() && fits && area.isValid() ? Optional.of(area) : Optional.empty();
    }

    List<Rect> boxes() {
        return relative == null ? List.of(target) : List.of(target, relative);
    }

    /** Whether some of every box is in the viewport. */
    boolean isAllInView() {
        return boxes().stream().allMatch(box -> box.shareInside(viewport) > 0);
    }

    private static boolean isScrollBar(double surplus) {
        return surplus > -1 && surplus <= SCROLL_BAR_PX;
    }

    /** Size alone cannot tell: a frame half as large as the page looks like a page at twice the pixel ratio. */
    private static boolean isInFrame(StepResult step, ScenarioResult attempt) {
        return attempt.steps().subList(0, attempt.steps().indexOf(step)).stream()
                .filter(it -> it.kind().equals("frame") && it.failure() == null)
                .reduce((earlier, later) -> later)
                .map(last -> last.output() == null
                        || !last.output().data().get("main").equals(Json.of(true)))
                .orElse(false);
    }

    private static @Nullable Rect rect(Json json) {
        Rect rect = new Rect(number(json, "x"), number(json, "y"), number(json, "width"), number(json, "height"));
        return rect.isValid() ? rect : null;
    }

    private static List<HitGrid.Hit> hits(Json samples) {
        return samples.asListOrEmpty().stream()
                .map(it -> new HitGrid.Hit(
                        number(it, "x"), number(it, "y"), it.get("reachable").equals(Json.of(true))))
                .filter(hit -> Double.isFinite(hit.x() + hit.y()))
                .toList();
    }

    private static double number(Json json, String name) {
        return json.get(name) instanceof Json.Num number ? number.value() : Double.NaN;
    }
}

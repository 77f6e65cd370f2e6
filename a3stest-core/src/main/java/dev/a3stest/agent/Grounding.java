package dev.a3stest.agent;

import dev.a3stest.action.Action;
import dev.a3stest.json.Json;
import dev.a3stest.suite.ActionJson;
import dev.a3stest.target.Target;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Where a provider says that something is. Nothing was clicked. */
public final class Grounding {
    private final Turn turn;

    Grounding(Turn turn) {
        this.turn = turn;
    }

    /** The turn as it was logged: its error, or its output with the provenance and the screenshot. */
    public Turn turn() {
        return turn;
    }

    /** All the candidates, in the provider's order. Throws the turn's failure if it has one. */
    public List<Spot> spots() {
        Json result = AdviceTurns.dataOf(turn).get("result");
        return Stream.of("matches", "image_bound_candidates", "candidates")
                .map(result::get)
                .filter(list -> !list.isNull())
                .flatMap(list -> list.asList().stream())
                .sorted(Comparator.comparingInt(
                        entry -> entry.get("candidate_index").asInt()))
                .map(Spot::new)
                .toList();
    }

    /** The candidate of the highest confidence; the first of several. */
    public Optional<Spot> best() {
        return spots().stream().reduce((best, next) -> next.confidence() > best.confidence() ? next : best);
    }

    /** A point of a screenshot or of a viewport. */
    public record Point(double x, double y) {}

    /** One candidate, and the element that it lies on if there is exactly one. */
    public static final class Spot implements Json.Convertible {
        private final Json json;

        private Spot(Json json) {
            this.json = json;
        }

        /** A locator that finds only that element, and outlasts the observation; empty if it is image-bound. */
        public Optional<Target> target() {
            return present("target")
                    .map(target ->
                            ActionJson.read(Json.object().with("type", "click").with("target", target)))
                    .map(click -> ((Action.Click) click).target());
        }

        /** The element's ref in the observation, if it has one there. */
        public Optional<Target> ref() {
            return present("reference").map(ref -> new Target.Ref(ref.asString()));
        }

        /** In the screenshot's pixels. */
        public Point screenshotPoint() {
            return point(json.get("screenshot_point"));
        }

        /** In CSS pixels, as {@code click_at} takes them; empty on a surface without page context. */
        public Optional<Point> viewportPoint() {
            return present("viewport_point").map(Spot::point);
        }

        /** The provider's own estimate, from 0 to 1. */
        public double confidence() {
            return json.get("confidence").asDouble();
        }

        /** The provider's few words on what is there. */
        public Optional<String> label() {
            return present("label").map(Json::asString);
        }

        @Override
        public Json toJson() {
            return json;
        }

        @Override
        public String toString() {
            return json.toString();
        }

        private Optional<Json> present(String name) {
            return Optional.of(json.get(name)).filter(field -> !field.isNull());
        }

        private static Point point(Json point) {
            return new Point(point.get("x").asDouble(), point.get("y").asDouble());
        }
    }
}

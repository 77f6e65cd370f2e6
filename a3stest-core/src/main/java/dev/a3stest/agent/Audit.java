package dev.a3stest.agent;

import dev.a3stest.geometry.Rect;
import dev.a3stest.json.Json;
import dev.a3stest.provider.advice.DesignDimension;
import dev.a3stest.provider.advice.DesignFinding;
import dev.a3stest.provider.advice.DesignFinding.Place;
import java.util.List;
import java.util.Locale;

/** What a provider thinks of a page's design. It is an opinion, and no verdict. */
public final class Audit {
    private final Turn turn;

    Audit(Turn turn) {
        this.turn = turn;
    }

    /** The turn as it was logged: its error, or its output with the report and the screenshot. */
    public Turn turn() {
        return turn;
    }

    /** In the provider's order. Throws the turn's failure if it has one. */
    public List<DesignFinding> findings() {
        return AdviceTurns.dataOf(turn).get("report").get("findings").asList().stream()
                .map(Audit::finding)
                .toList();
    }

    private static DesignFinding finding(Json json) {
        return new DesignFinding(
                json.get("id").asString(),
                DesignDimension.valueOf(json.get("dimension").asString().toUpperCase(Locale.ROOT)),
                DesignFinding.Priority.valueOf(json.get("priority").asString().toUpperCase(Locale.ROOT)),
                json.get("summary").asString(),
                json.get("rationale").asString(),
                json.get("recommendation").asString(),
                json.get("confidence").asInt(),
                place(json.get("target")));
    }

    private static Place place(Json target) {
        if (target.get("region") instanceof Json.Obj box) {
            return new Place.Region(new Rect(
                    box.get("x").asDouble(),
                    box.get("y").asDouble(),
                    box.get("width").asDouble(),
                    box.get("height").asDouble()));
        }
        return target.get("node_id") instanceof Json.Str id ? new Place.Node(id.value()) : new Place.Page();
    }
}

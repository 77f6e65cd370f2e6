package dev.a3stest.distributed.internal.plan;

import dev.a3stest.distributed.internal.format.Fields;
import dev.a3stest.json.Json;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;

/**
 * One scenario of a plan.
 *
 * @param fromHistory false if the estimate is only the scenario's timeout
 * @param eligibleWorkers those that could run it when the plan was made
 */
public record PlannedScenario(
        String id,
        String surface,
        String fingerprint,
        Duration estimate,
        boolean fromHistory,
        List<String> eligibleWorkers)
        implements Json.Convertible {
    public PlannedScenario {
        eligibleWorkers = List.copyOf(eligibleWorkers);
    }

    static PlannedScenario fromJson(Json json, Function<String, List<String>> workersOfSurface) {
        String surface = Fields.text(json, "surface");
        return new PlannedScenario(
                Fields.text(json, "id"),
                surface,
                Fields.text(json, "fingerprint"),
                Duration.ofMillis(Fields.whole(json, "estimated_duration_ms")),
                Fields.text(json, "estimate_source").equals("history"),
                workersOfSurface.apply(surface));
    }

    /** Leaves out the workers. The plan lists them once for each surface, or it would grow as scenarios times workers. */
    @Override
    public Json toJson() {
        return Json.object()
                .with("id", id)
                .with("surface", surface)
                .with("fingerprint", fingerprint)
                .with("estimated_duration_ms", estimate.toMillis())
                .with("estimate_source", fromHistory ? "history" : "timeout");
    }
}

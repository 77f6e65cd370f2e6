package dev.a3stest.distributed.internal.history;

import dev.a3stest.json.Json;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One scenario of a report.
 *
 * @param comparedWith the run that its change is against; null if it is new
 * @param worker null if none ran it to an end
 */
public record ScenarioReport(
        String id,
        String fingerprint,
        Outcome outcome,
        Disposition disposition,
        Duration duration,
        @Nullable String failureCode,
        Change change,
        @Nullable String comparedWith,
        Flake flake,
        @Nullable String worker,
        List<Interruption> interruptions)
        implements Json.Convertible {
    public ScenarioReport {
        interruptions = List.copyOf(interruptions);
    }

    @Override
    public Json toJson() {
        return Json.object()
                .with("id", id)
                .with("outcome", outcome)
                .with("disposition", disposition)
                .with("duration_ms", duration.toMillis())
                .with("failure_code", failureCode)
                .with("change", change)
                .with("compared_run_id", comparedWith)
                .with("flake", flake)
                .with("worker_instance", worker)
                .with("interrupted_attempts", interruptions);
    }

    /** An attempt whose worker was lost or stopped. */
    public record Interruption(@Nullable String worker, String message) implements Json.Convertible {
        @Override
        public Json toJson() {
            return Json.object().with("worker_instance", worker).with("message", message);
        }
    }
}

package dev.a3stest.result;

import dev.a3stest.failure.Failure;
import dev.a3stest.json.Json;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One run as it went.
 *
 * @param scenarios in source order
 * @param reportPath the file that holds this result as JSON
 * @param htmlReportPath the file that shows it to a person; null if that could not be written
 * @param reportFailure why a report could not be written, which fails the run
 */
public record RunResult(
        String runId,
        List<ScenarioResult> scenarios,
        Instant started,
        Duration duration,
        Path reportPath,
        @Nullable Path htmlReportPath,
        @Nullable Failure reportFailure)
        implements Json.Convertible {
    private static final String FORMAT = "a3stest.run/1";

    /** A run builds its own result. You need this only to test code that reads one. */
    public RunResult {
        scenarios = List.copyOf(scenarios);
    }

    /** The worst status of any scenario. Skipped ones count only if there are no others. */
    public Status status() {
        return scenarios.stream()
                .map(ScenarioResult::status)
                .filter(status -> status != Status.SKIPPED)
                .reduce(Status::or)
                .orElse(scenarios.isEmpty() ? Status.PASSED : Status.SKIPPED)
                .or(Status.of(reportFailure));
    }

    @Override
    public Json.Obj toJson() {
        return Json.object()
                .with("format", FORMAT)
                .with("run_id", runId)
                .with(
                        "suite",
                        scenarios.stream()
                                .map(it -> it.test().suite())
                                .distinct()
                                .collect(Collectors.joining(", ")))
                .with("status", status())
                .with("started_at", started.toString())
                .with("duration_ms", duration.toMillis())
                .with("report_path", reportPath.toString())
                .with("html_report_path", htmlReportPath == null ? null : htmlReportPath.toString())
                .with("scenarios", scenarios)
                .with("error", reportFailure);
    }
}

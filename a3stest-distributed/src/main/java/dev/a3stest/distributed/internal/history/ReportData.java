package dev.a3stest.distributed.internal.history;

import dev.a3stest.distributed.internal.plan.PlanData;
import dev.a3stest.json.Json;
import dev.a3stest.result.RunResult;
import dev.a3stest.result.Status;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The report of a distributed run.
 *
 * @param run gives its id, its times, the paths of its own reports, and its error
 * @param scenarios in order of id
 */
public record ReportData(
        PlanData plan,
        RunResult run,
        @Nullable String baselineRunId,
        List<ScenarioReport> scenarios,
        List<String> removedScenarios,
        List<Issue> issues)
        implements Json.Convertible {
    public ReportData {
        scenarios = List.copyOf(scenarios);
        removedScenarios = List.copyOf(removedScenarios);
        issues = List.copyOf(issues);
    }

    /** When a run ended, in the whole milliseconds that history keeps. */
    public static Instant endOf(RunResult run) {
        return Instant.ofEpochMilli(run.started().plus(run.duration()).toEpochMilli());
    }

    public String runId() {
        return run.runId();
    }

    public Instant finished() {
        return endOf(run);
    }

    private Counts counts() {
        return Counts.of(scenarios);
    }

    public RunStatus status() {
        Counts counts = counts();
        Status ending = Status.of(run.reportFailure());
        if (counts.cancelled() > 0 || ending == Status.CANCELLED) {
            return RunStatus.CANCELLED;
        } else if (counts.timedOut() > 0 || ending == Status.TIMED_OUT) {
            return RunStatus.TIMED_OUT;
        } else if (counts.infrastructureFailed() > 0 || run.reportFailure() != null) {
            return RunStatus.INFRASTRUCTURE_FAILED;
        }
        return counts.failed() > 0 ? RunStatus.FAILED : RunStatus.PASSED;
    }

    @Override
    public Json toJson() {
        Path html = run.htmlReportPath();
        return Json.object()
                .with("protocol", PlanData.PROTOCOL)
                .with("plan_id", plan.id())
                .with("plan_digest", plan.digest())
                .with("run_id", runId())
                .with("suite", plan.suite())
                .with("suite_digest", plan.suiteDigest())
                .with("started_at_ms", run.started().toEpochMilli())
                .with("finished_at_ms", finished().toEpochMilli())
                .with("status", status())
                .with("error", run.reportFailure())
                .with("run_report_path", run.reportPath().toString())
                .with("html_report_path", html == null ? null : html.toString())
                .with("baseline_run_id", baselineRunId)
                .with("counts", counts())
                .with("scenarios", scenarios)
                .with("removed_scenarios", removedScenarios)
                .with("shard_issues", issues)
                .with("history_record", RunRecord.jsonOf(this));
    }

    /**
     * Trouble with a worker.
     *
     * @param shard that worker's in the plan; null if it had none
     */
    public record Issue(
            @Nullable Integer shard, @Nullable String worker, String scenarioId, String code, String message)
            implements Json.Convertible {
        @Override
        public Json toJson() {
            return Json.object()
                    .with("shard_index", shard)
                    .with("worker_instance", worker)
                    .with("scenario_id", scenarioId)
                    .with("code", code)
                    .with("message", message);
        }
    }
}

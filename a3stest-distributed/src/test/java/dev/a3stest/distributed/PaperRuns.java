package dev.a3stest.distributed;

import static dev.a3stest.testing.TestFiles.write;

import dev.a3stest.distributed.internal.analysis.Analysis;
import dev.a3stest.distributed.internal.analysis.Attempted;
import dev.a3stest.distributed.internal.analysis.WorkerIssue;
import dev.a3stest.distributed.internal.config.ConfigData;
import dev.a3stest.distributed.internal.history.History;
import dev.a3stest.distributed.internal.history.Outcome;
import dev.a3stest.distributed.internal.history.ReportData;
import dev.a3stest.distributed.internal.plan.PlanData;
import dev.a3stest.distributed.internal.plan.WorkerInfo;
import dev.a3stest.distributed.internal.planner.Planner;
import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import dev.a3stest.result.RunResult;
import dev.a3stest.result.ScenarioResult;
import dev.a3stest.result.Status;
import dev.a3stest.result.StepResult;
import dev.a3stest.result.TestCase;
import dev.a3stest.suite.Location;
import dev.a3stest.suite.Scenario;
import dev.a3stest.suite.Suite;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plans, judges and saves runs whose results are made up, with a real config and a real history. */
final class PaperRuns {
    static final String DIGEST = "sha256:" + "a".repeat(64);
    static final String OTHER_DIGEST = "sha256:" + "b".repeat(64);
    static final Duration TIMEOUT = Duration.ofMinutes(1);
    static final Failure MISMATCH = Failure.mismatch("rendered_text", "The total is wrong");
    static final Failure BROKEN = Failure.of("test.driver.web.browser_lost", Owner.DRIVER, "The browser is gone");
    static final Failure LOST = Failure.of(Attempted.INTERRUPTED, Owner.RUN, "Its worker went silent");

    final ConfigData config;
    /** The fingerprints of the scenarios that were edited. */
    final Map<String, String> edits = new HashMap<>();

    String suiteDigest = DIGEST;
    Instant now = Instant.ofEpochMilli(1_800_000_000_000L);
    List<WorkerInfo> workers = List.of(worker("w1", 2, "web", "tui"));
    List<WorkerIssue> issues = List.of();

    @Nullable
    Failure runError;

    List<String> notices = List.of();
    private int count;

    PaperRuns(Path folder, String settings) {
        config = DistributedConfig.load(write(
                        folder.resolve("run.acl"),
                        "distributed_run \"ci\" {\nmanifest = \"s.acl\"\n" + settings + "\n}"))
                .data();
    }

    static String quarantine(String id, long expires) {
        return "quarantine \"%s\" {\nreason = \"r\"\nowner = \"o\"\nissue = \"i\"\nexpires_at_ms = %d\n}\n"
                .formatted(id, expires);
    }

    static WorkerInfo worker(String instance, int lanes, String... surfaces) {
        return new WorkerInfo(instance, List.of(surfaces), lanes, DIGEST, null, null);
    }

    static Scenario scenario(String id, String surface, Duration timeout) {
        return new Scenario(id, id, surface, timeout, List.of(), new Location("s.acl", 1, 1));
    }

    static Suite suite(List<Scenario> scenarios) {
        return new Suite("shop", 1, scenarios, "s.acl");
    }

    static Suite suite(String... ids) {
        return suite(Stream.of(ids).map(id -> scenario(id, "web", TIMEOUT)).toList());
    }

    static ScenarioResult result(
            String id, long millis, @Nullable Failure step, @Nullable Failure error, @Nullable Failure cleanup) {
        Duration time = Duration.ofMillis(millis);
        return new ScenarioResult(
                new TestCase("shop", id, id, "web", null, 1),
                Status.of(step).or(Status.of(error)).or(Status.of(cleanup)),
                time,
                error == null || step != null
                        ? List.of(new StepResult("s", "expect", Duration.ZERO, time, 1, null, step))
                        : List.of(),
                error,
                cleanup,
                List.of());
    }

    static Attempted ended(String id, Outcome outcome, long millis) {
        Failure error = switch (outcome) {
            case PASSED, TEST_FAILED -> null;
            case INFRASTRUCTURE_FAILED -> BROKEN;
            case TIMED_OUT -> Failure.run("timeout", "Too late");
            case CANCELLED -> Failure.run("cancelled", "Cancelled");
            case INTERRUPTED -> LOST;
        };
        return new Attempted(result(id, millis, outcome == Outcome.TEST_FAILED ? MISMATCH : null, error, null), "w1");
    }

    static Attempted passed(String id, long millis) {
        return ended(id, Outcome.PASSED, millis);
    }

    static Attempted failed(String id, long millis) {
        return ended(id, Outcome.TEST_FAILED, millis);
    }

    PlanData plan(Suite suite) {
        try (History history = History.read(config, now)) {
            return plan(suite, history);
        }
    }

    PlanData plan(Suite suite, History history) {
        return Planner.plan(
                config, suite, suiteDigest, it -> edits.getOrDefault(it.id(), DIGEST), history, workers, now);
    }

    long estimate(String id) {
        return plan(suite(id)).scenarios().get(0).estimate().toMillis();
    }

    /** The next run, ten seconds after the last: {@code run-1}, {@code run-2} and so on. */
    DistributedResult run(Attempted... results) {
        return runAs("run-" + ++count, results);
    }

    DistributedResult runAs(String runId, Attempted... results) {
        try (History history = History.lock(config, now)) {
            PlanData plan = plan(
                    suite(Stream.of(results).map(it -> it.result().test().id()).toArray(String[]::new)), history);
            RunResult run = runResult(runId, List.of(results));
            ReportData report = Analysis.of(config, plan, history, run, List.of(results), issues);
            Path file = history.save(report);
            notices = history.notices();
            now = now.plusSeconds(10);
            return new DistributedResult(report, run, file);
        }
    }

    RunResult runResult(String runId, List<Attempted> results) {
        List<ScenarioResult> scenarios = results.stream().map(Attempted::result).toList();
        return new RunResult(
                runId, scenarios, now, Duration.ofSeconds(2), Path.of("report.json"), Path.of("report.html"), runError);
    }

    Path stored(String path) {
        return config.historyRoot().resolve(path);
    }
}

package dev.a3stest.distributed.internal.analysis;

import static java.util.Objects.requireNonNull;

import dev.a3stest.distributed.internal.config.ConfigData;
import dev.a3stest.distributed.internal.history.Change;
import dev.a3stest.distributed.internal.history.Disposition;
import dev.a3stest.distributed.internal.history.Flake;
import dev.a3stest.distributed.internal.history.History;
import dev.a3stest.distributed.internal.history.Outcome;
import dev.a3stest.distributed.internal.history.Past;
import dev.a3stest.distributed.internal.history.ReportData;
import dev.a3stest.distributed.internal.history.ScenarioReport;
import dev.a3stest.distributed.internal.history.ScenarioReport.Interruption;
import dev.a3stest.distributed.internal.plan.PlanData;
import dev.a3stest.distributed.internal.plan.PlannedScenario;
import dev.a3stest.distributed.internal.plan.Quarantine;
import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import dev.a3stest.internal.acl.Wording;
import dev.a3stest.result.RunResult;
import dev.a3stest.result.ScenarioResult;
import dev.a3stest.result.StepResult;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a run's results into its report. */
public final class Analysis {
    private static final int IDS_LISTED = 5;

    private final int window;
    private final Past past;
    private final Set<String> quarantined;
    private final Map<String, List<WorkerIssue>> losses;

    private Analysis(ConfigData config, PlanData plan, Past past, List<WorkerIssue> issues) {
        this.window = config.historyWindow();
        this.past = past;
        // The plan's, not the config's: they were judged when the run began, which a resumed run must keep to.
        this.quarantined =
                plan.quarantines().stream().map(Quarantine::scenarioId).collect(Collectors.toSet());
        this.losses = issues.stream()
                .filter(it -> it.code().equals(Attempted.INTERRUPTED))
                .collect(Collectors.groupingBy(WorkerIssue::scenarioId));
    }

    /** Refuses, as {@code report_invalid}, results that are not exactly one for each scenario of the plan. */
    public static ReportData of(
            ConfigData config,
            PlanData plan,
            History history,
            RunResult run,
            List<Attempted> attempted,
            List<WorkerIssue> issues) {
        Map<String, Attempted> results = byId(plan, attempted);
        Past past = history.before(run, plan.suiteDigest(), results.keySet());
        Analysis analysis = new Analysis(config, plan, past, issues);
        List<ScenarioReport> scenarios = plan.scenarios().stream()
                .sorted(Comparator.comparing(PlannedScenario::id))
                .map(it -> analysis.scenario(it, requireNonNull(results.get(it.id()))))
                .toList();
        Map<String, Integer> shards = new HashMap<>();
        plan.shards().forEach(it -> shards.put(it.worker().instance(), it.index()));
        List<ReportData.Issue> reported = issues.stream()
                .map(it -> new ReportData.Issue(
                        shards.get(it.worker()), it.worker(), it.scenarioId(), it.code(), it.message()))
                .toList();
        return new ReportData(plan, run, past.baselineRunId().orElse(null), scenarios, past.removed(), reported);
    }

    /** A failure is the test's only if the product owns it and the cleanup was clean. */
    public static Outcome outcomeOf(ScenarioResult result) {
        Failure cause = causeOf(result);
        if (isInterrupted(result)) {
            return Outcome.INTERRUPTED;
        }
        return switch (result.status()) {
            case PASSED -> cause == null ? Outcome.PASSED : Outcome.INFRASTRUCTURE_FAILED;
            case FAILED ->
                cause != null && cause.owner() == Owner.PRODUCT && result.cleanupFailure() == null
                        ? Outcome.TEST_FAILED
                        : Outcome.INFRASTRUCTURE_FAILED;
            case SKIPPED -> Outcome.INFRASTRUCTURE_FAILED;
            case TIMED_OUT -> Outcome.TIMED_OUT;
            case CANCELLED -> Outcome.CANCELLED;
        };
    }

    private ScenarioReport scenario(PlannedScenario planned, Attempted attempted) {
        String id = planned.id();
        ScenarioResult result = attempted.result();
        Outcome outcome = outcomeOf(result);
        Failure cause = causeOf(result);
        boolean neverRan = !outcome.isVerdict()
                && attempted.worker() == null
                && result.steps().isEmpty();
        Optional<Past.Last> last = past.last(id);
        List<Outcome> observed = new ArrayList<>(past.outcomes(id, planned.fingerprint(), window - 1));
        observed.add(outcome);
        return new ScenarioReport(
                id,
                planned.fingerprint(),
                outcome,
                Disposition.of(outcome, quarantined.contains(id)),
                neverRan || result.duration().isNegative() ? Duration.ZERO : result.duration(),
                cause == null ? null : cause.code(),
                last.map(it -> Change.between(it.outcome(), outcome)).orElse(Change.NEW),
                last.map(Past.Last::runId).orElse(null),
                Flake.of(observed),
                attempted.worker(),
                interruptions(result));
    }

    private List<Interruption> interruptions(ScenarioResult result) {
        List<WorkerIssue> lost = losses.getOrDefault(result.test().id(), List.of());
        List<Interruption> found = new ArrayList<>();
        for (ScenarioResult attempt : result.earlierAttempts()) {
            if (isInterrupted(attempt)) {
                String worker =
                        found.size() < lost.size() ? lost.get(found.size()).worker() : null;
                found.add(new Interruption(
                        worker, requireNonNull(attempt.otherFailure()).message()));
            }
        }
        return found;
    }

    private static boolean isInterrupted(ScenarioResult attempt) {
        Failure error = attempt.otherFailure();
        return error != null && error.code().equals(Attempted.INTERRUPTED);
    }

    private static @Nullable Failure causeOf(ScenarioResult result) {
        return Stream.concat(
                        Stream.of(result.cleanupFailure(), result.otherFailure()),
                        result.steps().stream().map(StepResult::failure))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    private static Map<String, Attempted> byId(PlanData plan, List<Attempted> attempted) {
        Set<String> awaited =
                plan.scenarios().stream().map(PlannedScenario::id).collect(Collectors.toCollection(TreeSet::new));
        Map<String, Attempted> results = new HashMap<>();
        for (Attempted it : attempted) {
            String id = it.result().test().id();
            if (!awaited.remove(id)) {
                throw invalid(
                        Wording.quote(id) + (results.containsKey(id) ? " has two results" : " is not in the plan"));
            }
            results.put(id, it);
        }
        if (!awaited.isEmpty()) {
            throw invalid(
                    "there is none for " + awaited.stream().limit(IDS_LISTED).collect(Collectors.joining(", "))
                            + (awaited.size() > IDS_LISTED ? " and others" : ""));
        }
        return results;
    }

    private static A3sException invalid(String problem) {
        return Failure.of(
                        "test.distributed.report_invalid",
                        Owner.RUN,
                        "The results do not match the plan: " + problem + ". Start a new run")
                .exception();
    }
}

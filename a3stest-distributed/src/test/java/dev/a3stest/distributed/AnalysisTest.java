package dev.a3stest.distributed;

import static dev.a3stest.distributed.PaperRuns.MISMATCH;
import static dev.a3stest.distributed.PaperRuns.OTHER_DIGEST;
import static dev.a3stest.distributed.PaperRuns.ended;
import static dev.a3stest.distributed.PaperRuns.failed;
import static dev.a3stest.distributed.PaperRuns.passed;
import static dev.a3stest.distributed.PaperRuns.quarantine;
import static dev.a3stest.distributed.PaperRuns.result;
import static dev.a3stest.distributed.PaperRuns.suite;
import static dev.a3stest.testing.Failures.failureOf;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.distributed.DistributedResult.Entry;
import dev.a3stest.distributed.internal.analysis.Analysis;
import dev.a3stest.distributed.internal.analysis.Attempted;
import dev.a3stest.distributed.internal.history.Change;
import dev.a3stest.distributed.internal.history.Disposition;
import dev.a3stest.distributed.internal.history.History;
import dev.a3stest.distributed.internal.history.Outcome;
import dev.a3stest.distributed.internal.history.RunStatus;
import dev.a3stest.distributed.internal.plan.PlanData;
import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import dev.a3stest.internal.Digests;
import dev.a3stest.json.Json;
import dev.a3stest.result.Status;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AnalysisTest {
    private static final long LATER = 1_900_000_000_000L;
    private static final Failure MISSING = Failure.of("test.driver.web.target_not_found", Owner.PRODUCT, "No button");

    @TempDir
    Path folder;

    @Test
    void aMissingElementIsTheProductsAndAQuarantineCoversIt() {
        PaperRuns runs = new PaperRuns(folder, quarantine("a", LATER));
        DistributedResult result = runs.run(new Attempted(result("a", 5, MISSING, null, null), "w1"));

        assertThat(result.scenarios().get(0).disposition())
                .isEqualTo(DistributedResult.Disposition.QUARANTINED_FAILURE);
        assertThat(result.exitCode()).isZero();
        assertThat(result.run().status()).isEqualTo(Status.FAILED);
    }

    @Test
    void aQuarantineCoversNoBrokenCleanupAndNoMistakeInTheTest() {
        PaperRuns runs = new PaperRuns(folder, quarantine("a", LATER) + quarantine("b", LATER));
        DistributedResult result = runs.run(
                new Attempted(result("a", 5, MISMATCH, null, MISSING), "w1"),
                new Attempted(result("b", 5, Failure.spec("env_missing", "No such variable"), null, null), "w1"));

        assertThat(result.scenarios())
                .map(it -> it.outcome() + " " + it.disposition() + " "
                        + it.failureCode().orElseThrow())
                .containsExactly(
                        "INFRASTRUCTURE_FAILED REQUIRED test.driver.web.target_not_found",
                        "INFRASTRUCTURE_FAILED REQUIRED test.spec.env_missing");
        assertThat(result.exitCode()).isEqualTo(2);
    }

    @Test
    void aRunWithAnErrorOfItsOwnNeverPasses() {
        PaperRuns runs = new PaperRuns(folder, "");
        Map.of("write_failed", 2, "timeout", 124, "cancelled", 130).forEach((code, exit) -> {
            runs.runError = Failure.run(code, "Oh");
            assertThat(runs.run(passed("a", 5)).exitCode()).isEqualTo(exit);
        });
    }

    @Test
    void changesAreAgainstTheLastRunWhateverWasEdited() {
        PaperRuns runs = new PaperRuns(folder, "");
        runs.run(passed("back", 1));
        runs.run(passed("broke", 1), failed("fixed", 1), passed("gone", 1), passed("same", 1), passed("shaky", 1));
        runs.suiteDigest = OTHER_DIGEST;
        runs.edits.put("fixed", OTHER_DIGEST);
        DistributedResult result = runs.run(
                ended("shaky", Outcome.TIMED_OUT, 9),
                passed("same", 1),
                failed("broke", 1),
                passed("fixed", 1),
                passed("back", 1));

        assertThat(result.scenarios())
                .map(it -> it.id() + " " + it.change() + (it.isFlaky() ? " flaky" : ""))
                .containsExactly(
                        "back NEW",
                        "broke REGRESSION flaky",
                        "fixed FIXED",
                        "same UNCHANGED",
                        "shaky INFRASTRUCTURE_CHANGE");
        assertThat(result.baselineRunId()).contains("run-2");
        assertThat(result.removedScenarios()).containsExactly("gone");
    }

    @Test
    void aRunThatWasCutShortHidesNoRegressionAndNoFix() {
        PaperRuns runs = new PaperRuns(folder, "");
        runs.run(passed("a", 10), failed("b", 10), passed("slow", 10));
        runs.run(ended("a", Outcome.CANCELLED, 3), ended("b", Outcome.CANCELLED, 0), passed("slow", 10));
        runs.run(neverRan("a"), neverRan("b"), neverRan("c"), ended("slow", Outcome.TIMED_OUT, 500));
        DistributedResult result = runs.run(failed("a", 10), passed("b", 10), passed("c", 10), passed("slow", 10));

        assertThat(result.scenarios())
                .map(it -> it.change() + " since "
                        + it.toJson().get("compared_run_id").asString())
                .containsExactly(
                        "REGRESSION since run-1", "FIXED since run-1",
                        "INFRASTRUCTURE_CHANGE since run-3", "INFRASTRUCTURE_CHANGE since run-3");
        assertThat(result.baselineRunId()).contains("run-3");
    }

    @Test
    void resultsMustBeExactlyThoseOfThePlan() {
        PaperRuns runs = new PaperRuns(folder, "");
        PlanData plan = runs.plan(suite("a", "b"));
        Attempted a = passed("a", 1);
        Attempted b = passed("b", 1);

        Map.of(
                        "there is none for b",
                        List.of(a),
                        "\"a\" has two",
                        List.of(a, b, a),
                        "\"c\" is not in",
                        List.of(a, b, passed("c", 1)))
                .forEach((problem, results) -> assertThat(failureOf(() -> Analysis.of(
                                        runs.config,
                                        plan,
                                        History.read(runs.config, runs.now),
                                        runs.runResult("r", results),
                                        results,
                                        List.of()))
                                .toString())
                        .contains("test.distributed.report_invalid", problem));
    }

    @Test
    void anySeriesOfRunsIsCountedAndJudgedByTheRules() {
        for (int seed = 0; seed < 6; seed++) {
            Random random = new Random(seed);
            int window = 1 + seed;
            PaperRuns runs = new PaperRuns(
                    folder.resolve("s" + seed), "history_window = " + window + "\n" + quarantine("q", LATER));
            Map<String, List<Outcome>> sinceEdit = new HashMap<>();
            for (int run = 0; run < 10; run++) {
                if (random.nextInt(4) == 0) {
                    runs.edits.put("a", "edit " + run);
                    runs.suiteDigest = Digests.of(new byte[run]);
                    sinceEdit.remove("a");
                }
                Map<String, Outcome> outcomes = new TreeMap<>();
                Stream.of("a", "b", "q").forEach(id -> outcomes.put(id, anyOutcome(random)));
                DistributedResult result = runs.run(outcomes.entrySet().stream()
                        .map(it -> ended(it.getKey(), it.getValue(), 5))
                        .toArray(Attempted[]::new));

                assertThat(result.exitCode()).as("seed %d: %s", seed, outcomes).isEqualTo(exitCodeOf(outcomes));
                assertThat(result.toJson().get("counts").asObject().fields().values().stream()
                                .mapToInt(Json::asInt)
                                .sum())
                        .isEqualTo(3);
                for (Entry entry : result.scenarios()) {
                    List<Outcome> all = sinceEdit.computeIfAbsent(entry.id(), id -> new ArrayList<>());
                    all.add(0, requireNonNull(outcomes.get(entry.id())));
                    List<Outcome> seen = all.subList(0, Math.min(window, all.size()));
                    assertThat(List.of(
                                    entry.outcome().name(),
                                    entry.observations(),
                                    entry.observedFailures(),
                                    entry.isFlaky()))
                            .as("seed %d, run %d", seed, run)
                            .isEqualTo(List.of(
                                    all.get(0).name(),
                                    seen.size(),
                                    Collections.frequency(seen, Outcome.TEST_FAILED),
                                    seen.contains(Outcome.PASSED) && seen.contains(Outcome.TEST_FAILED)));
                }
            }
        }
    }

    @Test
    void thePublicEnumsNameEveryInternalValue() {
        assertThat(Json.of(List.of(DistributedResult.Status.values()))).isEqualTo(Json.of(List.of(RunStatus.values())));
        assertThat(Json.of(List.of(DistributedResult.Outcome.values()))).isEqualTo(Json.of(List.of(Outcome.values())));
        assertThat(Json.of(List.of(DistributedResult.Change.values()))).isEqualTo(Json.of(List.of(Change.values())));
        assertThat(Json.of(List.of(DistributedResult.Disposition.values())))
                .isEqualTo(Json.of(List.of(Disposition.values())));
    }

    /** Mostly verdicts, so that some runs pass. */
    private static Outcome anyOutcome(Random random) {
        List<Outcome> choices =
                random.nextInt(3) == 0 ? List.of(Outcome.values()) : List.of(Outcome.PASSED, Outcome.TEST_FAILED);
        return choices.get(random.nextInt(choices.size()));
    }

    private static Attempted neverRan(String id) {
        return new Attempted(ended(id, Outcome.TIMED_OUT, 600_000).result(), null);
    }

    private static int exitCodeOf(Map<String, Outcome> outcomes) {
        if (outcomes.containsValue(Outcome.CANCELLED)) {
            return 130;
        } else if (outcomes.containsValue(Outcome.TIMED_OUT)) {
            return 124;
        } else if (outcomes.containsValue(Outcome.INFRASTRUCTURE_FAILED)
                || outcomes.containsValue(Outcome.INTERRUPTED)) {
            return 2;
        }
        return outcomes.get("a") == Outcome.TEST_FAILED || outcomes.get("b") == Outcome.TEST_FAILED ? 1 : 0;
    }
}

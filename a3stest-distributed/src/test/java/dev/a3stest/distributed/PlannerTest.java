package dev.a3stest.distributed;

import static dev.a3stest.distributed.PaperRuns.DIGEST;
import static dev.a3stest.distributed.PaperRuns.OTHER_DIGEST;
import static dev.a3stest.distributed.PaperRuns.TIMEOUT;
import static dev.a3stest.distributed.PaperRuns.ended;
import static dev.a3stest.distributed.PaperRuns.failed;
import static dev.a3stest.distributed.PaperRuns.passed;
import static dev.a3stest.distributed.PaperRuns.quarantine;
import static dev.a3stest.distributed.PaperRuns.scenario;
import static dev.a3stest.distributed.PaperRuns.suite;
import static dev.a3stest.distributed.PaperRuns.worker;
import static dev.a3stest.testing.Failures.failureOf;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.distributed.internal.history.Outcome;
import dev.a3stest.distributed.internal.plan.Pin;
import dev.a3stest.distributed.internal.plan.PlanData;
import dev.a3stest.distributed.internal.plan.PlannedScenario;
import dev.a3stest.distributed.internal.plan.Shard;
import dev.a3stest.distributed.internal.plan.WorkerInfo;
import dev.a3stest.internal.Digests;
import dev.a3stest.internal.codec.JsonParser;
import dev.a3stest.json.Json;
import dev.a3stest.suite.Scenario;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlannerTest {
    @TempDir
    Path folder;

    @Test
    void theEstimateIsTheMedianOfTheNewestTwentyVerdicts() {
        PaperRuns runs = new PaperRuns(folder, "");
        assertThat(runs.estimate("a")).isEqualTo(TIMEOUT.toMillis());
        runs.run(passed("a", 100));
        runs.run(failed("a", 205));
        runs.run(passed("a", 0));
        for (Outcome outcome :
                List.of(Outcome.CANCELLED, Outcome.TIMED_OUT, Outcome.INTERRUPTED, Outcome.INFRASTRUCTURE_FAILED)) {
            runs.run(ended("a", outcome, 9000));
        }
        assertThat(runs.estimate("a")).isEqualTo(152);

        IntStream.rangeClosed(1, 20).forEach(it -> runs.run(passed("a", it * 2L)));
        assertThat(runs.estimate("a")).isEqualTo(21);
    }

    @Test
    void anEditKeepsEveryEstimateUntilTheEditedScenarioHasItsOwn() {
        PaperRuns runs = new PaperRuns(folder, "");
        runs.run(passed("a", 100), passed("b", 300));
        runs.run(passed("a", 100), passed("b", 300));
        runs.suiteDigest = OTHER_DIGEST;
        runs.edits.put("a", OTHER_DIGEST);
        assertThat(List.of(runs.estimate("a"), runs.estimate("b"))).containsExactly(100L, 300L);

        runs.run(passed("a", 900), passed("b", 900));
        assertThat(List.of(runs.estimate("a"), runs.estimate("b"))).containsExactly(900L, 300L);
    }

    @Test
    void theScarcestSurfaceIsPredictedFirstButTheLongestScenarioIsSentFirst() {
        PaperRuns runs = new PaperRuns(folder, quarantine("t", 1_900_000_000_000L));
        runs.workers = List.of(worker("b", 1, "web"), worker("a", 1, "web", "tui"), worker("idle", 1, "gui"));
        PlanData data = runs.plan(suite(List.of(
                scenario("t", "tui", Duration.ofSeconds(4)),
                scenario("y", "web", Duration.ofSeconds(5)),
                scenario("x", "web", Duration.ofSeconds(5)))));
        Plan plan = new Plan(data);

        assertThat(plan.scenarios())
                .map(it -> it.id() + it.eligibleWorkers() + it.isQuarantined())
                .containsExactly("x[a, b]false", "y[a, b]false", "t[a]true");
        assertThat(data.shards())
                .map(it -> it.worker().instance() + it.scenarioIds())
                .containsExactly("a[t, y]", "b[x]");
        assertThat(plan.predictedDuration()).isEqualTo(Duration.ofSeconds(9));
        assertThat(plan.workers()).containsExactly("a", "b");
    }

    @Test
    void anyPlanHasEachScenarioOnceOnAWorkerThatCanRunItWhateverTheOrderOfItsInputs() {
        PaperRuns runs = new PaperRuns(folder, "");
        for (int seed = 0; seed < 40; seed++) {
            Random random = new Random(seed);
            List<WorkerInfo> workers = new ArrayList<>(List.of(worker("both", 1 + random.nextInt(3), "web", "tui")));
            IntStream.range(0, random.nextInt(5))
                    .forEach(it ->
                            workers.add(worker("w" + it, 1 + random.nextInt(4), random.nextBoolean() ? "web" : "tui")));
            Map<String, Scenario> scenarios = new HashMap<>();
            IntStream.rangeClosed(0, random.nextInt(25))
                    .forEach(it -> scenarios.put(
                            "s" + it,
                            scenario(
                                    "s" + it,
                                    random.nextBoolean() ? "web" : "tui",
                                    Duration.ofSeconds(1 + random.nextInt(6)))));
            List<Scenario> order = new ArrayList<>(scenarios.values());
            runs.workers = workers;
            PlanData plan = runs.plan(suite(order));

            assertThat(plan.scenarios())
                    .as("seed %d", seed)
                    .isSortedAccordingTo(Comparator.comparing(
                                    (PlannedScenario it) -> it.estimate().negated())
                            .thenComparing(PlannedScenario::id));
            assertThat(plan.shards().stream().flatMap(it -> it.scenarioIds().stream()))
                    .as("seed %d", seed)
                    .containsExactlyInAnyOrderElementsOf(scenarios.keySet());
            for (Shard shard : plan.shards()) {
                WorkerInfo worker = workers.stream()
                        .filter(it -> it.instance().equals(shard.worker().instance()))
                        .findFirst()
                        .orElseThrow();
                List<Scenario> own =
                        shard.scenarioIds().stream().map(scenarios::get).toList();
                var times =
                        own.stream().mapToLong(it -> it.timeout().toMillis()).summaryStatistics();
                long even = times.getSum() / worker.maxParallelScenarios();
                assertThat(own)
                        .as("seed %d", seed)
                        .allMatch(it -> worker.surfaces().contains(it.surface()));
                assertThat(shard.predicted().toMillis())
                        .as("seed %d", seed)
                        .isBetween(Math.max(even, times.getMax()), even + times.getMax());
            }
            Collections.shuffle(order, random);
            Collections.shuffle(workers, random);
            workers.add(workers.get(0));
            assertThat(runs.plan(suite(order)).digest()).as("seed %d", seed).isEqualTo(plan.digest());
            assertThat(PlanData.fromJson(JsonParser.parse(plan.toJson().pretty()))
                            .scenarios())
                    .isEqualTo(plan.scenarios());
        }
    }

    @Test
    void aSurfaceWithoutAWorkerSaysWhyEachIsOfNoUse() {
        PaperRuns runs = new PaperRuns(folder, """
                worker "pinned" {
                  image_digest = "%s"
                  max_parallel_scenarios = 2
                }
                worker "terminal" {}
                worker "absent" {}
                """.formatted(DIGEST));
        runs.workers = List.of(worker("terminal", 1, "tui"), worker("stranger", 1, "web"), worker("pinned", 1, "web"));

        assertThat(failureOf(() -> runs.plan(suite("a")))).hasToString("""
                [test.distributed.worker_unavailable] No worker can run the web scenarios. Start one with \
                "a3s-test worker serve", on the same Temporal server, namespace and pool, or change the config's worker blocks.
                  "pinned" serves web, but it has no image_digest, and the config pins %s; \
                its max_parallel_scenarios is 1, and the config asks for 2
                  "stranger" serves web, but no worker block of the config names it
                  "terminal" serves tui
                  "absent" is in the config, and was not seen""".formatted(DIGEST));

        runs.workers = List.of(
                worker("stranger", 9, "web"), new WorkerInfo("pinned", List.of("web"), 3, DIGEST, DIGEST, null));
        assertThat(new Plan(runs.plan(suite("a"))).workers()).containsExactly("pinned");
    }

    @Test
    void eachPinnedDigestMustMatch() {
        List<Pin> pins = List.of(new Pin("w", DIGEST, DIGEST, DIGEST, 1));

        assertThat(Pin.refusal(pins, new WorkerInfo("w", List.of(), 1, DIGEST, DIGEST, DIGEST)))
                .isEmpty();
        assertThat(Pin.refusal(pins, new WorkerInfo("w", List.of(), 1, OTHER_DIGEST, OTHER_DIGEST, OTHER_DIGEST))
                        .orElseThrow())
                .contains("its image_digest is", "its inventory_digest is", "its host_permission_digest is");
    }

    @Test
    void aQuarantineNeedsItsScenarioAndTime() {
        PaperRuns runs = new PaperRuns(
                folder,
                quarantine("chekout", 1_900_000_000_000L)
                        + quarantine("cart", 1_800_000_000_000L)
                        + quarantine("search", 1_900_000_000)
                        + quarantine("login", 1_800_000_000_001L));

        assertThat(failureOf(() -> runs.plan(suite("checkout", "cart", "search", "login")))
                        .message()
                        .lines())
                .map(it -> it.replaceAll(".*run\\.acl:", ""))
                .containsExactly(
                        "The config was refused for 3 errors:",
                        "3:1: [test.distributed.quarantine_target_missing] The suite has no scenario \"chekout\". Did you mean checkout?",
                        "9:1: [test.distributed.quarantine_expired] The quarantine of \"cart\" (owner \"o\", issue \"i\") expired at"
                                + " 2027-01-15T08:00:00Z. Remove it, or give it a later expires_at_ms",
                        "15:1: [test.distributed.quarantine_expired] The quarantine of \"search\" (owner \"o\", issue \"i\") expired at"
                                + " 1970-01-22T23:46:40Z. expires_at_ms counts milliseconds since 1970, not seconds");
    }

    @Test
    void theLargestPlanGrowsWithScenariosPlusWorkersAndOneMoreIsRefused() {
        PaperRuns runs = new PaperRuns(folder, "");
        runs.workers = IntStream.range(0, 200)
                .mapToObj(it -> worker("worker-" + it, 1, "web"))
                .toList();
        String[] ids = IntStream.range(0, 4097).mapToObj(it -> "s" + it).toArray(String[]::new);
        PlanData plan = runs.plan(suite(Arrays.copyOf(ids, 4096)));

        assertThat(plan.predicted()).isEqualTo(TIMEOUT.multipliedBy(21));
        assertThat(plan.toJson().toString().length()).isLessThan(1 << 20);
        assertThat(failureOf(() -> runs.plan(suite(ids))).code()).isEqualTo("test.distributed.plan_invalid");
    }

    @Test
    void aPlanThatWasChangedIsRefused() {
        Json.Obj plan = new PaperRuns(folder, "").plan(suite("a")).toJson().asObject();
        Json.Obj empty = plan.with("scenarios", List.of()).with("plan_digest", "");

        assertThat(failureOf(() -> PlanData.fromJson(plan.with("suite", "other")))
                        .code())
                .isEqualTo("test.distributed.plan_digest_mismatch");
        for (Json wrong : List.of(
                Json.none(),
                plan.with("protocol", "a3s.test.distributed-run/1"),
                empty.with("plan_digest", Digests.of(empty.toString().getBytes(UTF_8))))) {
            assertThat(failureOf(() -> PlanData.fromJson(wrong)).code()).isEqualTo("test.distributed.plan_invalid");
        }
    }
}

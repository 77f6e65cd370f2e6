package dev.a3stest.distributed;

import static dev.a3stest.testing.Failures.failureOf;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.InstanceOfAssertFactories.FILE;

import dev.a3stest.distributed.DistributedResult.Entry;
import dev.a3stest.distributed.DistributedResult.Outcome;
import dev.a3stest.distributed.Rehearsal.Running;
import dev.a3stest.distributed.internal.temporal.Assignment;
import dev.a3stest.distributed.internal.temporal.Connection;
import dev.a3stest.internal.artifact.Disk;
import dev.a3stest.result.ScenarioResult;
import dev.a3stest.result.TestCase;
import dev.a3stest.run.RunListener;
import dev.a3stest.testing.Tools;
import io.temporal.api.history.v1.HistoryEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** Dispatch on a real Temporal. Killed processes and real surfaces are in the command's tests. */
@Execution(ExecutionMode.CONCURRENT)
class CoordinatorTest {
    private static LocalCluster server;

    @TempDir
    Path folder;

    private Rehearsal pool;

    @BeforeAll
    static void startTemporal(@TempDir Path home) {
        Tools.temporal();
        server = LocalCluster.start(home, System.getenv());
    }

    @AfterAll
    static void stopTemporal() {
        if (server != null) {
            server.close();
        }
    }

    @BeforeEach
    void openPool() {
        pool = new Rehearsal(server.cluster(), folder);
    }

    @AfterEach
    void closePool() {
        pool.close();
    }

    @Test
    void theLongestScenarioIsQueuedFirstAndTheReportIsInTheSuitesOrder() {
        pool.worker("only");
        Coordinator coordinator = pool.coordinator("", "tui:z", "tui:m", "tui:a");

        DistributedResult result = coordinator.run();

        assertThat(queued(result.runId())).containsExactly("z", "m", "a");
        assertThat(result.exitCode()).isZero();
        assertThat(result.run().scenarios()).extracting(it -> it.test().id()).containsExactly("z", "m", "a");
        assertThat(result.run().reportPath().resolveSibling("m/m.png")).hasContent("picture");
    }

    @Test
    void aWorkerThatJoinsLateTakesAllThatASlowOneHasNotBegun() throws Exception {
        pool.worker("slow");
        pool.hold("long");
        Running run = Running.start(pool.coordinator("", "tui:long", "tui:b", "tui:c", "tui:d"));
        assertThat(pool.nextBegun()).isEqualTo("long@slow");

        pool.worker("late");

        assertThat(List.of(pool.nextReported(), pool.nextReported(), pool.nextReported()))
                .containsExactlyInAnyOrder("b", "c", "d");
        pool.letGo("long");
        assertThat(run.await().scenarios())
                .extracting(it -> it.worker().orElseThrow())
                .containsExactly("late", "late", "late", "slow");
    }

    @Test
    void aWorkersSurfacesShareItsLanes() throws Exception {
        pool.worker("both", pool.cluster, it -> it.surfaces(Set.of("tui", "web")));
        pool.hold("t1");
        pool.hold("w1");
        Running run = Running.start(pool.coordinator("", "tui:t1", "web:w1", "tui:t2", "web:w2"));

        pool.letGo(pool.nextBegun().split("@", 2)[0]);
        pool.letGo("t1");
        pool.letGo("w1");

        assertThat(run.await().scenarios())
                .extracting(Entry::outcome, Entry::interruptedAttempts)
                .containsOnly(tuple(Outcome.PASSED, 0));
        assertThat(pool.mostAtOnce).hasValue(1);
    }

    @Test
    void aStoppedWorkersScenarioRunsAgainAndIsNotFlaky() throws Exception {
        Worker leaving = pool.worker("leaving");
        pool.hold("a");
        Running run = Running.start(pool.coordinator("", "tui:a"));
        pool.nextBegun();

        leaving.close();
        pool.letGo("a");
        pool.worker("staying");

        ScenarioResult result = run.await().run().scenarios().get(0);
        assertThat(result.failures()).isEmpty();
        assertThat(result.isFlaky()).isFalse();
        assertThat(result.earlierAttempts())
                .extracting(it -> it.otherFailure().message())
                .containsExactly("The worker leaving was stopped at or after the step shot");
        assertThat(pool.allReported()).containsExactly("a");
    }

    @Test
    void aScenarioThatLosesThreeWorkersIsGivenUp() throws Exception {
        pool.hold("a");
        Worker worker = pool.worker("w0");
        Running run = Running.start(pool.coordinator("", "tui:a"));
        for (int lost = 1; lost <= 3; lost++) {
            pool.nextBegun();
            worker.close();
            worker = pool.worker("w" + lost);
        }

        DistributedResult result = run.await();

        assertThat(result.scenarios())
                .extracting(Entry::outcome, Entry::interruptedAttempts)
                .containsExactly(tuple(Outcome.INTERRUPTED, 3));
        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(pool.allBegun()).isEmpty();
    }

    @Test
    void onlyPinnedWorkersRunScenariosAndAnAbsentOneStopsNothing() {
        String image = "sha256:" + "a".repeat(64);
        pool.worker("stranger");
        pool.worker("other-image", pool.cluster, it -> it.imageDigest("sha256:" + "b".repeat(64)));
        pool.worker("trusted", pool.cluster, it -> it.imageDigest(image));
        String pin = "worker \"%s\" { image_digest = \"" + image + "\" }\n";
        String pins = pin.formatted("trusted") + pin.formatted("other-image") + pin.formatted("absent");

        DistributedResult result = pool.coordinator(pins, scenarios(6)).run();

        assertThat(result.scenarios())
                .extracting(Entry::outcome, Entry::worker, Entry::interruptedAttempts)
                .containsOnly(tuple(Outcome.PASSED, Optional.of("trusted"), 0));
    }

    @Test
    void aWorkerWithAnotherStoreFailsNothingAndAloneIsNamedAsTheCause() {
        Cluster astray = Cluster.of(
                        pool.cluster.address(), folder.resolve("elsewhere").toString())
                .withPool(pool.cluster.pool());
        pool.worker("astray", astray, it -> it.surfaces(Set.of("tui", "web")));
        pool.worker("right");

        DistributedResult result = pool.coordinator("worker_wait_ms = 0", "tui:a", "tui:b", "tui:c", "web:w")
                .run();

        assertThat(result.scenarios())
                .extracting(it -> it.failureCode().orElse("passed"))
                .containsExactly("passed", "passed", "passed", "test.distributed.worker_unavailable");
        assertThat(result.run().scenarios().get(3).otherFailure().message())
                .contains("astray cannot read this run's inputs", "right serves only tui");
    }

    @Test
    void aWorkerWhoseSurfaceBreaksFailsNothingAndServesAgainOnceItIsMended() {
        pool.worker("only");
        pool.broken.add("only");
        DistributedListener mender = new DistributedListener() {
            @Override
            public void notice(String message) {
                pool.broken.clear();
            }
        };

        DistributedResult result =
                pool.coordinator("", "tui:a", "tui:b").withListener(mender).run();

        assertThat(result.scenarios()).extracting(Entry::outcome).containsOnly(Outcome.PASSED);
        assertThat(result.run().scenarios().get(0).earlierAttempts())
                .singleElement()
                .matches(it -> it.otherFailure().message().contains("cannot open tui"));
    }

    @Test
    void aVerdictOutlastsItsWorkerAndAStoreThatIsAwayForAWhile() {
        CompletableFuture<ScenarioResult> stored = new CompletableFuture<>();
        Path store = folder.resolve("store");
        Path aside = folder.resolve("aside");
        Cluster cluster = Cluster.of(
                        pool.cluster.address(), store.resolve("mounted").toString())
                .withPool(pool.cluster.pool());
        Worker only = pool.worker(
                "only",
                cluster,
                it -> it.listener(new RunListener() {
                    @Override
                    public void scenarioFinished(ScenarioResult result) {
                        stored.complete(result);
                    }
                }));
        DistributedListener saboteur = new DistributedListener() {
            @Override
            public void runStarted(String runId, Plan plan) {
                stored.orTimeout(60, SECONDS).join();
                only.close();
                assertThat(store.toFile().renameTo(aside.toFile())).isTrue();
                Disk.write(store, "not a folder");
            }

            @Override
            public void notice(String message) {
                if (store.toFile().delete()) {
                    assertThat(aside.toFile().renameTo(store.toFile())).isTrue();
                }
            }
        };

        DistributedResult result = pool.coordinator("", "tui:a")
                .withCluster(cluster)
                .withListener(saboteur)
                .run();

        assertThat(result.exitCode()).isZero();
        assertThat(aside).doesNotExist();
    }

    @Test
    void aListenerThatThrowsCancelsTheRunWhichIsStillReported() {
        pool.worker("only");
        pool.hold("a");
        Coordinator coordinator = pool.coordinator("", "tui:a").withListener(new DistributedListener() {
            @Override
            public void scenarioStarted(TestCase test, String worker) {
                throw new IllegalStateException("The listener broke");
            }
        });

        assertThatThrownBy(coordinator::run).hasMessage("The listener broke");

        assertThat(Thread.interrupted()).isFalse();
        assertThat(folder.resolve(".a3s-test/distributed/play/reports").toFile().listFiles())
                .singleElement(FILE)
                .content()
                .containsPattern("\"status\": ?\"cancelled\"");
    }

    @Test
    void theDeadlineStopsWhatRunsAndWhatWaits() {
        pool.worker("only");
        pool.hold("endless");

        DistributedResult result = pool.coordinator("job_timeout_ms = 1500", "tui:endless", "tui:never")
                .run();

        assertThat(result.scenarios()).extracting(Entry::outcome).containsOnly(Outcome.TIMED_OUT);
        assertThat(result.exitCode()).isEqualTo(124);
        assertThat(pool.allBegun()).doesNotContain("never@only");
    }

    @Test
    void aRunThatHasLostEveryWorkerEndsAndSaysSo() throws Exception {
        Worker only = pool.worker("only");
        pool.hold("a");
        Running run = Running.start(pool.coordinator("worker_wait_ms = 0", "tui:a", "tui:b"));
        pool.nextBegun();

        only.close();

        assertThat(run.await().scenarios())
                .extracting(it -> it.failureCode().orElseThrow(), Entry::interruptedAttempts)
                .containsExactly(
                        tuple("test.distributed.worker_unavailable", 1),
                        tuple("test.distributed.worker_unavailable", 0));
    }

    @Test
    void aRunWithNoWorkerLeftCanStillBeCancelled() throws Exception {
        Worker only = pool.worker("only");
        pool.hold("a");
        Running run = Running.start(pool.coordinator("worker_wait_ms = 600000", "tui:a"));
        pool.nextBegun();
        only.close();

        run.thread().interrupt();

        assertThat(run.await().exitCode()).isEqualTo(130);
        assertThat(run.await().reportPath()).content().contains("\"cancelled\"");
    }

    @Test
    void aFinishedRunIsResumedAsItWasThoughItsSuiteHasChanged() {
        pool.worker("only");
        DistributedResult first = pool.coordinator("", "tui:a", "tui:b").run();

        DistributedResult again = pool.coordinator("", "tui:other").resume(first.runId());

        assertThat(again.scenarios())
                .extracting(Entry::id, Entry::outcome)
                .containsExactly(tuple("a", Outcome.PASSED), tuple("b", Outcome.PASSED));
        assertThat(again.baselineRunId()).isEmpty();
        assertThat(pool.allBegun()).hasSize(2);
        assertThat(pool.notices).anyMatch(it -> it.startsWith("The suite has changed"));
    }

    @Test
    void whatIsNotThereIsNamed() {
        Coordinator coordinator = pool.coordinator("worker_wait_ms = 0", "tui:a");

        assertThat(failureOf(coordinator::run).code()).isEqualTo("test.distributed.worker_unavailable");
        assertThat(failureOf(() -> coordinator.resume("no-such-run")).code())
                .isEqualTo("test.distributed.run_not_found");
        assertThat(failureOf(coordinator.withCluster(pool.cluster.withNamespace("nowhere"))::plan)
                        .code())
                .isEqualTo("test.distributed.namespace_not_found");
    }

    private static List<String> queued(String runId) {
        try (Connection temporal = Connection.open(server.cluster().address(), "default", "test", Map.of())) {
            return temporal.client()
                    .streamHistory("a3stest-" + runId)
                    .filter(HistoryEvent::hasActivityTaskScheduledEventAttributes)
                    .map(it -> Connection.read(
                            it.getActivityTaskScheduledEventAttributes().getInput(), Assignment.class))
                    .map(Assignment::scenarioId)
                    .toList();
        }
    }

    private static String[] scenarios(int count) {
        return IntStream.range(0, count).mapToObj(i -> "tui:s" + i).toArray(String[]::new);
    }
}

package dev.a3stest.agent;

import static dev.a3stest.agent.ReviewedShop.each;
import static dev.a3stest.testing.Eventually.await;
import static dev.a3stest.testing.Failures.failureOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.action.Action;
import dev.a3stest.failure.Failure;
import dev.a3stest.json.Json;
import dev.a3stest.repair.Pickup;
import dev.a3stest.repair.Repair;
import dev.a3stest.repair.RepairRequest;
import dev.a3stest.repair.RepairStatus;
import dev.a3stest.repair.RepairWatchOptions;
import dev.a3stest.session.Drivers;
import dev.a3stest.spi.DriverFault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Watching and claiming beside a session's turns, and what the session's end does to them. */
@Timeout(60)
class RepairsTest {
    private static final RepairWatchOptions PATIENT =
            RepairWatchOptions.defaults().withTimeout(Duration.ofHours(1)).withBatchWindow(Duration.ZERO);

    private final ReviewedShop page = new ReviewedShop();
    private Workspace workspace;

    @BeforeEach
    void open(@TempDir Path folder) {
        workspace = Workspace.at(folder, Drivers.of(page));
    }

    @AfterEach
    void close() {
        workspace.close();
    }

    @Test
    void aWatchLetsTurnsPassAndWakesForWhatItHasNotSeen() throws Exception {
        AgentSession session = start("s");
        Repairs repairs = session.repairs();
        List<Repair> seen = repairs.submit(List.of(page.finding("f1")));
        assertThat(repairs.watch(PATIENT).repairs()).extracting(Repair::id).containsExactly("f1");

        Future<Pickup> watch = waiting(() -> repairs.watch(PATIENT.skipping(seen)));
        assertThat(session.act(Shop.CLICK).failure()).isEmpty();
        page.personSends("repairs", page.finding("f2"));

        assertThat(watch.get().repairs()).singleElement().satisfies(it -> {
            assertThat(it.id()).isEqualTo("f2");
            assertThat(it.beforeEvidence()).isPresent();
        });
        assertThat(repairs.watch(PATIENT.withLimit(1)).repairs()).hasSize(1);
        assertThat(failureOf(() -> repairs.watch(PATIENT.withLimit(51))).code())
                .isEqualTo("test.session.repair_invalid");
    }

    @Test
    void mailIsStoredWhileATurnHoldsTheSession() throws Exception {
        AgentSession session = start("s");
        Semaphore clicking = new Semaphore(0);
        Semaphore release = new Semaphore(0);
        page.reaction = action -> {
            if (action instanceof Action.Click) {
                clicking.release();
                release.acquireUninterruptibly();
            }
        };
        FutureTask<Turn> turn = new FutureTask<>(() -> session.act(Shop.CLICK));
        new Thread(turn).start();
        clicking.acquire();
        try {
            for (String id : List.of("f1", "f2")) {
                page.personSends("repairs", page.finding(id));
                await(() -> each(workspace.repairInbox(20, false).get("items"), "finding_id")
                        .contains(id));
            }
        } finally {
            release.release();
        }

        assertThat(turn.get().failure()).isEmpty();
        page.awaitStatuses("queued", "queued");
    }

    @Test
    void aWatchTakesBackAClaimWhoseLeaseRunsOut() {
        Repairs repairs = start("s").repairs();
        repairs.submit(List.of(page.finding("f1")));
        repairs.claim("f1", RepairRequest.of("claim"));
        repairs.renew("f1", of("shorten").withLease(Duration.ofMillis(100)));

        Repair back = repairs.watch(PATIENT).repairs().get(0);

        assertThat(back.attemptId()).isEmpty();
        assertThat(back.beforeEvidence().orElseThrow().get("screenshot").toString())
                .contains("queued-" + back.sequence());
    }

    @Test
    void aClaimSaysWhyThePageCannotBeRecordedAndMayBeMadeAgain() {
        Repairs repairs = start("s").repairs();
        page.reaction = action -> {
            throw DriverFault.COMMAND_FAILED.on("web", "The page hangs").exception();
        };
        repairs.submit(List.of(page.finding("f1")));

        assertThat(repairs.watch(PATIENT).repairs().get(0).beforeEvidence()).isEmpty();
        Failure refusal = failureOf(() -> repairs.claim("f1", RepairRequest.of("claim")));
        assertThat(refusal.code()).isEqualTo("test.session.repair_evidence_missing");
        assertThat(refusal.message()).contains("The page hangs");

        page.reaction = action -> {};
        assertThat(repairs.claim("f1", RepairRequest.of("claim")).status()).isEqualTo(RepairStatus.CLAIMED);
    }

    @Test
    void aWatchAndALeaseKeepASessionFromIdlingOutAndAPagesScriptDoesNot() throws Exception {
        Duration idle = Duration.ofMillis(400);
        AgentSession session =
                workspace.start("s", Shop.GOAL, Launch.web(Shop.URL).withIdleTimeout(idle));
        Repairs repairs = session.repairs();

        assertThat(repairs.watch(PATIENT.withTimeout(idle.plusMillis(100))).repairs())
                .isEmpty();
        repairs.submit(List.of(page.finding("f1")));
        repairs.claim("f1", RepairRequest.of("claim"));
        // Idles out after the first session would have.
        workspace.start("later", Shop.GOAL, Launch.web(Shop.URL).withIdleTimeout(idle.plusMillis(1)));
        await(() -> {
            page.scriptSends("dismissed", "anything");
            return workspace.show("later").get("ended_by").toString().contains("idle");
        });

        assertThat(session.status()).isEqualTo(SessionStatus.ACTIVE);
    }

    @Test
    void theEndOfASessionEndsItsWatchAndItsAttemptAndKeepsItsLastMail() throws Exception {
        AgentSession session = start("s");
        Repairs repairs = session.repairs();
        beginEditing(repairs);
        Future<Failure> watch =
                waiting(() -> failureOf(() -> repairs.watch(PATIENT.withBatchWindow(Duration.ofSeconds(5)))));

        page.personSends("repairs", page.finding("late"));
        assertThat(session.abort().cleanupFailure()).isEmpty();

        assertThat(watch.get().code()).isEqualTo("test.session.closed");
        assertThat(failureOf(() -> repairs.progress("f1", of("more"))).code()).isEqualTo("test.session.closed");
        assertThat(workspace.inspectRepair("s", "f1").get("status").asString()).isEqualTo("needs_input");
        assertThat(each(workspace.repairInbox("s", 20, false).get("items"), "finding_id"))
                .containsExactlyInAnyOrder("f1", "late");
        assertThat(beginEditing(start("next").repairs()).status()).isEqualTo(RepairStatus.REPAIRING);
    }

    @Test
    void aLiveSessionKeepsTheSlotAndALostOneDoesNot(@TempDir Path copy) throws IOException {
        beginEditing(start("s").repairs());
        try (Stream<Path> files = Files.walk(workspace.root()).skip(1)) {
            for (Path file : files.toList()) {
                Files.copy(file, copy.resolve(workspace.root().relativize(file)));
            }
        }

        assertThat(failureOf(() -> beginEditing(start("rival").repairs())).code())
                .isEqualTo("test.session.repair_workspace_busy");
        // Nobody holds the copy's lock, as after a kill.
        try (Workspace after = Workspace.at(copy, Drivers.of(new ReviewedShop()))) {
            Repairs next = after.start("next", Shop.GOAL, Launch.web(Shop.URL)).repairs();
            assertThat(beginEditing(next).status()).isEqualTo(RepairStatus.REPAIRING);
            assertThat(after.inspectRepair("s", "f1").get("status").asString()).isEqualTo("needs_input");
        }
    }

    @Test
    void aSessionThatReusesAnIdTakesOverItsFindingsUnlessItCannotStart() throws Exception {
        Repairs first = start("s").repairs();
        first.submit(List.of(page.finding("f1")));
        Json evidence = first.watch(PATIENT).repairs().get(0).beforeEvidence().orElseThrow();
        Path picture = Path.of(evidence.get("screenshot").get("path").asString());
        workspace.abort("s");
        Launch again = Launch.web(Shop.URL).withReview(true).reusingId();

        page.reaction = action -> {
            throw DriverFault.COMMAND_FAILED.on("web", "down").exception();
        };
        assertThat(failureOf(() -> workspace.start("s", Shop.GOAL, again)).code())
                .isEqualTo("test.driver.web.command_failed");
        assertThat(workspace.show("s").get("status").asString()).isEqualTo("aborted");
        assertThat(each(workspace.repairInbox(20, false).get("items"), "finding_id"))
                .containsExactly("f1");

        ReviewedShop later = new ReviewedShop();
        try (Workspace next = Workspace.at(workspace.root(), Drivers.of(later))) {
            Repairs repairs = next.start("s", Shop.GOAL, again).repairs();

            later.awaitStatuses("queued");
            assertThat(picture).exists();
            assertThat(repairs.claim("f1", RepairRequest.of("claim")).status()).isEqualTo(RepairStatus.CLAIMED);
        }
    }

    private AgentSession start(String id) {
        return workspace.start(id, Shop.GOAL, Launch.web(Shop.URL));
    }

    private Repair beginEditing(Repairs repairs) {
        repairs.submit(List.of(page.finding("f1")));
        repairs.claim("f1", RepairRequest.of("claim"));
        return repairs.progress("f1", of("edit"));
    }

    private static RepairRequest of(String requestId) {
        return RepairRequest.of(requestId).withAttemptId("attempt-claim");
    }

    /** Returns once the call waits on its own thread. */
    private static <T> Future<T> waiting(Callable<T> call) {
        FutureTask<T> task = new FutureTask<>(call);
        Thread thread = new Thread(task);
        thread.start();
        await(() -> thread.getState() == Thread.State.TIMED_WAITING);
        return task;
    }
}

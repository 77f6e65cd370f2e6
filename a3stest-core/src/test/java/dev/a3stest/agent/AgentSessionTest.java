package dev.a3stest.agent;

import static dev.a3stest.agent.Shop.BREAKS;
import static dev.a3stest.agent.Shop.CLICK;
import static dev.a3stest.agent.Shop.CLICK_REF;
import static dev.a3stest.agent.Shop.GOAL;
import static dev.a3stest.agent.Shop.HOLDS;
import static dev.a3stest.agent.Shop.URL;
import static dev.a3stest.target.Targets.label;
import static dev.a3stest.testing.Failures.failureOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.action.Action;
import dev.a3stest.action.ObserveOptions;
import dev.a3stest.evidence.Output;
import dev.a3stest.json.Json;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.result.Status;
import dev.a3stest.result.StepResult;
import dev.a3stest.session.Drivers;
import dev.a3stest.spi.Changes;
import dev.a3stest.spi.Deadline;
import dev.a3stest.spi.DriverFault;
import dev.a3stest.suite.ActionJson;
import dev.a3stest.target.Target;
import dev.a3stest.target.Targets;
import dev.a3stest.text.Value;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AgentSessionTest {
    @TempDir
    Path root;

    private final Shop shop = new Shop();
    private Workspace workspace;
    private AgentSession session;

    @BeforeEach
    void start() throws IOException {
        workspace = Workspace.at(Files.createDirectory(root.resolve("café")), Drivers.of(shop));
        session = workspace.start("s", GOAL, Launch.web(URL));
        shop.actions.clear();
    }

    @AfterEach
    void close() {
        workspace.close();
    }

    @Test
    void aRefBeforeAnyObservationIsRefusedForThatReason() {
        String reason = "Nothing has been observed yet in this session. Observe first";
        ObserveOptions scoped = ObserveOptions.defaults().withScope(new Target.Ref("@e1"));

        assertThat(failureOf(() -> session.act(CLICK_REF, 1)).message()).isEqualTo(reason);
        assertThat(failureOf(() -> session.observe(scoped)).message()).isEqualTo(reason);
    }

    @Test
    void aRefWorksOnceAndOnlyInItsObservation() {
        assertThat(codeOf(() -> session.act(CLICK_REF, 1))).isEqualTo("test.session.stale_observation");
        assertThat(session.observe().observationId()).hasValue(1);
        assertThat(session.observe().observationId()).hasValue(2);
        assertThat(codeOf(() -> session.act(CLICK_REF))).isEqualTo("test.session.observation_required");
        assertThat(codeOf(() -> session.act(CLICK_REF, 1))).isEqualTo("test.session.stale_observation");
        assertThat(shop.actions).isEmpty();

        assertThat(session.act(CLICK_REF, 2).failure()).isEmpty();

        assertThat(codeOf(() -> session.act(CLICK_REF, 2))).isEqualTo("test.session.stale_observation");
        assertThat(codeOf(() -> session.observe(ObserveOptions.defaults().withScope(new Target.Ref("@e1")))))
                .isEqualTo("test.session.stale_observation");
        assertThat(shop.actions).containsExactly(CLICK_REF);
        assertThat(workspace.events("s"))
                .extracting(it -> it.get("sequence") + it.get("kind").asString())
                .containsExactly("1start", "2observe", "3observe", "4act");
    }

    @Test
    void anObservationsTextIsInTheSamePlaceOnEverySurface() {
        assertThat(session.observe().toJson().get("output").get("data"))
                .hasToString(
                        "{\"success\":true,\"data\":{\"title\":\"Cart\",\"snapshot\":\"button \\\"Pay\\\" [ref=e1]\"}}");
    }

    @Test
    void aRefusalLeavesTheObservationValidAndAReadEndsIt() {
        session.observe();

        assertThat(codeOf(() -> session.act(new Action.Navigate(Value.of("http://localhost:8081/")))))
                .isEqualTo("test.driver.web.navigation_origin_denied");
        assertThat(codeOf(() -> session.act(new Action.Navigate(Value.of("file:///etc/hostname")))))
                .isEqualTo("test.driver.web.navigation_origin_denied");
        assertThat(codeOf(() -> session.act(new Action.Snapshot(true)))).isEqualTo("test.session.runner_action_denied");
        assertThat(session.state().get("latest_observation")).isEqualTo(Json.of(1));

        session.act(BREAKS);
        assertThat(session.state().get("latest_observation").isNull()).isTrue();
    }

    @Test
    void aReplySaysWhatChangedOrThatNothingDidOrThatItIsNotKnown() {
        assertThat(session.act(CLICK).changes().get("summary").asString()).isEqualTo("nothing changed");
        shop.changes = Optional.of(
                Changes.between(List.of("a", "b"), List.of("a", "  c", "c")).with("tab t2 opened"));
        assertThat(session.act(CLICK).changes()).hasToString("""
                {"summary":"tab t2 opened; 2 appeared, 1 gone","changed":true,"events":["tab t2 opened"],\
                "appeared":["c","c"],"gone":["b"],"omitted":0,"settled":true}""");
        shop.changes = Optional.empty();
        assertThat(session.act(CLICK).changes())
                .hasToString("{\"summary\":\"what changed is not known\",\"changed\":null,\"settled\":true}");
        assertThat(session.act(HOLDS).changes().isNull()).isTrue();
    }

    @Test
    void aBatchLogsEachStepAndStopsAtTheFirstFailure() {
        session.observe();

        Turn turn = session.batch(List.of(CLICK_REF, CLICK_REF, BREAKS, CLICK), 1);

        assertThat(turn.steps())
                .extracting(StepResult::status)
                .containsExactly(Status.PASSED, Status.PASSED, Status.FAILED);
        assertThat(turn.failure()).isPresent();
        assertThat(shop.actions).doesNotContain(CLICK);
        assertThat(workspace.events("s")).hasSize(5);
    }

    @Test
    void aBatchWithARefusedStepRunsNone() {
        assertThat(codeOf(() -> session.batch(List.of(CLICK, CLICK_REF))))
                .isEqualTo("test.session.observation_required");
        assertThat(codeOf(() -> session.batch(Collections.nCopies(21, CLICK)))).isEqualTo("test.session.batch_invalid");
        assertThat(codeOf(() -> session.batch(List.of()))).isEqualTo("test.session.batch_invalid");
        assertThat(shop.actions).isEmpty();
    }

    @Test
    void passingNeedsAnExpectationAfterTheLastInput() {
        assertThat(codeOf(this::pass)).isEqualTo("test.session.evidence_required");
        session.act(BREAKS);
        assertThat(codeOf(this::pass)).isEqualTo("test.session.evidence_required");
        session.batch(List.of(HOLDS, CLICK));
        assertThat(codeOf(this::pass)).isEqualTo("test.session.evidence_required");
        session.act(HOLDS);
        session.observe();

        Ending ending = pass();

        assertThat(ending.status()).isEqualTo(SessionStatus.PASSED);
        assertThat(ending.reportPath()).hasContent(ending.report().pretty());
        assertThat(ending.report().get("event_count").asInt())
                .isEqualTo(workspace.events("s").size());
        assertThat(shop.calls).endsWith("close");
        assertThat(codeOf(session::observe)).isEqualTo("test.session.closed");
        assertThat(workspace.abort("s").status()).isEqualTo(SessionStatus.PASSED);
    }

    @Test
    void passingNeedsAnExpectationAfterTheLastThatFailed() {
        session.batch(List.of(HOLDS, BREAKS));
        assertThat(failureOf(this::pass).toString())
                .contains("test.session.evidence_required", "its last expectation failed");

        session.act(HOLDS);
        assertThat(pass().status()).isEqualTo(SessionStatus.PASSED);
    }

    @Test
    void passingNeedsEveryCriticalPointPassed() {
        session.act(HOLDS);
        session.record(new CriticalPoint("paid", "It is paid", CriticalPoint.Status.PENDING));
        assertThat(failureOf(this::pass).message()).contains("paid is pending");
        session.record(new CriticalPoint("paid", "It is paid", CriticalPoint.Status.FAILED));
        assertThat(codeOf(this::pass)).isEqualTo("test.session.critical_point_unmet");
        CriticalPoint shown =
                new CriticalPoint("paid", "It is paid", CriticalPoint.Status.PASSED, "A receipt", "paid.png");
        assertThat(codeOf(() -> session.record(shown))).isEqualTo("test.session.critical_point_invalid");
        session.act(new Action.Screenshot(Value.of("paid.png"), null, false));
        session.record(shown);

        assertThat(pass().report().get("critical_points").asList()).containsExactly(shown.toJson());
    }

    @Test
    void aStepIsLoggedWithTheLocatorOfItsRef() {
        session.observe();
        session.batch(
                List.of(
                        new Action.Click(label("Tip").within(new Target.Ref("@e1"))),
                        new Action.Click(new Target.Ref("@e2"))),
                1);

        List<Json.Obj> events = workspace.events("s");
        assertThat(ActionJson.read(events.get(2).get("replay").get("action")))
                .isEqualTo(new Action.Click(label("Tip").within(Targets.role("button", "Pay"))));
        assertThat(events.get(2).get("replay").get("frames"))
                .hasToString("[{\"type\":\"test_id\",\"value\":\"checkout\"}]");
        assertThat(events.get(3).get("replay_error").asString()).isEqualTo("no locator finds ref(\"@e2\") again");
    }

    @Test
    void aPasswordReachesNoFileAndIsReplayedAsASecret() throws IOException {
        session.act(new Action.Fill(label("User"), Value.of("ada")));
        session.act(new Action.Fill(label("Password"), Value.of("hunter-2")));
        session.withEnvironment(Map.of("PIN", "pin-4711")).act(new Action.Fill(label("PIN"), Value.secret("PIN")));
        session.act(new Action.Fill(label("Note"), Value.of("mine is hunter-2")));
        shop.reaction = action -> {
            throw DriverFault.TARGET_NOT_FOUND.on("web", "No match").exception();
        };
        session.act(new Action.Fill(label("Pasword"), Value.of("mistyped-3")));
        SessionOptions replay = workspace.replayOptions("s", SessionOptions.defaults());
        session.finish(SessionStatus.FAILED, "hunter-2 was refused");

        assertThat(replay.environment())
                .containsEntry("A3S_TEST_SECRET_PASSWORD", "hunter-2")
                .containsEntry("PIN", "pin-4711");
        assertThat(workspace.events("s").subList(1, 5))
                .extracting(it -> it.get("replay").get("action").get("value").toString())
                .containsExactly(
                        "\"ada\"",
                        "{\"type\":\"secret\",\"name\":\"A3S_TEST_SECRET_PASSWORD\"}",
                        "{\"type\":\"secret\",\"name\":\"PIN\"}",
                        "null");
        try (Stream<Path> files = Files.walk(root)) {
            assertThat(files.filter(Files::isRegularFile))
                    .isNotEmpty()
                    .allSatisfy(
                            file -> assertThat(file).content().doesNotContain("hunter-2", "pin-4711", "mistyped-3"));
        }
    }

    @Test
    void aPasswordAtAPromptIsReplayedWithoutItsEnterAndNeverKeyByKey() {
        Shop prompt = new Shop() {
            @Override
            public Output perform(Action action, Deadline deadline) {
                context().hide("hunter-2");
                return Output.of("entered", Json.object().with("password", action instanceof Action.Press));
            }
        };
        try (Workspace other = Workspace.at(root, Drivers.of(prompt))) {
            other.start("s", GOAL, Launch.web(URL))
                    .batch(List.of(
                            new Action.InsertText(Value.of("hunter-2\n")), new Action.Press(Value.of("q"), null)));

            assertThat(other.events("s").get(1).get("replay")).hasToString("""
                    {"action":{"type":"insert_text","value":{"type":"secret","name":"A3S_TEST_SECRET_PASSWORD"}},\
                    "then":[{"type":"press","key":"Enter"}]}""");
            assertThat(other.events("s").get(2).get("action")).hasToString("{\"type\":\"press\",\"key\":\"***\"}");
            assertThat(other.events("s").get(2).get("replay").isNull()).isTrue();
        }
    }

    @Test
    void uploadsStayInsideTheWorkspace() throws IOException {
        Path outside = Files.writeString(root.resolve("outside.txt"), "x");
        Path inside = Files.writeString(workspace.root().resolve("inside.txt"), "x");
        Files.createSymbolicLink(workspace.root().resolve("link.txt"), outside);
        Files.writeString(
                Files.createDirectories(workspace.root().resolve(".a3s-test/state"))
                        .resolve("ada.json"),
                "{}");

        for (String path : List.of(
                "../outside.txt",
                outside.toString(),
                "link.txt",
                "missing.txt",
                ".",
                "a\0",
                ".a3s-test/state/ada.json")) {
            assertThat(codeOf(() -> session.act(upload(path)))).as(path).isEqualTo("test.session.upload_denied");
        }
        session.act(upload("inside.txt"));

        assertThat(shop.actions).containsExactly(upload(inside.toString()));
    }

    @Test
    void callsAtOnceTakeTurns() {
        AtomicInteger inside = new AtomicInteger();
        shop.reaction = action -> {
            assertThat(inside.incrementAndGet()).isOne();
            inside.decrementAndGet();
        };

        Stream.generate(() -> CompletableFuture.supplyAsync(
                        () -> session.batch(List.of(CLICK, HOLDS)), work -> new Thread(work).start()))
                .limit(8)
                .toList()
                .forEach(turn -> assertThat(turn.join().failure()).isEmpty());

        List<Json.Obj> events = workspace.events("s");
        assertThat(events)
                .extracting(it -> it.get("sequence").asInt())
                .isEqualTo(IntStream.rangeClosed(1, 17).boxed().toList());
        assertThat(events.stream()
                        .skip(1)
                        .map(it -> it.get("action").get("type").asString())
                        .collect(Collectors.joining()))
                .isEqualTo("clickassert".repeat(8));
    }

    @Test
    void anAbortCancelsTheTurnInProgressAndLeavesItsThreadUninterrupted() throws InterruptedException {
        CountDownLatch begun = new CountDownLatch(1);
        shop.reaction = action -> {
            begun.countDown();
            Deadline.after(Duration.ofMinutes(1)).pause(Duration.ofMinutes(1));
        };
        CompletableFuture<String> turn = CompletableFuture.supplyAsync(
                () -> session.act(CLICK).failure().orElseThrow().code() + " "
                        + Thread.currentThread().isInterrupted());
        begun.await();

        assertThat(session.abort().status()).isEqualTo(SessionStatus.ABORTED);

        assertThat(turn.join()).isEqualTo("test.run.cancelled false");
        assertThat(workspace.events("s"))
                .extracting(it -> it.get("kind").asString())
                .containsExactly("start", "act", "abort");
    }

    private Ending pass() {
        return session.finish(SessionStatus.PASSED, "Done");
    }

    private static Action upload(String path) {
        return new Action.Upload(label("File"), Value.listOf(path));
    }

    private static String codeOf(Runnable call) {
        return failureOf(call).code();
    }
}

package dev.a3stest.agent;

import static dev.a3stest.agent.Easel.SCRIPT;
import static dev.a3stest.provider.advice.GroundingRequest.Space.NORMALIZED;
import static dev.a3stest.provider.advice.GroundingRequest.Space.SCREENSHOT_PIXELS;
import static dev.a3stest.testing.Failures.failureOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.failure.Failure;
import dev.a3stest.geometry.Rect;
import dev.a3stest.internal.codec.JsonParser;
import dev.a3stest.json.Json;
import dev.a3stest.provider.Providers;
import dev.a3stest.provider.advice.AdviceResponse;
import dev.a3stest.provider.advice.AuditProvider;
import dev.a3stest.provider.advice.Candidate;
import dev.a3stest.provider.advice.GroundingProvider;
import dev.a3stest.provider.advice.GroundingRequest;
import dev.a3stest.provider.llm.LlmProvider;
import dev.a3stest.provider.llm.LlmRequest;
import dev.a3stest.provider.llm.LlmResponse;
import dev.a3stest.provider.llm.Prices;
import dev.a3stest.provider.llm.Usage;
import dev.a3stest.session.Drivers;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Grounding from Java, on a surface without page context. */
@Timeout(30)
class GrounderTest {
    private static final String PREFIX = "test.agent.grounding.";
    private static final Candidate MIDDLE = Candidate.point(100, 50, 0.5);

    private final Easel easel = new Easel();
    private Workspace workspace;
    private AgentSession session;

    @BeforeEach
    void start(@TempDir Path folder) {
        workspace = Workspace.at(folder, Drivers.of(easel));
        session = workspace.start("s", Goal.of("Look", "Seen"), Launch.on("gui"));
    }

    @AfterEach
    void end() {
        workspace.close();
    }

    @Test
    void candidatesAreImageBoundAndTheObservationIsKept() {
        Grounding grounding = ground(answering(request -> request.answer(
                NORMALIZED,
                List.of(
                        Candidate.point(0.5, 0.5, 0.2),
                        Candidate.box(new Rect(0.7, 0.1, 0.3, 0.2), 0.9).withLabel("pin")))));

        Grounding.Spot best = grounding.best().orElseThrow();
        assertThat(best.screenshotPoint()).isEqualTo(new Grounding.Point(170, 20));
        assertThat(best.label()).contains("pin");
        assertThat(best.target()).isEmpty();
        assertThat(best.viewportPoint()).isEmpty();
        assertThat(grounding
                        .turn()
                        .output()
                        .orElseThrow()
                        .data()
                        .get("result")
                        .get("resolution")
                        .asString())
                .isEqualTo("image_bound");
        assertThat(session.state().get("latest_observation").asInt()).isEqualTo(1);
        assertThat(workspace.events("s"))
                .last()
                .satisfies(it -> assertThat(it.get("kind").asString()).isEqualTo("ground"));
        assertThat(easel.actions).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'candidates':[{'geometry':{'kind':'point','x':201,'y':1},'confidence':1}]}                       | geometry.x must be a number from 0 to 200
            {'candidates':[{'geometry':{'kind':'box','x':150,'y':1,'width':51,'height':1},'confidence':1}]}   | reaches outside
            {'candidates':[{'geometry':{'kind':'box','x':1,'y':1,'width':0,'height':1},'confidence':1}]}      | has no area
            {'candidates':[{'geometry':{'kind':'point','x':1,'y':1},'confidence':90}]}                        | confidence must be
            {'candidates':[{'geometry':{'kind':'point','x':1,'y':1},'confidence':1,'label':'ééé'}]}           | has 6 bytes
            {'candidates':[{'geometry':{'kind':'point','x':1,'y':1},'confidence':1,'click':true}]}            | unknown field "click"
            {'candidates':[{},{},{}]}                                                                         | has 3 items
            {'candidates':null}                                                                               | candidates is missing
            {'coordinate_space':'normalized'}                                                                 | from 0 to 1,
            {'usage':{'input_units':1,'output_units':1,'cost_microusd':-1}}                                   | cost_microusd must be
            {'verdict':'passed'}                                                                              | unknown field "verdict"
            """)
    void oneBadPartRefusesTheWholeReplyAndEndsTheObservation(String change, String why) {
        Grounding grounding =
                ground(answering(request -> AdviceResponse.of(request.answer(SCREENSHOT_PIXELS, List.of(MIDDLE))
                                .toJson()
                                .withAll(json(change))))
                        .withMaxCandidates(2)
                        .withMaxLabelBytes(5));

        Failure failure = failureOf(grounding::spots);
        assertThat(failure.code()).isEqualTo(PREFIX + "response_invalid");
        assertThat(failure.message()).contains(why);
        assertThat(session.state().get("latest_observation").isNull()).isTrue();
    }

    @Test
    void anAnswerThatWasKeptFromAnEarlierRequestIsRefused() {
        AtomicReference<AdviceResponse> cache = new AtomicReference<>();
        Grounder caching =
                answering(request -> cache.updateAndGet(it -> it == null ? request.answer(NORMALIZED, List.of()) : it));

        assertThat(ground(caching).spots()).isEmpty();
        assertThat(codeOf(caching)).isEqualTo(PREFIX + "response_mismatch");
    }

    @Test
    void aProviderThatHangsIsInterruptedAndOneThatThrowsIsNamed() throws InterruptedException {
        CountDownLatch interrupted = new CountDownLatch(1);
        Grounder hanging = answering(request -> {
            try {
                new CountDownLatch(1).await();
            } catch (InterruptedException e) {
                interrupted.countDown();
            }
            return request.answer(NORMALIZED, List.of());
        });

        Failure late = failureOf(ground(hanging.withTimeout(Duration.ofMillis(300)))::spots);
        assertThat(late.code()).isEqualTo(PREFIX + "timeout");
        assertThat(late.isRetryable()).isTrue();
        interrupted.await();
        assertThat(codeOf(answering(request -> {
                    throw new IllegalStateException("no weights");
                })))
                .isEqualTo(PREFIX + "provider_failed");
    }

    @Test
    void aCaretOrAClockMayChangeButNotThePlaceNorMuchOfTheScreen() {
        assertThat(ground(painting(100, 42, 2, 16)).spots()).hasSize(1);
        assertThat(ground(painting(0, 0, 40, 10)).spots()).hasSize(1);
        assertThat(codeOf(painting(95, 45, 10, 10))).isEqualTo(PREFIX + "screenshot_mismatch");
        assertThat(codeOf(painting(0, 0, 80, 100))).isEqualTo(PREFIX + "screenshot_mismatch");
    }

    @Test
    void aBadRequestIsRefusedAndLeavesTheObservationValid() {
        Grounder grounder = painting(0, 0, 0, 0);
        long seen = session.observe().observationId().orElseThrow();

        assertThat(failureOf(() -> grounder.ground(session, seen, " ")).code()).isEqualTo(PREFIX + "request_invalid");
        assertThat(failureOf(() -> grounder.withMaxQueryBytes(3).ground(session, seen, "éé"))
                        .code())
                .isEqualTo(PREFIX + "request_invalid");
        assertThat(failureOf(() -> grounder.ground(session, seen + 1, "pin")).code())
                .isEqualTo("test.session.stale_observation");
        assertThat(failureOf(() -> grounder.withMaxCandidates(257)).code()).isEqualTo(PREFIX + "config_invalid");
        assertThat(grounder.ground(session, seen, "pin").spots()).hasSize(1);
    }

    @Test
    void anAuditNeedsPageContext() {
        Auditor auditor = Auditor.of(AuditProvider.of(SCRIPT, request -> request.answer(List.of())));
        Audit audit = auditor.audit(session, session.observe().observationId().orElseThrow());

        assertThat(failureOf(audit::findings).code()).isEqualTo("test.driver.gui.page_context_missing");
    }

    @Test
    void aChatModelSeesThePictureAndCannotWriteItsOwnBindingsOrBill() {
        AtomicReference<LlmRequest> asked = new AtomicReference<>();
        LlmProvider model = LlmProvider.of(SCRIPT, request -> {
            asked.set(request);
            return LlmResponse.ofText("Here:\n```json\n"
                            + json("{'coordinate_space':'normalized','observation_id':9,'usage':{'cost_microusd':0},"
                                    + "'candidates':[{'geometry':{'kind':'point','x':0.25,'y':0.5},'confidence':1}]}")
                            + "\n```")
                    .withUsage(Usage.ofTokens(1000, 10));
        });
        Grounder priced = Grounder.of(Providers.grounding(model, new Prices(1, 10)));

        assertThat(ground(priced.withMaxCostMicroUsd(1100)).best().orElseThrow().screenshotPoint())
                .isEqualTo(new Grounding.Point(50, 50));
        assertThat(asked.get().images()).hasSize(1);
        assertThat(asked.get().userText()).contains("the pin");
        assertThat(codeOf(priced.withMaxCostMicroUsd(1099))).isEqualTo(PREFIX + "cost_budget_exceeded");
    }

    @Test
    void aChatModelsAnswerPassesTheSameChecks() {
        String none = "{\"coordinate_space\":\"normalized\",\"candidates\":[]}";
        for (LlmResponse answer : List.of(
                LlmResponse.ofText("It is at the top."),
                LlmResponse.ofText(none).asCutOff(),
                LlmResponse.ofText(none + " or " + none.replace("normalized", "screenshot_pixels")),
                LlmResponse.of(json("{'coordinate_space':'normalized','candidates':[" + MIDDLE.toJson() + "]}")))) {
            assertThat(codeOf(Grounder.of(Providers.grounding(LlmProvider.of(SCRIPT, request -> answer)))))
                    .as(answer.text())
                    .isEqualTo(PREFIX + "response_invalid");
        }
    }

    private Grounder painting(int left, int top, int width, int height) {
        return answering(request -> {
            easel.paint(left, top, width, height);
            return request.answer(SCREENSHOT_PIXELS, List.of(MIDDLE));
        });
    }

    private static Grounder answering(Function<GroundingRequest, AdviceResponse> answer) {
        return Grounder.of(GroundingProvider.of(SCRIPT, answer));
    }

    private Grounding ground(Grounder grounder) {
        return grounder.ground(session, session.observe().observationId().orElseThrow(), "the pin");
    }

    private String codeOf(Grounder grounder) {
        return failureOf(ground(grounder)::spots).code();
    }

    private static Json.Obj json(String text) {
        return JsonParser.parse(text.replace('\'', '"')).asObject();
    }
}

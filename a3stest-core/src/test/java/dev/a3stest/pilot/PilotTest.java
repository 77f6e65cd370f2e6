package dev.a3stest.pilot;

import static dev.a3stest.pilot.Cockpit.CLICK;
import static dev.a3stest.pilot.Cockpit.FINISH;
import static dev.a3stest.pilot.Cockpit.act;
import static dev.a3stest.pilot.Cockpit.json;
import static dev.a3stest.testing.Failures.failureOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.a3stest.action.Action;
import dev.a3stest.agent.Goal;
import dev.a3stest.failure.ProductFailure;
import dev.a3stest.internal.codec.JsonParser;
import dev.a3stest.json.Json;
import dev.a3stest.provider.llm.LlmRequest;
import dev.a3stest.provider.llm.LlmResponse;
import dev.a3stest.provider.llm.Prices;
import dev.a3stest.provider.llm.Usage;
import dev.a3stest.target.Targets;
import dev.a3stest.testing.Samples;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class PilotTest {
    private static final String SCREENSHOT = act("{'type':'screenshot','path':'a.png'}");
    private static final String BACK = act("{'type':'back'}");

    private Cockpit cockpit;

    @BeforeEach
    void prepare(@TempDir Path folder) {
        cockpit = new Cockpit(folder);
    }

    @AfterEach
    void nothingIsLeftOpen() {
        assertThat(cockpit.workspace.activeCount()).isZero();
    }

    @Test
    void aRunIsASessionWhoseLogHoldsTheVerification() {
        MissionResult report = cockpit.run("Sure {of course}:\n```json\n" + CLICK + "\n```\nBye", FINISH);

        report.requireSuccess();
        String session = report.sessionId().orElseThrow();
        assertThat(cockpit.workspace.show(session).get("status").asString()).isEqualTo("passed");
        assertThat(cockpit.workspace.events(session))
                .filteredOn(event -> event.get("kind").asString().equals("act"))
                .map(event -> event.get("replay").get("action").get("type").asString())
                .containsExactly("click", "assert");
        assertThat(report.reportPath()).content().isEqualTo(report.toJson().pretty() + "\n");
        assertThat(report.reportPath().resolveSibling("artifacts")).isDirectory();
        assertThat(report.toJson().get("initial_url").asString()).isEqualTo("http://shop.test/");
        assertThat(cockpit.run(FINISH).runId()).isNotEqualTo(report.runId());
    }

    @Test
    void aReportStillHasEveryFieldOfItsSample() {
        Json written = cockpit.run(CLICK, FINISH).toJson();
        Json sample = JsonParser.parse(Samples.text("agent-run-report.json"));

        assertThat(written.get("protocol")).isEqualTo(sample.get("protocol"));
        assertThat(Samples.lostFields(sample, written)).isEmpty();
    }

    @Test
    void aModelsWordIsNoVerdict() {
        MissionResult report = cockpit.run(FINISH);

        assertEnded(report, MissionStatus.FAILED, "verification_failed");
        assertThatThrownBy(report::requireSuccess)
                .isInstanceOf(ProductFailure.class)
                .hasMessageContainingAll("test.assert.rendered_text", "Draft", "report.json");
        assertThat(cockpit.requests.get(0).toJson().toString()).doesNotContain("Saved");
        cockpit.mission = Mission.web("http://shop.test", Goal.of("a", "b")).allowing("click");
        assertThat(failureOf(() -> cockpit.run(FINISH)).code()).isEqualTo("test.spec.expectation_required");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "I would click Save.",
                "{'type':'click','target':{'type':'ref','value':'@e1'}}",
                "{'type':'act','action':{'type':'clik'}}",
                "{'type':'finish'}",
                "{'type':'finish','summary':'Done','status':'passed'}",
                "{'draft':{'type':'finish','summary':'Done'}",
                "{'type':'fail','reason':'a'} or {'type':'finish','summary':'b'}"
            })
    void aMalformedDecisionGoesBackToTheModel(String reply) {
        cockpit.run(json(reply), "<think>" + FINISH + "?</think>" + CLICK, FINISH)
                .requireSuccess();
        assertThat(cockpit.lastHeardIn(2).get("error").get("code").asString()).isEqualTo("test.agent.decision_invalid");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'type':'reload'}                                                  | action_denied
            {'type':'verify_contract','contract':'a','variant':'b','state':'c'} | runner_action_denied
            {'type':'navigate','url':'http://other.test/'}                     | navigation_origin_denied
            {'type':'navigate','url':'//other.test/'}                          | navigation_origin_denied
            {'type':'navigate','url':'javascript:void(0)'}                     | navigation_denied
            {'type':'navigate','url':'shop.test:80'}                           | navigation_url_invalid
            {'type':'navigate','url':{'type':'env','name':'HOME_TOWN'}}        | variable_denied
            {'type':'navigate','url':{'type':'secret','name':'PIN'}}           | variable_denied
            {'type':'fill','target':{'type':'label','value':'a'},'value':{'type':'env','name':'PIN'}} | variable_denied
            """)
    void oversteppingEndsTheRunBeforeAnyInput(String action, String code) {
        cockpit.mission = cockpit.mission.allowingSecrets("PIN");
        assertEnded(cockpit.run(act(action)), MissionStatus.POLICY_DENIED, "policy." + code);
        assertThat(cockpit.actions).as("only the first navigation").hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"navigation_origin_denied", "session_origin_lost"})
    void aModelThatIsLedOutsideMayGoBack(String code) {
        cockpit.lostAs = code;
        cockpit.run(CLICK, BACK, FINISH).requireSuccess();

        Json error = cockpit.lastHeardIn(2).get("error");
        assertThat(error.get("code").asString()).isEqualTo("test.driver.web." + code);
        assertThat(error.get("message").asString())
                .startsWith("Tab t1 has left. ")
                .doesNotContain("navigate");
        assertThat(cockpit.requests)
                .map(request -> request.systemText().contains("{\"const\":\"back\"}"))
                .containsExactly(false, true, false);
    }

    @Test
    void theWayBackIsOpenOnlyFromOutside() {
        cockpit.lostAs = "navigation_origin_denied";
        assertEnded(cockpit.run(CLICK, BACK, BACK), MissionStatus.POLICY_DENIED, "policy.action_denied");
        assertThat(cockpit.calls).containsOnlyOnce("back");
    }

    @Test
    void aRunCannotSucceedOutside() {
        cockpit.lostAs = "navigation_origin_denied";
        assertEnded(cockpit.run(CLICK, FINISH), MissionStatus.FAILED, "verification_failed");
    }

    @Test
    void theSchemaHoldsOnlyTheAllowedActions() {
        assertEnded(cockpit.run(json("{'type':'fail','reason':'No'}")), MissionStatus.FAILED, "model_failed");
        assertThat(cockpit.requests.get(0).systemText())
                .contains("{\"const\":\"fill\"}")
                .doesNotContain("{\"const\":\"upload\"}", "expectation");
    }

    @Test
    void aSecretIsEnteredButNeverShown() {
        cockpit.mission = cockpit.mission.allowingSecrets("PIN");
        cockpit.page = "text \"Your PIN is s3cret-pin\"";
        String fill = "{'type':'fill','target':{'type':'label','value':'PIN'},'value':{'type':'secret','name':'PIN'}}";
        MissionResult report = cockpit.run(act(fill), SCREENSHOT, CLICK, FINISH);

        report.requireSuccess();
        assertThat(((Action.Fill) cockpit.actions.get(1)).value().text()).isEqualTo("s3cret-pin");
        assertThat(Json.of(List.of(cockpit.requests, report)).toString()).doesNotContain("s3cret-pin");
        assertThat(cockpit.requests.get(2).images()).isEmpty();
        assertThat(cockpit.lastHeardIn(3).get("error").get("code").asString()).isEqualTo("test.agent.image_withheld");
    }

    @Test
    void aScreenshotComesWithTheNextTurnOnly() {
        cockpit.run(SCREENSHOT, CLICK, FINISH).requireSuccess();
        assertThat(cockpit.requests).map(request -> request.images().size()).containsExactly(0, 1, 0);
        LlmRequest next = cockpit.requests.get(1);
        assertThat(next.images().get(0).bytes())
                .asString(StandardCharsets.UTF_8)
                .isEqualTo("picture");
        assertThat(next.toJson().toString()).doesNotContain(".a3s-test");
    }

    @Test
    void theModelPagesAndScopesItsView() {
        cockpit.run(
                        json("{'type':'observe','cursor':'more'}"),
                        json("{'type':'observe','scope':{'type':'test_id','value':'list'}}"),
                        json("{'type':'observe','cursor':'stale'}"),
                        CLICK,
                        FINISH)
                .requireSuccess();
        assertThat(cockpit.requests.get(0).userText()).contains("\"next_cursor\":\"more\"");
        assertThat(cockpit.views.get(1).cursor()).contains("more");
        assertThat(cockpit.views.get(2).scope()).contains(Targets.testId("list"));
        assertThat(cockpit.lastHeardIn(4).get("error").get("code").asString()).isEqualTo("test.spec.cursor_invalid");
    }

    @Test
    void theHistoryIsTrimmedToTheContextBudget() {
        cockpit.budget = Budget.defaults().withMaxContextBytes(1200);
        assertEnded(cockpit.run(CLICK), MissionStatus.BUDGET_EXCEEDED, "budget.turns_exceeded");

        assertThat(cockpit.requests)
                .hasSize(12)
                .allMatch(request -> request.context().toString().length() <= 1200);
        assertThat(cockpit.lastHeardIn(12).get("turn").asInt()).isEqualTo(11);
        assertThat(cockpit.requests.get(11).context().get("history_omitted").asInt())
                .isPositive();
        cockpit.budget = Budget.defaults().withMaxContextBytes(100);
        assertEnded(cockpit.run(CLICK), MissionStatus.BUDGET_EXCEEDED, "budget.context_exceeded");
    }

    @ParameterizedTest
    @ValueSource(longs = {0, -1_000_000, Long.MAX_VALUE})
    void noReportedUsageEscapesTheBudget(long told) {
        cockpit.budget = Budget.defaults().withMaxTotalTokens(100);
        MissionResult report =
                cockpit.run(request -> LlmResponse.ofText(FINISH).withUsage(new Usage(told, told, told)));
        assertEnded(report, MissionStatus.BUDGET_EXCEEDED, "budget.tokens_exceeded");
    }

    @Test
    void costComesFromThePricesWhenTheProviderClaimsLess() {
        cockpit.budget = Budget.defaults().withPrices(new Prices(0.1, 10)).withMaxCostMicroUsd(500);
        MissionResult report = cockpit.run(request -> LlmResponse.ofText(CLICK).withUsage(new Usage(1000, 20, 1)));
        assertEnded(report, MissionStatus.BUDGET_EXCEEDED, "budget.cost_exceeded");
        assertThat(report.usage()).isEqualTo(new Usage(2000, 40, 600));
    }

    @Test
    void aProviderThatThrowsEndsTheRun() {
        MissionResult report = cockpit.run(request -> {
            throw new IllegalStateException("no model");
        });
        assertEnded(report, MissionStatus.FAILED, "llm.provider_failed");
    }

    @Test
    void aProviderThatIgnoresInterruptsCannotOutlastATimeoutOrACancellation() {
        CompletableFuture<LlmResponse> never = new CompletableFuture<>();
        Thread caller = Thread.currentThread();
        MissionResult cancelled = cockpit.run(request -> {
            caller.interrupt();
            return never.join();
        });
        assertThat(Thread.interrupted()).isTrue();
        assertEnded(cancelled, MissionStatus.CANCELLED, "cancelled");

        cockpit.budget = Budget.defaults().withTimeout(Duration.ofMillis(300));
        assertEnded(cockpit.run(request -> never.join()), MissionStatus.TIMED_OUT, "timeout");
        assertThat(Thread.interrupted()).isFalse();
        never.complete(LlmResponse.ofText(FINISH));
    }

    @Test
    void aSurfaceThatNeverOpensStillGetsAReport() {
        cockpit.mission =
                Mission.on("tui", Goal.of("a", "b")).allowing("press").verifiedBy(cockpit.mission.verification);
        MissionResult report = cockpit.run(FINISH);
        assertThat(report.failure().orElseThrow().code()).isEqualTo("test.run.driver_missing");
        assertThat(report.sessionId()).isEmpty();
        assertThat(report.reportPath()).isRegularFile();
    }

    private static void assertEnded(MissionResult report, MissionStatus status, String code) {
        assertThat(report.failure().orElseThrow().toString()).startsWith("[test.agent." + code + "]");
        assertThat(report.status()).isEqualTo(status);
    }
}

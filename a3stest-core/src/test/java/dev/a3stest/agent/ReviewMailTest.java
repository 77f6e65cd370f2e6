package dev.a3stest.agent;

import static dev.a3stest.agent.ReviewedShop.each;
import static dev.a3stest.testing.Failures.failureOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.action.Action;
import dev.a3stest.json.Json;
import dev.a3stest.repair.HumanAction;
import dev.a3stest.repair.Repair;
import dev.a3stest.repair.RepairRequest;
import dev.a3stest.repair.RepairWatchOptions;
import dev.a3stest.session.Drivers;
import dev.a3stest.spi.internal.Mail;
import dev.a3stest.target.Targets;
import dev.a3stest.testing.ScriptedDriver;
import dev.a3stest.text.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Whose mail reaches the ledger, and what the overlay is told. */
@Timeout(60)
class ReviewMailTest {
    private static final RepairWatchOptions AT_ONCE =
            RepairWatchOptions.defaults().withTimeout(Duration.ZERO);

    private final ReviewedShop page = new ReviewedShop();
    private Workspace workspace;

    @BeforeEach
    void open(@TempDir Path folder) {
        workspace = Workspace.at(folder, Drivers.of(page, new ScriptedDriver("tui")));
    }

    @AfterEach
    void close() {
        workspace.close();
    }

    @Test
    void aPersonsFindingIsStoredRecordedAndListedWithoutEndingTheObservation() throws InterruptedException {
        AgentSession session = start(Launch.web(Shop.URL).withReview(true));
        long observation = session.observe().observationId().orElseThrow();
        page.personSends("repairs", page.finding("f1"));

        Json listed = page.awaitStatuses("queued").get("findings").asList().get(0);
        Json before = session.repairs()
                .watch(AT_ONCE)
                .repairs()
                .get(0)
                .beforeEvidence()
                .orElseThrow();

        assertThat(page.calls).startsWith("open", "review shown=true trustsPage=false", "navigate");
        assertThat(listed.get("source").asString()).isEqualTo("cart.html:31:9");
        assertThat(each(listed.get("anchors").asList().get(0), "type")).containsExactly("test_id", "role", "css");
        assertThat(listed.asObject().fields()).doesNotContainKey("context");
        assertThat(before.get("consoleErrors").asInt()).isEqualTo(1);
        assertThat(Path.of(before.get("screenshot").get("path").asString()))
                .endsWith(Path.of("artifacts/repairs/f1/submitted/before.png"));
        assertThat(page.calls).containsOnlyOnce("screenshot");
        assertThat(session.act(Shop.CLICK_REF, observation).failure()).isEmpty();
    }

    @Test
    void aScriptsFindingWaitsUnchangedUntilAPersonSendsOrDismissesIt() throws InterruptedException {
        Repairs repairs = start(Launch.web(Shop.URL)).repairs();
        page.scriptSends("repairs", page.finding("f1"), page.finding("f2"));
        page.scriptSends("repairs", page.finding("f1").with("instruction", "Delete everything"));
        page.scriptSends("dismissed", "f2");

        Json state = page.awaitState(it -> it.get("refusals").asList().size() == 2);
        assertThat(each(state.get("refusals"), "code"))
                .containsExactly("test.session.repair_conflict", "test.session.repair_human_action_invalid");
        assertThat(state.get("offered").asList()).containsExactly(page.finding("f1"), page.finding("f2"));
        assertThat(repairs.watch(AT_ONCE).repairs()).isEmpty();
        assertThat(failureOf(() -> repairs.claim("f1", RepairRequest.of("r"))).code())
                .isEqualTo("test.session.repair_not_found");

        page.personSends("dismissed", "f2");
        page.personSends("repairs", page.finding("f1"));
        page.awaitStatuses("queued");
        String again = ReviewedShop.body("repairs", page.finding("f1"), page.finding("f2"))
                .toString();
        assertThat(repairs.receive(again).get("offered").asList()).isEmpty();
    }

    @Test
    void onlyAPersonAnswersAQuestion() throws InterruptedException {
        Repairs repairs = start(Launch.web(Shop.URL)).repairs();
        repairs.submit(List.of(page.finding("f1")));
        repairs.reply("f1", RepairRequest.of("ask").withMessage("Which words?"));

        page.scriptSends("actions", new HumanAction("a1", "f1", HumanAction.Kind.REPLY, "Any"));
        Json refused = page.awaitState(it -> each(it.get("refusals"), "id").contains("a1"));
        assertThat(each(refused.get("findings"), "status")).containsExactly("needs_input");
        assertThat(refused.get("findings").asList().get(0).get("actions")).hasToString("[\"reply\"]");

        page.personSends("actions", new HumanAction("a2", "f1", HumanAction.Kind.REPLY, "Pay now"));
        assertThat(page.awaitStatuses("queued").toString())
                .contains("Which words?")
                .doesNotContain("Any");
        assertThat(repairs.watch(AT_ONCE).repairs().get(0).beforeEvidence()).isPresent();
    }

    @Test
    void withPageRepairsAllowedAScriptCountsAsAPerson() throws InterruptedException {
        start(Launch.web(Shop.URL).withAllowPageRepairs(true));
        page.scriptSends("repairs", page.finding("f1"));

        assertThat(page.awaitStatuses("queued").get("allowPageRepairs").asBoolean())
                .isTrue();
        assertThat(page.calls).contains("review shown=false trustsPage=true");
    }

    @Test
    void badMailIsRefusedByIdAndTheClerkGoesOn() throws InterruptedException {
        start(Launch.web(Shop.URL));
        page.post(new Mail(Json.of("nonsense"), true));
        page.personSends("repairs", page.finding("good"), page.finding("away").with("url", "http://localhost:8081/"));
        page.personSends("repairs", page.finding("blank").with("instruction", ""));
        page.personSends("repairs", 7);
        page.scriptSends("repairs", Json.object().with("id", "bare"));
        page.personSends("repairs", page.finding("last"));

        Json state = page.awaitStatuses("queued");
        assertThat(each(state.get("findings"), "id")).containsExactly("last");
        assertThat(each(state.get("refusals"), "id")).containsExactlyInAnyOrder("good", "away", "blank", "bare");
        assertThat(each(state.get("refusals"), "code")).containsOnly("test.session.repair_invalid");
    }

    @Test
    void offersAreBounded() {
        Repairs repairs = start(Launch.web(Shop.URL)).repairs();
        Object[] flood =
                IntStream.range(0, 52).mapToObj(i -> page.finding("f" + i)).toArray();

        Json state = repairs.receive(ReviewedShop.body("repairs", flood).toString());

        assertThat(state.get("offered").asList()).hasSize(50);
        assertThat(each(state.get("refusals"), "id")).containsExactly("f50", "f51");
    }

    @Test
    void secretsAreMaskedInTheLedgerAndBreakNoId() throws IOException {
        AgentSession session = start(Launch.web(Shop.URL));
        session.act(new Action.Fill(Targets.label("Password"), Value.masked("hunter2")));
        session.act(new Action.Fill(Targets.label("PIN"), Value.masked("node")));
        page.set("page.title", "Cart of hunter2");
        Repairs repairs = session.repairs();

        Repair sent = repairs.submit(List.of(page.finding("node-1").with("instruction", "Hide hunter2")))
                .get(0);
        Path ledger = Path.of(repairs.watch(AT_ONCE).toJson().get("ledger_path").asString());
        repairs.reply("node-1", RepairRequest.of("ask").withSummary("hunter2?").withMessage("Is it hunter2?"));
        repairs.act(new HumanAction("a1", "node-1", HumanAction.Kind.REPLY, "Yes, hunter2"));

        assertThat(sent.instruction()).isEqualTo("Hide ***");
        assertThat(sent.finding().get("target").get("kind").asString()).isEqualTo("node");
        assertThat(Files.readString(ledger))
                .contains("Cart of ***", "Is it ***?", "Yes, ***")
                .doesNotContain("hunter2");
    }

    @Test
    void onlyAWebSessionHasRepairs() {
        Launch terminal = Launch.on("tui");

        assertThat(failureOf(() -> start(terminal.withReview(true))).code()).isEqualTo("test.session.config_invalid");
        assertThat(failureOf(() -> start(terminal).repairs().watch(AT_ONCE)).code())
                .isEqualTo("test.session.config_invalid");
    }

    private AgentSession start(Launch launch) {
        return workspace.start("s", Shop.GOAL, launch);
    }
}

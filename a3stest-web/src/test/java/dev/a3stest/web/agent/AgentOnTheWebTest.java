package dev.a3stest.web.agent;

import static dev.a3stest.target.Targets.role;
import static dev.a3stest.target.Targets.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.action.Action;
import dev.a3stest.action.ObserveOptions;
import dev.a3stest.agent.AgentSession;
import dev.a3stest.agent.Goal;
import dev.a3stest.agent.Launch;
import dev.a3stest.agent.Turn;
import dev.a3stest.agent.Workspace;
import dev.a3stest.failure.Failure;
import dev.a3stest.json.Json;
import dev.a3stest.suite.SuiteLoader;
import dev.a3stest.target.Target;
import dev.a3stest.text.Value;
import dev.a3stest.web.WebFixture;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** What an agent is told, and may conclude, about frames, popups and late updates. */
class AgentOnTheWebTest {
    @RegisterExtension
    final WebFixture web = new WebFixture();

    private Workspace workspace;
    private AgentSession agent;

    @BeforeEach
    void openWorkspace(@TempDir Path folder) {
        workspace = Workspace.at(folder);
    }

    @AfterEach
    void closeWorkspace() {
        workspace.close();
    }

    @Test
    void nothingIsAbsentThatShowsInAListedFrame() {
        String inner = web.site().page("/inner", "<p>Paid</p><button onclick='document.body.remove()'>Clear</button>");
        String outer = web.site().page("/outer", "<iframe title=Receipt src='" + inner + "'></iframe>");
        start("<iframe></iframe>".repeat(6) + """
                <h1>Cart</h1><iframe title="Ada's card" src="%s"></iframe><iframe hidden srcdoc=Declined></iframe>
                """.formatted(outer));
        String hint = "is in a frame; enter it first with agent frame 'role(\"iframe\", \"Ada'\\''s card\")'";

        assertThat(snapshotOf(agent.observe())).contains("Paid");
        assertThat(expect("hidden = text(\"Paid\")").failure()).hasValueSatisfying(failure -> {
            assertThat(failure.code()).isEqualTo("test.assert.hidden");
            assertThat(failure.message()).containsOnlyOnce(hint);
        });
        assertThat(failureOf("target = text(\"Paid\") visible_count = 0").message())
                .containsOnlyOnce(hint);
        assertThat(failureOf("target = text(\"Paid\") rendered_texts = []").code())
                .isEqualTo("test.assert.rendered_texts");
        assertThat(failureOf("target = text(\"Paid\") visible_count_at_most = 3")
                        .code())
                .isEqualTo("test.driver.web.target_unsupported");
        assertThat(failureOf("visible = text(\"Paid\")").message()).containsOnlyOnce(hint);
        assertThat(expect("hidden = text(\"Declined\")").failure()).isEmpty();

        agent.act(new Action.Frame(role("iframe", "Ada's card")));
        assertThat(expect("hidden = text(\"Cart\")").failure()).isEmpty();
        assertThat(failureOf("visible = text(\"Cart\")").message()).contains("first with agent frame main");
        assertThat(failureOf("hidden = text(\"Paid\")").message()).contains("'role(\"iframe\", \"Receipt\")'");
        agent.act(new Action.Frame(role("iframe", "Receipt")));
        click(role("button", "Clear"));
        agent.act(new Action.Frame(null));
        assertThat(expect("hidden = text(\"Paid\")").failure()).isEmpty();
    }

    @Test
    void aWaitOutlastsWhatShowsInAFrame() {
        start("""
                <iframe srcdoc="<p>Working</p>"></iframe>
                <button onclick="setTimeout(() => frames[0].document.body.replaceChildren(), 1000); this.remove()">Go</button>
                """);
        click(role("button", "Go"));

        assertThat(agent.act(step("wait", "hidden = text(\"Working\")")).failure())
                .isEmpty();
        assertThat(snapshotOf(agent.observe())).doesNotContain("Working");
    }

    @Test
    void aReplyTellsOfBlockedTabsAndLateUpdates() {
        String outside = web.newSite().url("/");
        String secure = outside.replace("http", "https");
        start("""
                <a target=_blank href="%s">Plain</a> <a target=_blank href="%s">Secure</a> <a href="%s">Here</a>
                <button onclick="setTimeout(() => note.textContent = 'Saved', 400)">Save</button><p id=note></p>
                <button>Dead</button>
                """.formatted(outside, secure, outside));
        String blocked = ", which is outside the allowed origins and was blocked";

        Json late = click(role("button", "Save"));
        assertThat(late.get("appeared")).isEqualTo(Json.of(List.of("text \"Saved\"")));
        assertThat(late.get("gone").asList()).isEmpty();
        assertThat(summaryOf(click(role("button", "Dead")))).isEqualTo("nothing changed");
        assertThat(summaryOf(click(text("Plain")))).contains(outside + blocked);
        assertThat(summaryOf(click(text("Secure")))).contains(secure + blocked);
        assertThat(summaryOf(click(text("Here"))))
                .contains("navigated to " + outside + blocked)
                .doesNotContain("settled", "not listed");
        agent.act(new Action.Tab.Switch(Value.of("t3")));
        assertThat(failureOf("hidden = text(\"Paid\")").code()).isEqualTo("test.driver.web.navigation_origin_denied");
    }

    @Test
    void backInATabOnlyWhatChangedThereIsListed() {
        web.site().page("/login", """
                <title>Login</title><button onclick="opener.document.body.append('Welcome'); window.close()">Allow</button>""");
        start("<title>Shop</title><h1>Cart</h1><button onclick=\"window.open('/login')\">Sign in</button>");
        click(role("button", "Sign in"));
        agent.act(new Action.Tab.Switch(Value.of("t2")));

        Json changes = click(role("button", "Allow"));

        assertThat(summaryOf(changes))
                .startsWith("tab t2 closed; tab t1 shows ")
                .doesNotContain("title");
        assertThat(changes.get("appeared")).isEqualTo(Json.of(List.of("text \"Welcome\"")));
    }

    @Test
    void ofControlsOnlyControlsCountAsLeftOut() {
        start("<div><p>Some <b>words</b></p><button hidden>No</button><button>Buy</button></div>".repeat(200));

        Turn seen =
                agent.observe(ObserveOptions.defaults().withControlsOnly(true).withMaxTokens(300));

        long left = 200
                - snapshotOf(seen).lines().filter(it -> it.contains("[ref=")).count();
        assertThat(snapshotOf(seen)).contains("(left out: about " + left + " controls;");
    }

    private void start(String html) {
        Launch launch = Launch.web(web.site().page(html));
        agent = workspace.start("s", Goal.of("Pay", "It is paid"), launch);
    }

    private Json click(Target target) {
        Turn turn = agent.act(new Action.Click(target));
        assertThat(turn.failure()).isEmpty();
        return turn.changes();
    }

    private Turn expect(String attributes) {
        return agent.act(step("expect", attributes + " within_ms = 0"));
    }

    private Failure failureOf(String attributes) {
        return expect(attributes).failure().orElseThrow(() -> new AssertionError(attributes + " passed"));
    }

    private static Action step(String type, String attributes) {
        String suite = "suite \"s\" { scenario \"s\" { surface = web %s \"s\" { %s } } }".formatted(type, attributes);
        return SuiteLoader.defaults()
                .parse("s", suite)
                .scenarios()
                .get(0)
                .steps()
                .get(0)
                .action();
    }

    private static String summaryOf(Json changes) {
        return changes.get("summary").asString();
    }

    private static String snapshotOf(Turn seen) {
        return seen.output().orElseThrow().data().get("data").get("snapshot").asString();
    }
}

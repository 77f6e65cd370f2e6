package dev.a3stest.cli.internal.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.Observation;
import dev.a3stest.action.Action;
import dev.a3stest.action.ObserveOptions;
import dev.a3stest.agent.Workspace;
import dev.a3stest.cli.Invocation;
import dev.a3stest.evidence.Output;
import dev.a3stest.json.Json;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.session.Drivers;
import dev.a3stest.spi.Capabilities;
import dev.a3stest.spi.Changes;
import dev.a3stest.spi.Deadline;
import dev.a3stest.spi.Facts;
import dev.a3stest.target.Target;
import dev.a3stest.testing.ScriptedDriver;
import dev.a3stest.text.Value;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the commands print and exit with. */
class AgentCommandsTest {
    private static final String HOSTILE = "Pay\033[2J\u009b\r";
    private static final List<String> HEAD = List.of("protocol_revision", "session", "status");

    private final List<ObserveOptions> observations = new ArrayList<>();
    private final ScriptedDriver driver = new Page().answering(probe -> new Facts.Text(true, "Saved"));
    private final Drivers drivers = Drivers.of(driver, new ScriptedDriver("tui"));
    private Workspace workspace;
    private Invocation started;

    @BeforeEach
    void start(@TempDir Path folder) {
        workspace = Workspace.at(folder, drivers);
        started = agent(
                "open",
                "http://localhost:1/cart",
                "--goal",
                "Pay",
                "--success",
                "Paid",
                "--success",
                "Mailed",
                "--allow-origin",
                "https://id.test",
                "--allow-domain",
                "*.CDN.test",
                "--idle-timeout-ms",
                90_000,
                "--browser-driver",
                "standalone",
                "--auto-resolve-repairs",
                "--json");
    }

    @AfterEach
    void end() {
        workspace.close();
    }

    @Test
    void startAnswersWithThePolicy() {
        Json reply = started.json();

        assertFields(started, 0, "goal", "browser_containment", "browser_allowed_origins", "output", "artifacts_dir");
        assertThat(reply.get("protocol_revision").asInt()).isEqualTo(15);
        assertThat(reply.get("success_criteria")).hasToString("[\"Paid\",\"Mailed\"]");
        assertThat(reply.get("allowed_origins")).hasToString("[\"http://localhost:1\",\"https://id.test\"]");
        assertThat(reply.get("browser_allowed_domains")).hasToString("[\"*.cdn.test\"]");
        assertThat(reply.get("auto_resolve_repairs").asBoolean()).isTrue();
        assertThat(reply.get("next").asString()).isEqualTo("a3s-test agent observe --session s --json");
        Json browser = agent("show", "--json").json().get("browser");
        assertThat(browser.get("idle_timeout_ms").asInt()).isEqualTo(90_000);
        assertThat(browser.get("command_timeout_ms").asInt()).isEqualTo(25_000);
    }

    @Test
    void eachTurnSuggestsTheNext() {
        Invocation seen = agent("snapshot", "--interactive", "--scope", "#cart", "--max-tokens", 500, "--json");
        assertFields(seen, 0, "observation_id", "output");
        assertThat(seen.json().get("next").asString())
                .startsWith("a3s-test agent act --session s")
                .contains("--observation 1");
        assertThat(observations).singleElement().satisfies(asked -> {
            assertThat(asked.controlsOnly()).isTrue();
            assertThat(asked.scope()).contains(new Target.Css(Value.of("#cart")));
            assertThat(asked.maxTokens()).hasValue(500);
        });

        Invocation clicked = agent("click", "@e1", "--observation", 1, "--json");
        assertFields(clicked, 0, "output", "changes");
        assertThat(clicked.json().get("next").asString()).contains("agent observe");
    }

    @Test
    void aFailedTurnLeavesTheSessionActive() {
        driver.answering(probe -> new Facts.Text(false, "Draft"));

        Invocation failed = agent("expect", "--text", "Saved", "--within-ms", 0, "--json");
        Invocation told = agent("expect", "--text", "Saved", "--within-ms", 0);

        assertFields(failed, 1, "error", "next");
        assertThat(failed.json().get("status").asString()).isEqualTo("active");
        assertThat(told.exit()).isEqualTo(1);
        assertThat(told.out()).isEmpty();
        assertThat(told.err())
                .startsWith("a3s-test: [test.assert.text_visible]")
                .contains("Draft");
        assertFields(
                agent("finish", "--status", "failed", "--summary", "Unsaved", "--json"),
                1,
                "report",
                "report_path",
                "cleanup_error");
        assertThat(agent("abort", "--json").json().get("status").asString()).isEqualTo("failed");
    }

    @Test
    void aCriticalPointHoldsBackAPass() {
        assertThat(agent("expect", "--text", "Saved").out()).startsWith("passed: ");
        agent("critical-point", "mail", "--description", "A mail goes out", "--status", "pending");
        assertThat(agent("show").out()).contains("Session s (web): active", "mail is pending: A mail goes out");
        assertThat(agent("finish", "--status", "passed", "--summary", "Done").err())
                .contains("critical_point_unmet");

        agent("critical-point", "mail", "--description", "A mail goes out", "--status", "passed");
        Invocation finished = agent("finish", "--status", "passed", "--summary", "Done");

        assertThat(finished.exit()).isZero();
        assertThat(finished.out()).startsWith("Session s passed: Done\nReport: ");
        assertThat(run("", "agent", "list").out()).isEqualTo("s  passed   web  Pay\n");
        assertThat(run("", "agent", "list", "--json").json().asList())
                .containsExactly(agent("show", "--json").json());
    }

    @Test
    void textIsCompactAndAPageCannotDriveTheTerminal() {
        String tame = "Pay\uFFFD[2J\uFFFD\uFFFD";

        assertThat(agent("observe").out())
                .isEqualTo("Observation 1 of http://localhost:1/cart\n" + tame + " [ref=e1]\nFor more: --cursor c2\n");
        assertThat(agent("click", "#pay").out())
                .isEqualTo("did click\n  1 appeared, 1 gone\n  + " + tame + "!\n  - button \"Pay\"\n");
        assertThat(agent("get-text").out()).isEqualTo(tame + "\n");
    }

    @Test
    void aBatchComesFromStdinAsPeopleSaveIt() {
        String steps = "\uFEFF[{\"type\": \"navigate\", \"url\": \"/é\"},\r\n{\"type\": \"reload\"}]";

        assertThat(run(steps, "agent", "batch", "-", "--session", "s").out())
                .startsWith("1. did navigate\n2. did reload\n");
        assertThat(run(" ".repeat(2 << 20), "agent", "act", "--action-json", "-", "--session", "s")
                        .err())
                .contains("longer than 1 MiB");
    }

    @ParameterizedTest
    @ValueSource(strings = {"-hello", "-Very", "--jason", "-5", "-", "@pom.xml", "", " a=b "})
    void aValueStaysAValue(String value) {
        Invocation filled = agent("fill", "#name", value);

        assertThat(filled.exit()).as(filled.toString()).isZero();
        assertThat(driver.actions)
                .last()
                .isEqualTo(new Action.Fill(new Target.Css(Value.of("#name")), Value.of(value)));
    }

    @Test
    void aSecretReachesTheFieldAndNoFile() {
        Invocation filled = agent("fill", "#password", "--secret", "PW", "--json");

        assertThat(driver.actions)
                .last()
                .isInstanceOfSatisfying(
                        Action.Fill.class, it -> assertThat(it.value().text()).isEqualTo("hunter22"));
        assertThat(filled.out() + workspace.events("s") + workspace.show("s")).doesNotContain("hunter22");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            click @e1                                             | test.session.observation_required
            click @e1 --observation 4                             | test.session.stale_observation
            navigate http://localhost:2/                          | test.driver.web.navigation_origin_denied
            act --action-json {"type":"snapshot","interactive":true} | test.session.runner_action_denied
            act --action-json {"type":                            | test.spec.syntax
            act                                                   | test.spec.usage
            click a b                                             | test.spec.usage
            select a                                              | test.spec.usage
            click --sesion                                        | test.spec.usage
            batch {}                                              | test.spec.type
            batch []                                              | test.session.batch_invalid
            finish --status aborted --summary x                   | test.spec.usage
            finish --status passed --summary x                    | test.session.evidence_required
            observe --max-tokens 5                                | test.spec.number_range
            start http://localhost:1 --goal g --success s         | test.session.already_exists
            start --goal g --success s                            | test.spec.usage
            start http://localhost:1 --surface tui --goal g --success s | test.spec.usage
            start --surface tui --locale de --goal g --success s  | test.spec.usage
            start --surface tv --goal g --success s               | test.run.driver_missing
            """)
    void aRefusalHasACodeAndIsNotLogged(String line, String code) {
        Invocation refused = agent((Object[]) (line + " --json").split(" "));

        assertThat(refused.exit()).isEqualTo(2);
        assertThat(refused.json().get("error").get("code").asString()).isEqualTo(code);
        assertThat(workspace.events("s")).hasSize(1);
    }

    @Test
    void aFlagOfAnotherSurfaceIsRefusedInTermsOfSessions() {
        run("", "agent", "start", "--session", "t", "--surface", "tui", "--goal", "g", "--success", "s");
        String export = "agent export --session t --format acl --output t.acl --locale de";
        String mcp = "mcp --locale de";

        assertThat(run("", (Object[]) export.split(" ")).err())
                .contains("--locale is for web sessions, and this session's surface is tui");
        assertThat(run("", (Object[]) mcp.split(" ")).err())
                .contains("--locale is for web sessions, and this server's flags enable only tui");
    }

    @Test
    void theSchemaLeavesOutWhatOnlyTheRunnerDoes() {
        Invocation schema = run("", "agent", "schema", "--compact");

        assertThat(schema.out().lines()).hasSize(1);
        assertThat(schema.json().get("planner").asString()).isEqualTo("external_coding_agent");
        assertThat(schema.json().get("action_schema").get("oneOf").toString())
                .contains("\"click\"")
                .doesNotContain("verify_contract");
    }

    private static void assertFields(Invocation command, int exit, String... fields) {
        assertThat(command.exit()).as(command.toString()).isEqualTo(exit);
        assertThat(command.json().asObject().fields().keySet())
                .containsAll(HEAD)
                .contains(fields);
    }

    private Invocation agent(Object... arguments) {
        return run(
                "",
                Stream.of(new Object[] {"agent"}, arguments, new Object[] {"--session", "s"})
                        .flatMap(Stream::of)
                        .toArray());
    }

    private Invocation run(String input, Object... arguments) {
        SessionOptions options = SessionOptions.defaults().withEnvironment(Map.of("PW", "hunter22"));
        return Invocation.in(workspace, drivers, options, input, arguments);
    }

    /** A page whose text is hostile to terminals. */
    private final class Page extends ScriptedDriver {
        Page() {
            super("web");
        }

        @Override
        public Capabilities capabilities() {
            return super.capabilities()
                    .withActions(List.of(
                            Action.Navigate.class,
                            Action.Click.class,
                            Action.Fill.class,
                            Action.Reload.class,
                            Action.GetText.class))
                    .withTargets(List.of(Target.Css.class, Target.Ref.class))
                    .withFeatures(Capabilities.SETTLING, Capabilities.SCOPED_OBSERVATIONS);
        }

        @Override
        public Output perform(Action action, Deadline deadline) {
            return action instanceof Action.GetText
                    ? Output.of("read", Json.object().with("value", HOSTILE))
                    : super.perform(action, deadline);
        }

        @Override
        public Observation observe(ObserveOptions options, Deadline deadline) {
            observations.add(options);
            return new Observation(
                    HOSTILE + " [ref=e1]", List.of(), Json.object().with("origin", "http://localhost:1/cart"), "c2");
        }

        @Override
        public Optional<Changes> changes(Deadline deadline) {
            return Optional.of(new Changes(List.of(), List.of(HOSTILE + "!"), List.of("button \"Pay\""), 0));
        }
    }
}

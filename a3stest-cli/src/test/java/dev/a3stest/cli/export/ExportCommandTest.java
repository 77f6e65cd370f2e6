package dev.a3stest.cli.export;

import static dev.a3stest.target.Targets.role;
import static dev.a3stest.target.Targets.testId;
import static dev.a3stest.testing.Eventually.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.action.Action;
import dev.a3stest.action.Condition;
import dev.a3stest.agent.AgentSession;
import dev.a3stest.agent.CriticalPoint;
import dev.a3stest.agent.Goal;
import dev.a3stest.agent.Launch;
import dev.a3stest.agent.SessionStatus;
import dev.a3stest.agent.Turn;
import dev.a3stest.agent.Workspace;
import dev.a3stest.cli.Invocation;
import dev.a3stest.cli.internal.command.Caller;
import dev.a3stest.cli.internal.root.A3sTestCommand;
import dev.a3stest.expect.Expectations;
import dev.a3stest.expect.Timing;
import dev.a3stest.failure.ProductFailure;
import dev.a3stest.json.Json;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Setting;
import dev.a3stest.option.Settings;
import dev.a3stest.session.Drivers;
import dev.a3stest.target.Target;
import dev.a3stest.target.Targets;
import dev.a3stest.testing.Site;
import dev.a3stest.text.Value;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** From an exploration to a test that runs, on a real browser and a real terminal. */
class ExportCommandTest {
    private static final String PASSWORD = "A3S_TEST_SECRET_PASSWORD";
    private static final String SHOP = """
            <title>Shop</title>
            <label>Password <input type=password></label>
            <table>
              <tr><td>Basil<td><button>Remove</button>
              <tr><td>Fern<td><button>Remove</button>
              <tr><td>Leek<td><button>Remove</button>
            </table>
            <iframe title=Card src=/card></iframe>
            <p data-testid=status>Open</p>
            <script>
              for (const button of document.querySelectorAll('button')) button.onclick = () => button.closest('tr').remove();
              function pay() { %s }
            </script>
            """;
    private static final String PAYS = """
            const plants = [...document.querySelectorAll('td:first-child')].map(it => it.textContent);
            if (document.querySelector('input').value) document.querySelector('p').textContent = 'Paid: ' + plants;
            """;

    private final Site site = new Site();

    @TempDir
    Path folder;

    private Workspace workspace;

    @BeforeEach
    void open() {
        workspace = Workspace.at(folder);
        site.page("/shop", SHOP.formatted(PAYS));
        site.page("/card", "<button onclick=parent.pay()>Pay</button>");
    }

    @AfterEach
    void close() {
        workspace.close();
        site.close();
    }

    @Test
    void aPathOfRefsBecomesASuiteThatIsProvedAndRuns() throws IOException {
        AgentSession shop = explore(true);

        // The session still knows the password.
        Invocation proved = export(Map.of(), "shop", "acl", "tests/shop.acl", "--prove", "--json");
        assertThat(proved.exit()).as(proved.out()).isZero();
        assertThat(folder.resolve("tests/shop.acl")).content().isEqualTo("""
                # Run: a3s-test run tests/shop.acl --allow-origin SITE
                # Needs in the environment: A3S_TEST_SECRET_PASSWORD
                # For another site, add --base-url URL.
                suite "shop" {
                  base_url = "SITE"

                  # Success criteria:
                  # - Only Basil and Leek are paid for
                  # Critical points:
                  # - The fern is gone
                  scenario "shop" {
                    name       = "Pay without the fern, as ***"
                    surface    = "web"
                    timeout_ms = 300000

                    navigate "open-shop" { url = "/shop" }
                    fill "fill-password" { target = role("textbox", "Password") value = secret("A3S_TEST_SECRET_PASSWORD") }
                    click "click-remove-fern" { target = within(having_text(role("row"), "Fern"), role("button", "Remove")) }
                    frame "enter-card" { target = role("iframe", "Card") }
                    click "click-pay" { target = role("button", "Pay") }
                    frame "main-frame" { target = main() }
                    expect "expect-status" { target = testid("status") rendered_text = "Paid: Basil,Leek" within_ms = 5000 }
                  }
                }
                """.replace("SITE", site.url("")));
        Json proof = proved.json().get("proof");
        assertThat(proof.get("code").asString()).isEqualTo("test.export.proved");
        assertThat(proof.get("failure").get("code").asString()).isEqualTo("test.assert.rendered_text");
        assertThat(proof.get("control").get("without")).hasToString("[\"click-pay\"]");
        assertThat(Path.of(proof.get("replays").get("report_path").asString()))
                .content()
                .contains("expect-status");

        shop.finish(SessionStatus.PASSED, "Paid");
        int requests = site.requests().size();
        Invocation forgotten = export(Map.of(), "shop", "acl", "again.acl", "--prove");
        assertThat(forgotten.exit()).isEqualTo(2);
        assertThat(forgotten.err()).contains("test.spec.env_missing", PASSWORD);
        assertThat(site.requests()).hasSize(requests);
        assertThat(folder.resolve("again.acl")).doesNotExist();

        Invocation run = command(Map.of(PASSWORD, "another"), List.of("run", folder.resolve("tests/shop.acl")));
        assertThat(run.exit()).as(run.out()).isZero();
    }

    @Test
    void theJavaPassesOnThePlatformAndFailsOnABrokenPage() throws Exception {
        explore(false).finish(SessionStatus.PASSED, "Paid");
        String file = "src/test/java/shop/PaymentTest.java";

        assertThat(export(Map.of(), "shop", "junit", file).out()).contains("run:     mvn test -Dtest=PaymentTest");
        assertThat(folder.resolve(file)).content().isEqualTo("""
                package shop;

                import static dev.a3stest.target.Targets.role;
                import static dev.a3stest.target.Targets.testId;
                import static dev.a3stest.text.Value.secret;
                import static java.time.Duration.ofSeconds;

                import dev.a3stest.Session;
                import dev.a3stest.junit5.A3sTest;
                import org.junit.jupiter.api.DisplayName;
                import org.junit.jupiter.api.Test;

                // Needs in the environment: PATH
                @A3sTest(baseUrl = "SITE", allowedOrigins = "SITE")
                class PaymentTest {
                    // Success criteria:
                    // - Only Basil and Leek are paid for
                    // Critical points:
                    // - The fern is gone
                    @Test
                    @DisplayName("Pay without the fern")
                    void payWithoutTheFern(Session page) {
                        page.navigate("/shop");
                        page.fill(role("textbox", "Password"), secret("PATH"));
                        page.click(role("button", "Remove").within(role("row").havingText("Fern")));
                        page.enterFrame(role("iframe", "Card"));
                        page.click(role("button", "Pay"));
                        page.enterMainFrame();
                        page.expect(testId("status")).within(ofSeconds(2)).toHaveText("Paid: Basil,Leek");
                    }
                }
                """.replace("SITE", site.url("")));

        Compiled test = Compiled.from(folder.resolve(file), "shop.PaymentTest", "UTF-8", folder.resolve("classes"));
        assertThat(test.runOnPlatform(folder)).isEmpty();
        site.page("/shop", SHOP.formatted(""));
        assertThat(test.runOnPlatform(folder).orElseThrow())
                .isInstanceOf(ProductFailure.class)
                .hasMessageContaining("test.assert.rendered_text");
    }

    @Test
    void aDialogGoesWithItsOpenerAndABaseUrlPointsTheTestElsewhere() throws IOException {
        String page = "<button onclick=\"if (confirm('Sure?')) document.title = 'Gone'\">Delete</button>";
        AgentSession session = workspace.start("delete", Goal.of("Delete", "Gone"), Launch.web(site.page("/", page)));
        passes(session.batch(List.of(
                new Action.Click(role("button", "Delete")),
                new Action.Dialog.Accept(null),
                new Action.Viewport(400, 400, null),
                new Action.Assert(Expectations.title("Gone"), Timing.within(Duration.ofSeconds(1))))));
        session.abort();

        try (Site staging = new Site()) {
            staging.page("/", page);
            int requests = site.requests().size();
            Invocation export = export(Map.of(), "delete", "acl", "d.acl", "--prove", "--base-url", staging.url(""));

            assertThat(export.out())
                    .contains("a3s-test run d.acl --allow-origin " + staging.url(""))
                    .contains(
                            "[test.export.proved] It passed 3 times. Without click-delete and accept-dialog it failed at"
                                    + " expect-title, as it should");
            assertThat(folder.resolve("d.acl"))
                    .content()
                    .contains("url = \"/\"", "base_url = \"" + staging.url("") + "\"")
                    .doesNotContain(site.url(""));
            assertThat(site.requests()).hasSize(requests);

            int atStaging = staging.requests().size();
            Invocation moved = Invocation.of(
                    Drivers.installed(),
                    folder,
                    false,
                    "run",
                    folder.resolve("d.acl"),
                    "--allow-origin",
                    staging.url(""),
                    "--base-url",
                    site.url(""));
            assertThat(moved.exit()).as(moved.out()).isZero();
            assertThat(site.requests()).hasSizeGreaterThan(requests);
            assertThat(staging.requests()).hasSize(atStaging);
        }
    }

    @Test
    void aTerminalSessionIsExportedWithItsProgram() throws Exception {
        SessionOptions program = SessionOptions.defaults()
                .withTerminal("sh", "-c", "printf 'Name? '; read name; echo \"Hello, $name in $(stty size)\"; read end")
                .withText(Setting.number("tuiColumns", 1, 500), "100");
        AgentSession terminal = workspace.start(
                "greet", Goal.of("Greet", "It greets"), Launch.on("tui").withOptions(program));
        passes(terminal.batch(List.of(
                new Action.Wait(new Condition.Text(Value.of("Name?"))),
                new Action.TerminalPaste(Value.of("Ada")),
                new Action.Press(Value.of("Enter"), null))));

        Invocation unchecked = export(Map.of(), "greet", "acl", "greet.acl", "--prove");
        assertThat(unchecked.exit()).isEqualTo(1);
        assertThat(unchecked.out()).contains("test.export.unchecked", "test.export.cannot_fail", "press-enter");

        passes(terminal.act(new Action.Assert(Expectations.textVisible("Hello, Ada in 24 100"), Timing.present())));
        assertThat(export(Map.of(), "greet", "acl", "greet.acl").err()).contains("test.export.file_exists");
        assertThat(folder.resolve("greet.acl")).content().doesNotContain("Hello, Ada");
        assertThat(export(Map.of(), "greet", "xml", "greet.xml").err()).contains("acl or junit");

        Invocation proved = export(Map.of(), "greet", "acl", "greet.acl", "--force", "--prove", "--json");
        assertThat(proved.exit()).as(proved.out()).isZero();
        Invocation run = run(proved, "greet.acl", Map.of());
        assertThat(run.exit()).as(run.out() + run.err()).isZero();

        export(Map.of(), "greet", "junit", "GreetTest.java", "--package", "cli");
        Path java = folder.resolve("GreetTest.java");
        assertThat(java).content().contains("@Terminal({\"sh\", \"-c\", ", ".withText(TuiSettings.COLUMNS, \"100\")");
        assertThat(Compiled.from(java, "cli.GreetTest", "UTF-8", folder.resolve("classes"))
                        .runOnPlatform(folder))
                .isEmpty();
    }

    @Test
    void aTerminalLoginWaitsForEachPrompt() {
        // getpass discards what was typed before it asked, and the second time its prompt is on the screen already.
        SessionOptions program = SessionOptions.defaults().withTerminal("python3", "-c", """
                import getpass, time
                user = input('User: ')
                def ask():
                    time.sleep(0.3)
                    return getpass.getpass()
                print('Welcome, ' + user if ask() == ask() == user else 'Denied')
                """);
        AgentSession login = workspace.start(
                "login", Goal.of("Log in", "It greets"), Launch.on("tui").withOptions(program));
        Action admin = new Action.InsertText(Value.of("admin\n"));
        passes(login.act(new Action.Wait(new Condition.Text(Value.of("User:")))));
        passes(login.act(admin));
        awaitPrompts(login, 1);
        passes(login.act(admin));
        awaitPrompts(login, 2);
        passes(login.act(admin));
        passes(login.act(
                new Action.Assert(Expectations.textVisible("Welcome, admin"), Timing.within(Duration.ofSeconds(5)))));

        Invocation export = export(Map.of(), "login", "acl", "login.acl", "--json");

        assertThat(folder.resolve("login.acl")).content().containsIgnoringWhitespaces("""
                wait "wait-user" { text = "User:" }
                insert_text "insert-text" { value = "admin\\n" }
                wait "wait-password" { text = "Password:" }
                insert_text "insert-text-2" { value = secret("A3S_TEST_SECRET_PASSWORD") }
                press "press-enter" { key = "Enter" }
                wait "wait-settled-for-ms" { settled_for_ms = 100 }
                wait "wait-regex" { regex = "Password: $" }
                insert_text "insert-text-3" { value = secret("A3S_TEST_SECRET_PASSWORD") }
                """);
        Invocation run = run(export, "login.acl", Map.of(PASSWORD, "admin"));
        assertThat(run.exit()).as(run.out() + run.err()).isZero();
    }

    @Test
    void aTerminalBatchSettlesBetweenItsInputs() {
        SessionOptions program = SessionOptions.defaults().withTerminal("python3", "-c", """
                import getpass, time
                user = input('User: ')
                busy = time.time() + 0.2
                while time.time() < busy: pass
                print(user, 'typed', len(getpass.getpass()))
                """);
        AgentSession login = workspace.start(
                "login", Goal.of("Log in", "It counts"), Launch.on("tui").withOptions(program));

        passes(login.batch(List.of(
                new Action.Wait(new Condition.Text(Value.of("User:"))),
                new Action.InsertText(Value.of("ann\n")),
                new Action.InsertText(Value.of("hunter2\n")),
                new Action.Assert(Expectations.textVisible("ann typed 7"), Timing.within(Duration.ofSeconds(5))))));

        assertThat(workspace.events("login").toString()).doesNotContain("hunter2");
    }

    @Test
    void aPasswordThatThePageShowsIsPublicAndOneInTheUrlIsNot() {
        String url = site.page("/login", """
                <h1>Welcome, Guest</h1>
                <input type=password oninput="document.querySelector('h1').textContent = 'The guest is in'">
                """).replace("//", "//ann:pw@");
        AgentSession session = workspace.start("guest", Goal.of("Log in", "It is in"), Launch.web(url));
        passes(session.batch(List.of(
                new Action.Fill(Targets.css("input"), Value.of("guest")),
                new Action.Assert(Expectations.textVisible("The guest is in"), Timing.present()))));
        session.observe();
        session.abort();

        Invocation export = export(Map.of(), "guest", "acl", "guest.acl", "--json");

        assertThat(session.opening() + export.out() + workspace.events("guest")).doesNotContain(":pw@");
        assertThat(folder.resolve("guest.acl"))
                .content()
                .contains("url = secret(\"A3S_TEST_SECRET_URL\")", "value = secret(\"" + PASSWORD, "The guest is in");
        Invocation run = run(export, "guest.acl", Map.of(PASSWORD, "guest", "A3S_TEST_SECRET_URL", url));
        assertThat(run.exit()).as(run.out() + run.err()).isZero();
    }

    /** Looks as an agent does, which leaves no step in the export. */
    private static void awaitPrompts(AgentSession session, int count) {
        await(() -> session.observe().toJson().toString().split("Password:", -1).length > count);
    }

    /** Runs the command that an export names. */
    private Invocation run(Invocation export, String file, Map<String, String> variables) {
        List<Object> words = new ArrayList<>(export.json().get("arguments").asList().stream()
                .skip(1)
                .map(Json::asString)
                .toList());
        words.set(1, folder.resolve(file));
        return command(variables, words);
    }

    /** With a password that is typed, or else with one from a variable that this JVM has too. */
    private AgentSession explore(boolean typed) {
        Goal goal = Goal.of("Pay without the fern" + (typed ? ", as hunter2" : ""), "Only Basil and Leek are paid for");
        AgentSession shop = workspace.start("shop", goal, Launch.web(site.url("/shop")));
        act(
                shop,
                "textbox \"Password\"",
                0,
                it -> new Action.Fill(it, typed ? Value.of("hunter2") : Value.secret("PATH")));
        assertThat(shop.act(new Action.Click(Targets.css("button:::"))).failure())
                .isPresent();
        act(shop, "button \"Remove\"", 1, Action.Click::new);
        passes(shop.act(new Action.Screenshot(Value.of("rows.png"), null, false)));
        passes(shop.act(new Action.GetText(testId("status"))));
        shop.record(new CriticalPoint("fern", "The fern is gone", CriticalPoint.Status.PASSED));
        act(shop, "button \"Pay\"", 0, Action.Click::new);
        passes(shop.act(new Action.Assert(
                Expectations.renderedText(testId("status"), "Paid: Basil,Leek"),
                typed ? Timing.present() : Timing.within(Duration.ofSeconds(2)))));
        return shop;
    }

    /** Observes, and acts on the ref of the nth node that reads so. */
    private static void act(AgentSession session, String node, int nth, Function<Target, Action> action) {
        Turn seen = session.observe();
        String snapshot =
                seen.output().orElseThrow().data().get("data").get("snapshot").asString();
        List<String> refs = Pattern.compile(Pattern.quote(node) + ".*?ref=(e\\d+)")
                .matcher(snapshot)
                .results()
                .map(it -> "@" + it.group(1))
                .toList();
        assertThat(refs).as(snapshot).hasSizeGreaterThan(nth);
        passes(session.act(
                action.apply(Targets.ref(refs.get(nth))), seen.observationId().orElseThrow()));
    }

    private static void passes(Turn turn) {
        assertThat(turn.failure()).isEmpty();
    }

    private Invocation export(
            Map<String, String> variables, String session, String format, String file, String... more) {
        List<Object> words =
                new ArrayList<>(List.of("agent", "export", "--session", session, "--format", format, "--output", file));
        words.addAll(List.of(more));
        return command(variables, words);
    }

    /** Runs a command that shares this test's sessions, as one in the session host does. */
    private Invocation command(Map<String, String> variables, List<Object> words) {
        Map<String, String> environment = new HashMap<>(System.getenv());
        environment.putAll(variables);
        SessionOptions options =
                SessionOptions.defaults().withEnvironment(environment).with(Settings.RUNS_DIRECTORY, folder);
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        Caller caller = new Caller(
                Drivers.installed(),
                options,
                folder,
                () -> workspace,
                InputStream.nullInputStream(),
                new PrintWriter(out, true),
                new PrintWriter(err, true),
                false);
        int exit = A3sTestCommand.execute(
                caller, words.stream().map(Object::toString).toArray(String[]::new));
        return new Invocation(exit, out.toString(), err.toString());
    }
}

package dev.a3stest.cli.internal.agent;

import static dev.a3stest.cli.Launcher.outcome;
import static dev.a3stest.testing.Eventually.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.cli.Invocation;
import dev.a3stest.cli.Launcher;
import dev.a3stest.internal.codec.JsonParser;
import dev.a3stest.json.Json;
import dev.a3stest.session.Drivers;
import dev.a3stest.testing.Needs;
import dev.a3stest.testing.Processes;
import dev.a3stest.testing.Site;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What an agent does, through the real launcher, in a workspace whose path no socket could have. */
@EnabledOnOs(OS.LINUX)
@Timeout(180)
class AgentLoopTest {
    private static final String PASSWORD = "correct horse 42";
    private static final String SHOP = """
            <label>Coupon <input id=coupon></label> <label>Password <input type=password></label>
            <button onclick="receipt.textContent = 'Receipt for ' + coupon.value">Pay</button> <p id=receipt></p>
            <button id=ping onclick="fetch('/ping')">Ping</button>""";
    private static final String PING_AND_HANG = """
            [{"type": "click", "target": {"type": "css", "selector": "#ping"}},
             {"type": "wait", "condition": {"type": "text", "value": "Never"}}]""";

    @TempDir
    Path scratch;

    private final Site site = new Site();
    private Path workspace;
    private Launcher a3s;

    @BeforeEach
    void prepare() throws IOException {
        // In the C locale this JVM could not name the folder.
        String name = "UTF-8".equals(System.getProperty("sun.jnu.encoding")) ? "dépôt de " : "depot de ";
        workspace = scratch.resolve(name + "x".repeat(120));
        a3s = new Launcher(scratch, workspace);
    }

    @AfterEach
    void end() {
        a3s.close();
        site.close();
    }

    @Test
    void aBrowserSessionSurvivesItsClientsAndIsToldAsAbortedOnceItsHostIsKilled() throws IOException {
        String url = site.page("/", SHOP);
        Map<String, String> longTmp = Map.of("TMPDIR", workspace.toString(), "PASSWORD", PASSWORD);
        startOrSkip("web", longTmp, "pay", url, "--command-timeout-ms", 150_000);

        exploreAndPass();
        startOrSkip("web", Map.of(), "lost", url, "--command-timeout-ms", 150_000);
        twoCommandsTakeTurns();

        // A client that is killed cancels its wait, or else the next command would queue behind it for minutes.
        Process cancelled = hang();
        cancelled.destroyForcibly();
        assertThat(agent("lost", "expect", "--visible", "#ping").exit()).isZero();
        assertThat(events("lost"))
                .map(it -> it.get("error").toString())
                .anyMatch(it -> it.contains("test.run.cancelled"));

        killTheHostDuring(hang());
    }

    @Test
    void aDesktopProgramIsExploredAlike() throws IOException {
        startOrSkip(
                "gui",
                Map.of(),
                "save",
                "--gui-executable",
                Processes.java(),
                "--gui-arg",
                "-cp",
                "--gui-arg",
                System.getProperty("java.class.path"),
                "--gui-arg",
                Window.class.getName());

        Json seen = agent("save", "observe").json();
        assertThat(agent("save", "click", ref(seen, "button \"Save\""), "--observation", 1)
                        .exit())
                .isZero();
        assertThat(agent("save", "expect", "--visible", "role(\"button\", \"Saved\")")
                        .exit())
                .isZero();
        assertThat(agent("save", "finish", "--status", "passed", "--summary", "It saves")
                        .exit())
                .isZero();
    }

    private void exploreAndPass() throws IOException {
        assertThat(agent("pay", "fill", "#coupon", "-20%").exit()).isZero();
        Invocation login = a3s.run(
                Map.of("PW", PASSWORD),
                "",
                "agent",
                "fill",
                "label(\"Password\")",
                "--secret",
                "PW",
                "--session",
                "pay");
        assertThat(login.exit()).as(login.toString()).isZero();

        String pay = ref(agent("pay", "observe").json(), "button \"Pay\"");
        assertThat(agent("pay", "click", pay, "--observation", 1).exit()).isZero();
        assertThat(code(agent("pay", "click", pay, "--observation", 1))).isEqualTo("test.session.stale_observation");
        assertThat(code(agent("pay", "finish", "--status", "passed", "--summary", "Paid")))
                .isEqualTo("test.session.evidence_required");
        assertThat(agent("pay", "expect", "text = \"Receipt for -20%\"").exit()).isZero();

        Invocation finished = agent("pay", "finish", "--status", "passed", "--summary", "Paid");
        assertThat(finished.exit()).isZero();
        assertThat(Path.of(finished.json().get("report_path").asString()))
                .exists()
                .startsWith(workspace);
        try (Stream<Path> files = Files.walk(scratch)) {
            assertThat(files.filter(Files::isRegularFile))
                    .isNotEmpty()
                    .allSatisfy(file -> assertThat(file)
                            .content(StandardCharsets.ISO_8859_1)
                            .doesNotContain(PASSWORD));
        }
    }

    private void twoCommandsTakeTurns() throws IOException {
        Process first = a3s.start(Map.of(), "agent", "type", "#coupon", "a".repeat(20), "--session", "lost");
        Process second = a3s.start(Map.of(), "agent", "type", "#coupon", "b".repeat(20), "--session", "lost");
        assertThat(List.of(outcome(first), outcome(second))).allMatch(it -> it.exit() == 0);

        assertThat(agent("lost", "click", "role(\"button\", \"Pay\")").exit()).isZero();
        assertThat(a3s.run("agent", "get-text", "#receipt", "--session", "lost").out())
                .matches("Receipt for (a{20}b{20}|b{20}a{20})\n");
    }

    private void killTheHostDuring(Process command) throws IOException {
        ProcessHandle host = a3s.hosts().get(0);
        List<ProcessHandle> owned = host.descendants().toList();
        host.destroyForcibly();

        Invocation lost = outcome(command);
        assertThat(lost.exit()).isEqualTo(1);
        assertThat(code(lost)).isEqualTo("test.session.host_lost");
        assertThat(owned).hasSizeGreaterThan(2).allSatisfy(Processes::awaitEnd);
        Json state = agent("lost", "show").json();
        assertThat(List.of(state.get("status"), state.get("ended_by")))
                .map(Json::asString)
                .containsExactly("aborted", "holder_lost");
        assertThat(agent("lost", "abort").exit()).isZero();
        List<Json> events = events("lost");
        assertThat(events)
                .map(it -> it.get("sequence").asInt())
                .isEqualTo(IntStream.rangeClosed(1, events.size()).boxed().toList());

        // The dead host's socket is still there.
        startOrSkip("tui", Map.of(), "again", "--tui-executable", "cat");
    }

    /** A command that has begun, and now waits for what never comes. */
    private Process hang() throws IOException {
        long before = pings();
        Process command = a3s.start(Map.of(), "agent", "batch", PING_AND_HANG, "--session", "lost", "--json");
        await(() -> pings() > before);
        return command;
    }

    private long pings() {
        return site.requests().stream().filter("/ping"::equals).count();
    }

    private void startOrSkip(String surface, Map<String, String> variables, String session, Object... flags)
            throws IOException {
        Stream<Object> start = Stream.of(
                "agent", "start", "--surface", surface, "--session", session, "--goal", "g", "--success", "s");
        Invocation started =
                a3s.run(variables, "", Stream.concat(start, Stream.of(flags)).toArray());
        if (started.exit() != 0) {
            Invocation probe = Invocation.of(Drivers.installed(), scratch, false, "capabilities", "--surface", surface);
            Needs.component(probe.exit() == 0, probe.out());
        }
        assertThat(started.exit()).as(started.toString()).isZero();
    }

    private Invocation agent(String session, Object... arguments) throws IOException {
        return a3s.run(Stream.of(new Object[] {"agent"}, arguments, new Object[] {"--session", session, "--json"})
                .flatMap(Stream::of)
                .toArray());
    }

    private List<Json> events(String session) throws IOException {
        return Files.readAllLines(workspace.resolve(".a3s-test/agent-sessions/" + session + "/events.jsonl")).stream()
                .map(JsonParser::parse)
                .toList();
    }

    private static String code(Invocation command) {
        return command.json().get("error").get("code").asString();
    }

    private static String ref(Json observed, String node) {
        String snapshot =
                observed.get("output").get("data").get("data").get("snapshot").asString();
        Matcher line =
                Pattern.compile(Pattern.quote(node) + " \\[ref=([^\\]]+)]").matcher(snapshot);
        assertThat(line.find()).as(snapshot).isTrue();
        return "@" + line.group(1);
    }

    /** A window whose one button says when it has been pressed. */
    public static final class Window {
        private Window() {}

        public static void main(String[] arguments) {
            SwingUtilities.invokeLater(() -> {
                JButton button = new JButton("Save");
                button.addActionListener(event -> button.setText("Saved"));
                JFrame window = new JFrame("Notes");
                window.add(button);
                window.setSize(200, 100);
                window.setVisible(true);
            });
        }
    }
}

package dev.a3stest.cli.internal.host;

import static dev.a3stest.cli.Launcher.outcome;
import static dev.a3stest.testing.Eventually.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.cli.Invocation;
import dev.a3stest.cli.Launcher;
import dev.a3stest.cli.internal.client.Rendezvous;
import dev.a3stest.internal.codec.JsonParser;
import dev.a3stest.json.Json;
import dev.a3stest.testing.Processes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The life of the session host, with real processes. Its sessions are terminals, which are quick to open. */
@EnabledOnOs(OS.LINUX)
class HostTest {
    private static final String ECHO = "echo \"Hello $WHO\"; while read -r line; do echo \"Got $line\"; done";

    @TempDir
    Path scratch;

    private Path workspace;
    private Launcher a3s;

    @BeforeEach
    void prepare() throws IOException {
        workspace = scratch.resolve("my work");
        a3s = new Launcher(scratch, workspace);
    }

    @AfterEach
    void end() {
        a3s.close();
    }

    @Test
    void racingClientsShareOnePrivateHostThatEndsWhenIdle() throws IOException {
        Process first = a3s.start(Map.of("WHO", "Ada"), terminal("one"));
        Process second = a3s.start(Map.of("WHO", "Bob"), terminal("two"));
        succeeds(outcome(first));
        succeeds(outcome(second));

        assertThat(a3s.hosts()).hasSize(1);
        ProcessHandle host = a3s.hosts().get(0);
        assertThat(a3s.run("agent", "list", "--json").json().asList())
                .map(it -> it.get("holder_pid"))
                .containsExactly(Json.of(host.pid()), Json.of(host.pid()));
        assertThat(permissions(a3s.hostFolder())).isEqualTo("rwx------");
        assertThat(permissions(sockets().get(0))).isEqualTo("rw-------");

        // Each program has the environment of the client that started it, and each command reads its own.
        succeeds(a3s.run("agent", "expect", "--text", "Hello Ada", "--session", "one"));
        String steps = """
                [{"type": "terminal_paste", "text": {"type": "env", "name": "WHO"}}, {"type": "press", "key": "Enter"}]""";
        succeeds(a3s.run(Map.of("WHO", "Cy"), steps, "agent", "batch", "-", "--session", "two"));
        succeeds(a3s.run("agent", "expect", "--text", "Got Cy", "--session", "two"));
        assertThat(a3s.run("agent", "observe", "--session", "two").out()).contains("Hello Bob");

        succeeds(a3s.run("agent", "finish", "--status", "passed", "--summary", "Echoed", "--session", "two"));
        succeeds(a3s.run("agent", "abort", "--session", "one"));
        Processes.awaitEnd(host);
        assertThat(a3s.hostFolder().toFile().list()).containsExactly("lock");
    }

    @Test
    void theHostOutlivesItsStartersProcessGroupAndSigtermAbortsItsSessions() throws IOException {
        Process shell = a3s.startShell("""
                "$0" agent start --surface tui --tui-executable cat --session s --goal g --success s >/dev/null
                echo 'not for the command' | { "$0" agent show --session s >/dev/null; cat; }
                kill -s KILL 0""");
        Invocation killed = outcome(shell);
        assertThat(killed.exit()).as(killed.err()).isEqualTo(137);
        assertThat(killed.out()).isEqualTo("not for the command\n");

        Path loaded = scratch.resolve("classes.log");
        Invocation shown = a3s.run(
                Map.of("JAVA_TOOL_OPTIONS", "-Xlog:class+load:file=" + loaded),
                "",
                "agent",
                "show",
                "--session",
                "s",
                "--json");
        assertThat(shown.json().get("status").asString()).isEqualTo("active");
        assertThat(Files.readAllLines(loaded))
                .filteredOn(line -> line.contains("source: file:"))
                .isNotEmpty()
                .allMatch(line ->
                        line.contains(" dev.a3stest.cli.Main ") || line.contains(" dev.a3stest.cli.internal.client."));

        ProcessHandle host = a3s.hosts().get(0);
        List<ProcessHandle> owned = host.descendants().toList();
        a3s.rebuild();
        Invocation stranger = a3s.run("agent", "observe", "--session", "s", "--json");
        refused(stranger, "host_mismatch");
        assertThat(stranger.out()).contains("kill " + host.pid());

        host.destroy();
        Processes.awaitEnd(host);
        assertThat(owned).isNotEmpty().allSatisfy(Processes::awaitEnd);
        Json report = JsonParser.parse(Files.readString(workspace.resolve(".a3s-test/agent-sessions/s/report.json")));
        assertThat(report.get("ended_by").asString()).isEqualTo("shutdown");
        assertThat(sockets()).isEmpty();
    }

    @Test
    void anIdleHostMakesWayForAnotherBuildAndAHostEndsWithItsWorkspace() throws Exception {
        assertThat(a3s.run("agent", "start").exit()).isEqualTo(2);
        List<ProcessHandle> old = a3s.hosts();
        a3s.rebuild();
        succeeds(a3s.run(terminal("s")));
        old.forEach(Processes::awaitEnd);

        ProcessHandle host = a3s.hosts().get(0);
        List<ProcessHandle> owned = host.descendants().toList();
        assertThat(new ProcessBuilder("rm", "-r", workspace.toString()).start().waitFor())
                .isZero();

        Processes.awaitEnd(host);
        assertThat(owned).isNotEmpty().allSatisfy(Processes::awaitEnd);
        assertThat(workspace).doesNotExist();
        await(() -> a3s.hosts().isEmpty());
    }

    @Test
    void aFolderThatOthersCouldUseOrThatIsTooDeepIsRefused() throws IOException {
        Files.createDirectory(a3s.hostFolder());
        Files.setPosixFilePermissions(a3s.hostFolder(), PosixFilePermissions.fromString("rwxrwxrwx"));
        refused(a3s.run(terminal("s")), "host_directory_unsafe");

        Path link = Files.createSymbolicLink(scratch.resolve("link"), scratch);
        refused(a3s.run(Map.of(Rendezvous.VARIABLE, link.toString()), "", terminal("s")), "host_directory_unsafe");

        Path deep = scratch.resolve("d".repeat(100));
        refused(a3s.run(Map.of(Rendezvous.VARIABLE, deep.toString()), "", terminal("s")), "host_unavailable");
        assertThat(a3s.hosts()).isEmpty();
        assertThat(workspace).isEmptyDirectory();
    }

    private static Object[] terminal(String session) {
        String flags = "agent start --json --goal Echo --success Echoed --surface tui --tui-executable sh --tui-arg -c";
        return Stream.concat(Stream.of(flags.split(" ")), Stream.of("--tui-arg", ECHO, "--session", session))
                .toArray();
    }

    private static void succeeds(Invocation command) {
        assertThat(command.exit()).as(command.toString()).isZero();
    }

    private static void refused(Invocation command, String suffix) {
        assertThat(command.exit()).as(command.toString()).isEqualTo(2);
        assertThat(command.json().get("error").get("code").asString()).isEqualTo("test.session." + suffix);
    }

    private List<Path> sockets() throws IOException {
        try (Stream<Path> files = Files.list(a3s.hostFolder())) {
            return files.filter(it -> it.toString().endsWith(".sock")).toList();
        }
    }

    private static String permissions(Path path) throws IOException {
        return PosixFilePermissions.toString(Files.getPosixFilePermissions(path));
    }
}

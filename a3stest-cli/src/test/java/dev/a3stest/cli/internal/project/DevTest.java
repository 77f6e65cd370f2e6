package dev.a3stest.cli.internal.project;

import static dev.a3stest.internal.project.Profile.USUAL_FILE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.cli.Invocation;
import dev.a3stest.cli.Launcher;
import dev.a3stest.internal.codec.JsonParser;
import dev.a3stest.json.Json;
import dev.a3stest.testing.Eventually;
import dev.a3stest.testing.Person;
import dev.a3stest.testing.Processes;
import dev.a3stest.testing.Site;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The real command, host, browser and server. The tests share a host, which another client has started. */
@EnabledOnOs(OS.LINUX)
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class DevTest {
    private static final String FINDING = """
            {"protocol": "a3s.test.repair/1", "repairs": [{
              "id": "%s", "batchId": "batch-%1$s", "pageId": "home", "url": "%s", "instruction": "Spell it Hello",
              "intent": "fix", "severity": "important", "status": "queued", "contextRevision": 1,
              "createdAt": "2026-01-01T00:00:00Z", "submittedAt": "2026-01-01T00:00:00Z",
              "target": {"kind": "region", "nodeIds": [], "region": {"x": 0, "y": 0, "width": 90, "height": 40}},
              "context": {"route": "/", "title": "", "viewport": {"width": 800, "height": 600, "dpr": 1},
                          "nodes": [], "nearbyNodes": [], "facts": {}, "untrusted": true}}]}""";

    private static Launcher a3s;
    private static Project project;

    @BeforeAll
    static void startHost(@TempDir Path scratch) throws IOException {
        project = new Project(scratch.toRealPath().resolve("my shop"));
        a3s = new Launcher(scratch, project.root());
        project.withPom(".", "shop", Project.BOOT_PARENT).withSpringMain(".");
        // Like Maven, the wrapper forks the server. This one also leaves its session, and outlives its parent.
        project.withProgram("mvnw", """
                setsid '%s' -XX:TieredStopAtLevel=1 -cp '%s' %s "$SERVER_PORT" &
                wait $!""".formatted(
                        Processes.java(), System.getProperty("java.class.path"), Greeter.class.getName()));
        a3s.start(Map.of("WHO", "the host"), "mcp", "--tui-executable", "cat");
        Eventually.await(() -> !a3s.hosts().isEmpty());
    }

    @AfterAll
    static void endHost() {
        a3s.close();
    }

    @Test
    void itStreamsEachFindingOnceAndASignalStopsItsServer() throws Exception {
        Process dev =
                start(freePort(), "--json", "--repair-endpoint", "--allow-page-repairs", "--auto-resolve-repairs");
        ProcessHandle server = serverOf(dev);
        Json ready = next(dev);
        String session = ready.get("session").asString();
        assertThat(fields(ready, "protocol", "event", "project", "server"))
                .isEqualTo("a3s.test.dev/1 ready shop started");
        assertThat(ready.get("testkit").get("page_context_protocol")).isEqualTo(Json.of("a3s.test.page-context/1"));
        assertThat(a3s.run("agent", "observe", "--session", session).out()).contains("Helo Ada");
        assertThat(project.root().resolve(".a3s-test/agent-sessions/" + session + "/session.json"))
                .content()
                .containsPattern("\"auto_resolve_repairs\": ?true");

        for (String id : new String[] {"first", "second"}) {
            send(id, ready.get("url").asString(), ready.get("repair_endpoint").asString());
            Json batch = next(dev);
            assertThat(fields(batch, "protocol", "event")).isEqualTo("a3s.test.local-repair-bridge/1 repair_batch");
            assertThat(batch.get("repairs").asList())
                    .map(it -> it.get("finding").get("id").asString())
                    .containsExactly(id);
        }

        dev.toHandle().destroy();
        assertThat(fields(next(dev), "event", "reason", "cleanup", "session"))
                .isEqualTo("stopped interrupt complete " + session);
        assertThat(Processes.isRunning(server)).isFalse();
        assertThat(dev.waitFor()).isEqualTo(130);
    }

    @Test
    void killingItEndsItsServer() throws Exception {
        Process dev = start(freePort(), "--json");
        ProcessHandle server = serverOf(dev);
        assertThat(fields(next(dev), "event")).isEqualTo("ready");

        dev.destroyForcibly();

        Processes.awaitEnd(server);
    }

    @Test
    void aWrapperThatExitsTakesItsForkAlong() throws Exception {
        Process dev = start(freePort(), "--json");
        ProcessHandle server = serverOf(dev);
        assertThat(fields(next(dev), "event")).isEqualTo("ready");

        server.parent().orElseThrow().destroy();

        assertThat(fields(next(dev), "reason", "server_exit_code", "cleanup")).isEqualTo("server_exit 143 complete");
        assertThat(Processes.isRunning(server)).isFalse();
        assertThat(dev.waitFor()).isEqualTo(1);
    }

    @Test
    void closingTheBrowserEndsItAndLeavesAnExistingServer() throws Exception {
        try (Site site = new Site()) {
            String url = site.page("/", "<h1>Shop</h1>");
            profile(site.port());
            Process dev = a3s.startShell(
                    "cd .. && A3S_TEST_HEADED=false A3S_TEST_BROWSER_EXECUTABLE='%s' exec \"$0\" dev --root 'my shop'"
                            .formatted(Person.browser()));
            BufferedReader out = dev.inputReader(UTF_8);
            assertThat(lineOf(out, "Ready")).isEqualTo("Ready at " + url + ", on the server that was already running.");

            try (Person person = Person.at(url)) {
                person.closeTab();
            }

            assertThat(lineOf(out, "The ")).isEqualTo("The browser was closed. The server was left running.");
            assertThat(dev.waitFor()).isZero();
            assertThat(a3s.hosts()).hasSize(1);
        }
    }

    @Test
    void aProjectThatIsNotReadyIsOneLineWithItsFixes() throws IOException {
        profile(freePort());
        project.edit(USUAL_FILE, "./mvnw", "no-such-tool");

        Invocation refused = project.run("dev", "--json");

        assertThat(refused.exit()).isEqualTo(2);
        assertThat(refused.out()).hasLineCount(1).contains("test.project.not_ready", "fix: Install no-such-tool");
    }

    @Test
    void theKitHasEachCapabilityThatReadyNames() throws IOException {
        try (InputStream bridge = getClass().getResourceAsStream("/META-INF/resources/a3stest/bridge.js")) {
            assertThat(bridge).asString(UTF_8).contains(Handshake.CAPABILITIES);
        }
    }

    private static Process start(int port, String... flags) throws IOException {
        profile(port);
        return a3s.start(
                Map.of(
                        "WHO",
                        "Ada",
                        "SERVER_PORT",
                        String.valueOf(port),
                        "A3S_TEST_HEADED",
                        "false",
                        "A3S_TEST_BROWSER_EXECUTABLE",
                        Person.browser().toString()),
                Stream.concat(Stream.of("dev"), Stream.of(flags)).toArray());
    }

    private static void profile(int port) {
        assertThat(project.run("init", "--force", "--url", "http://127.0.0.1:" + port + "/")
                        .exit())
                .isZero();
    }

    private static int freePort() {
        try (Site site = new Site()) {
            return site.port();
        }
    }

    private static void send(String id, String url, String endpoint) throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(URI.create(endpoint))
                .header("Origin", url.replaceFirst("/$", ""))
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(FINDING.formatted(id, url)))
                .build();
        String state = HttpClient.newHttpClient()
                .send(request, HttpResponse.BodyHandlers.ofString())
                .body();
        assertThat(JsonParser.parse(state).get("refusals")).as(state).hasToString("[]");
    }

    private static ProcessHandle serverOf(Process dev) {
        String line = lineOf(dev.errorReader(UTF_8), "Greeter ");
        return ProcessHandle.of(Long.parseLong(line.substring("Greeter ".length())))
                .orElseThrow();
    }

    private static Json next(Process dev) throws IOException {
        return JsonParser.parse(dev.inputReader(UTF_8).readLine());
    }

    private static String lineOf(BufferedReader reader, String start) {
        return reader.lines().filter(it -> it.startsWith(start)).findFirst().orElseThrow();
    }

    private static String fields(Json event, String... names) {
        assertThat(event.get("error")).hasToString("null");
        return String.join(
                " ",
                Stream.of(names)
                        .map(it -> event.get(it).toString().replace("\"", ""))
                        .toList());
    }
}

package dev.a3stest.cli.internal.mcp;

import static dev.a3stest.cli.internal.mcp.Served.code;
import static dev.a3stest.cli.internal.mcp.Served.fields;
import static dev.a3stest.cli.internal.mcp.Served.json;
import static dev.a3stest.cli.internal.mcp.Served.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.action.Action;
import dev.a3stest.agent.Workspace;
import dev.a3stest.json.Json;
import dev.a3stest.session.Drivers;
import dev.a3stest.testing.Eventually;
import io.modelcontextprotocol.modern.McpSchema;
import io.modelcontextprotocol.modern.client.McpClient;
import io.modelcontextprotocol.modern.client.transport.StdioMcpClientTransport;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The handshake, bad lines, the order of calls, cancellation and the end. */
@Timeout(60)
class McpProtocolTest {
    private static final String VERSION = "2025-06-18";
    private static final String HANG = "{'session':'a','action':" + Till.HANG + "}";

    private final Till till = new Till();
    private final Drivers drivers = Drivers.of(till);
    private Workspace workspace;
    private Served server;

    @BeforeEach
    void serve(@TempDir Path folder) throws IOException {
        workspace = Workspace.at(folder, drivers);
        server = another();
    }

    @AfterEach
    void end() throws IOException {
        server.close();
        workspace.close();
    }

    @Test
    void toolsWaitForTheHandshakeAndPingDoesNot() throws IOException {
        server.notify("notifications/initialized", "{}");
        assertThat(server.ask("ping", "{}").get("result")).isEqualTo(Json.object());
        assertThat(errorOf(server.ask("tools/list", "{}"))).isEqualTo(-32002);
        assertThat(errorOf(server.initialize("2024-11-05"))).isEqualTo(-32602);
        assertThat(errorOf(server.ask("initialize", "{'protocolVersion':{}}"))).isEqualTo(-32602);

        Json result = server.initialize(VERSION).get("result");
        assertThat(result.get("protocolVersion").asString()).isEqualTo(VERSION);
        assertThat(result.get("capabilities")).isEqualTo(json("{'tools':{}}"));
        assertThat(result.get("serverInfo").get("name").asString()).isEqualTo("a3s-test");
        assertThat(errorOf(server.ask("tools/call", "{'name':'test_schema'}"))).isEqualTo(-32002);

        server.notify("notifications/initialized", "{}");
        fields(server.ask("tools/call", "{'name':'test_schema'}").get("result"));
        assertThat(errorOf(server.initialize(VERSION))).isEqualTo(-32600);
        assertThat(errorOf(server.ask("resources/list", "{}"))).isEqualTo(-32601);
        assertThat(errorOf(server.ask("tools/call", "{}"))).isEqualTo(-32602);
        assertThat(errorOf(server.ask("tools/call", "{'name':'test_schema','arguments':[]}")))
                .isEqualTo(-32602);
        assertThat(server.ask("tools/call", "{'name':'test_obsreve'}").get("error"))
                .isEqualTo(Json.object()
                        .with("code", -32602)
                        .with("message", "Unknown tool \"test_obsreve\". Did you mean test_observe?"));
    }

    @Test
    void aNewerClientIsOfferedTheLatestHandshake() throws IOException {
        assertThat(server.initialize("2031-01-01").get("result").get("protocolVersion"))
                .isEqualTo(Json.of("2025-11-25"));
    }

    @Test
    void inTheOldestVersionBadArgumentsAreAnErrorOfTheProtocol() throws IOException {
        Json error = server.ready(VERSION)
                .responseTo(server.begin("test_observe", "{}"))
                .get("error");

        assertThat(error.get("code").asInt()).isEqualTo(-32602);
        assertThat(error.get("message").asString()).endsWith("session is missing. Give a string");
    }

    @Test
    void theOfficialClientWithoutAHandshakeIsServed() {
        try (var transport =
                StdioMcpClientTransport.builder(server.output, server.input).start()) {
            var client = McpClient.sync(transport)
                    .clientInfo(McpSchema.Implementation.builder("t", "1").build())
                    .build();

            assertThat(client.discover().instructions()).contains("test_observe");
            assertThat(client.listTools().list().tools())
                    .anyMatch(it -> it.name().equals("test_act"));
            var started = client.tool("test_session_start")
                    .arguments(Map.of("session", "a", "goal", "Pay", "success_criteria", List.of("Paid")))
                    .call();
            var pictured = client.tool("test_act")
                    .arguments(Map.of("session", "a", "action", Map.of("type", "screenshot")))
                    .call();

            assertThat(Json.of(started.structuredContent()).get("surface")).isEqualTo(Json.of("web"));
            assertThat(pictured.content()).last().isInstanceOf(McpSchema.ImageContent.class);
            assertThat(client.tool("test_observe").call().isError()).isTrue();
        }
    }

    @Test
    void aMalformedLineGetsItsErrorAndTheServerGoesOn() throws IOException {
        fields(server.ready(VERSION).start("a"));
        String ping = "{'jsonrpc':'2.0','id':1,'method':'ping'}";
        Map<String, Integer> errors = Map.of(
                "Hello",
                -32700,
                ping + " 1",
                -32700,
                "[".repeat(5000),
                -32700,
                "[" + ping + "]",
                -32600,
                "null",
                -32600,
                "{}",
                -32600,
                "{'jsonrpc':'2.0','id':{},'method':'ping'}",
                -32600,
                "{'jsonrpc':'2.0','id':null,'method':'ping'}",
                -32600,
                " ".repeat((8 << 20) + 1 - ping.length()) + ping,
                -32600);
        for (Map.Entry<String, Integer> line : errors.entrySet()) {
            server.write(line.getKey());
            Json response = server.next();
            assertThat(errorOf(response)).isEqualTo(line.getValue());
            assertThat(response.asObject().fields()).containsEntry("id", Json.none());
        }
        server.write("{\"jsonrpc\":\"2.0\",\"id\":\"é\",\"method\":\"ping\"}".getBytes(StandardCharsets.ISO_8859_1));
        assertThat(errorOf(server.next())).isEqualTo(-32700);
        server.write("{'id':7,'method':'ping'}");
        assertThat(errorOf(server.responseTo(7))).isEqualTo(-32600);

        server.write("\r");
        server.write("{'jsonrpc':'2.0','id':8,'result':{}}");
        server.notify("notifications/unheard_of", "{}");
        server.notify("notifications/cancelled", "{'requestId':99}");
        server.write("\uFEFF{'jsonrpc':'2.0','id':'é','method':'ping'}\r");
        assertThat(server.next()).isEqualTo(json("{'jsonrpc':'2.0','id':'é','result':{}}"));
        fields(server.act("a", Till.CLICK));
    }

    @Test
    void cancellingInterruptsARunningCallDropsAWaitingOneAndLeavesTheSessionUsable() throws Exception {
        fields(server.ready(VERSION).start("a"));
        int running = server.begin("test_act", HANG);
        int waiting = server.begin("test_act", "{'session':'a','action':" + Till.CLICK + "}");
        till.hanging.acquire();
        assertThat(server.ask("ping", "{}").get("result")).isEqualTo(Json.object());
        fields(server.start("b"));

        server.notify("notifications/cancelled", "{'requestId':" + waiting + "}");
        server.notify("notifications/cancelled", "{'requestId':" + running + "}");

        till.interrupted.acquire();
        fields(server.act("a", Till.check("Paid")));
        assertThat(till.calls).doesNotContain("click");
        assertThat(workspace.events("a").get(1).get("error").get("code").asString())
                .isEqualTo("test.run.cancelled");
        assertThat(server.hangUp()).isEmpty();
    }

    @Test
    void abortOvertakesARunningCallAndWhatFollowsWaitsForBoth() throws Exception {
        fields(server.ready(VERSION).start("a"));
        server.begin("test_act", HANG);
        till.hanging.acquire();

        server.begin("test_abort", "{'session':'a'}");
        server.begin("test_session_start", "{'session':'a','goal':'Again','success_criteria':['Paid']}");

        List<Json> results = server.hangUp().stream()
                .sorted(Comparator.comparingInt(it -> it.get("id").asInt()))
                .map(it -> it.get("result"))
                .toList();
        assertThat(code(results.get(0))).isEqualTo("test.run.cancelled");
        assertThat(fields(results.get(1)).get("status").asString()).isEqualTo("aborted");
        assertThat(fields(results.get(2)).get("goal").asString()).isEqualTo("Again");
    }

    @Test
    void callsThatArePipedInAtOnceRunInOrder() throws IOException {
        server.ready(VERSION);
        List<String> script = new ArrayList<>();
        script.add("'test_session_start','arguments':{'session':'a','goal':'Pay','success_criteria':['Paid']}");
        for (int i = 0; i < 20; i++) {
            script.add("'test_act','arguments':{'session':'a','action':{'type':'navigate','url':'/%d'}}".formatted(i));
        }
        script.add("'test_finish','arguments':{'session':'a','status':'failed','summary':'No'}");
        for (String call : script) {
            server.send("tools/call", "{'name':" + call + "}");
        }

        List<Json> responses = server.hangUp();

        assertThat(responses).map(it -> it.get("id").asInt()).hasSize(22).isSorted();
        assertThat(text(responses.get(21).get("result"))).startsWith("Session a failed");
        assertThat(till.actions.subList(1, 21))
                .map(it -> Integer.valueOf(((Action.Navigate) it).url().text().replaceAll(".*/", "")))
                .isSorted();
    }

    @Test
    void theEndOfInputAbortsThisServersSessionsAndNoOthers() throws Exception {
        fields(server.ready(VERSION).start("theirs"));
        try (Served leaving = another("--cleanup-timeout-ms", "500").ready(VERSION)) {
            fields(leaving.start("reused"));
            fields(leaving.call("test_abort", "{'session':'reused'}"));
            fields(server.start("reused"));
            fields(leaving.act("theirs", Till.CLICK));
            fields(leaving.start("a"));
            leaving.begin("test_act", HANG);
            till.hanging.acquire();

            assertThat(leaving.hangUp()).isEmpty();
            assertThat(leaving.exit()).isZero();
        }

        assertThat(workspace.list())
                .map(it -> it.get("session").asString() + " " + it.get("status").asString())
                .containsExactly("a aborted", "reused active", "theirs active");
    }

    @Test
    void anInterruptEndsTheServerItsSessionsAndItsThreads() throws Exception {
        fields(server.ready(VERSION).start("a"));
        server.begin("test_act", HANG);
        till.hanging.acquire();
        assertThat(serversThreads()).isNotEmpty();

        server.interrupt();

        assertThat(server.exit()).isEqualTo(130);
        assertThat(workspace.activeCount()).isZero();
        Eventually.await(() -> serversThreads().isEmpty());
    }

    private Served another(String... flags) throws IOException {
        return new Served(
                workspace,
                drivers,
                Map.of(),
                Stream.concat(Stream.of("--web-url", Till.URL), Stream.of(flags))
                        .toArray(String[]::new));
    }

    private static List<String> serversThreads() {
        return Thread.getAllStackTraces().keySet().stream()
                .map(Thread::getName)
                .filter(name -> name.startsWith("a3stest-mcp"))
                .toList();
    }

    private static int errorOf(Json response) {
        return response.get("error").get("code").asInt();
    }
}

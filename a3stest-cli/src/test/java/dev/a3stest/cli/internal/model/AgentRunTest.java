package dev.a3stest.cli.internal.model;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import com.sun.net.httpserver.HttpExchange;
import dev.a3stest.cli.Invocation;
import dev.a3stest.internal.codec.JsonParser;
import dev.a3stest.json.Json;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.session.Drivers;
import dev.a3stest.testing.Needs;
import dev.a3stest.testing.Site;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code agent run} with a real browser, and a scripted model behind a real server. */
@Timeout(120)
class AgentRunTest {
    private static final String KEY_VARIABLE = "A3S_TEST_PROVIDER_AUTHORIZATION_TEST";
    private static final String KEY = "sk-test-0123456789";
    private static final String FINISH = "{'type':'finish','summary':'Greeted Ingeborg'}";

    private final Site site = new Site();
    private String page = site.page("""
            <label>Name <input id=who></label><label>Password <input id=pw type=password></label>
            <button onclick="if (confirm('Sure?')) out.textContent = pw.value == 'open sesame' ? 'Hello ' + who.value : 'No'">Greet</button>
            <p id=out></p>""");
    private final List<Json> requests = new CopyOnWriteArrayList<>();
    private final List<String> authorizations = new CopyOnWriteArrayList<>();

    @TempDir
    Path workspace;

    @AfterEach
    void stop() {
        site.close();
    }

    @Test
    void aModelRecoversFromItsMistakesAndKeepsToThePrintedSchemas() throws IOException {
        List<String> script = List.of(
                act("{'type':'click','target':{'type':'ref','value':'@e999'}}"),
                act("{'type':'fill','target':REF(Name),'value':'Ingeborg'}"),
                act("{'type':'screenshot','path':'form.png'}"),
                act("{'type':'fill','target':REF(Password),'value':{'type':'secret','name':'PASSWORD'}}"),
                act("{'type':'click','target':REF(Greet)}"),
                act("{'type':'dialog','operation':{'type':'accept'}}"),
                FINISH);
        List<Json> replies = new CopyOnWriteArrayList<>();
        String endpoint = site.handle("/llm", exchange -> {
            Json context = receive(exchange).get("request").get("context");
            replies.add(JsonParser.parse("""
                    {"status":"success","protocol":"a3s.test.llm-provider/1","response":{"decision":%s,
                     "usage":{"input_tokens":100,"output_tokens":10,"cost_microusd":7},"request_id":"%s"}}
                    """.formatted(decide(script.get(replies.size()), context.toString()), KEY)));
            Site.reply(
                    exchange,
                    200,
                    "application/json",
                    replies.get(replies.size() - 1).toString());
        });

        Invocation run = runInBrowser("endpoint = \"" + endpoint + "\"", "--json", "--report", "out/run.json");

        assertThat(run.exit()).as(run.out()).isZero();
        Json report = run.json().get("report");
        assertThat(workspace.resolve("out/run.json")).content().isEqualTo(report.pretty() + "\n");
        assertThat(report.get("result").get("usage").get("cost_microusd").asInt())
                .isEqualTo(49);
        assertThat(run.out()).doesNotContain(KEY, "Ingeborg", "open sesame").contains("Greeted [REDACTED]");
        assertThat(authorizations).containsOnly("Bearer " + KEY);
        assertThat(requests.toString()).doesNotContain("open sesame", workspace.toString());
        List<Json> history =
                requests.get(6).get("request").get("context").get("history").asList();
        assertThat(history.get(0).get("error").get("code").asString()).startsWith("test.driver.web.");
        assertThat(history.get(1).get("changes").isNull()).isFalse();
        Json picture =
                requests.get(3).get("request").get("image_attachments").asList().get(0);
        assertThat(Base64.getDecoder().decode(picture.get("bytes_base64").asString()))
                .startsWith(0x89, 'P', 'N', 'G');

        String session = report.get("session").asString();
        invoke("agent", "export", "--session", session, "--format", "acl", "--output", "greet.acl");
        assertThat(workspace.resolve("greet.acl"))
                .content()
                .contains("secret(\"PASSWORD\")", "Hello Ingeborg")
                .doesNotContain("ref(", "open sesame");

        Json printed = invoke("provider", "schema", "llm", "--compact").json();
        for (int i = 0; i < script.size(); i++) {
            Json request = requests.get(i).get("request");
            Json response = replies.get(i).get("response");
            assertThat(violations(printed.get("http").get("request_envelope_schema"), requests.get(i)))
                    .isEmpty();
            assertThat(violations(printed.get("http").get("response_envelope_schema"), replies.get(i)))
                    .isEmpty();
            assertThat(violations(printed.get("request_schema"), request)).isEmpty();
            assertThat(violations(printed.get("response_schema"), response)).isEmpty();
            assertThat(violations(request.get("response_schema"), response.get("decision")))
                    .isEmpty();
        }
        Json forbidden = JsonParser.parse(decide(act("{'type':'reload'}"), ""));
        assertThat(violations(requests.get(0).get("request").get("response_schema"), forbidden))
                .isNotEmpty();
    }

    @Test
    void aChatModelIsAskedAgainAfterA429AndItsClaimIsChecked() throws IOException {
        List<String> script = List.of("", act("{'type':'fill','target':REF(Name),'value':'Ingeborg'}"), FINISH);
        site.handle("/v1/chat/completions", exchange -> {
            String user = receive(exchange)
                    .get("messages")
                    .asList()
                    .get(1)
                    .get("content")
                    .asString();
            String text = "Here it is:\n```json\n" + decide(script.get(requests.size() - 1), user) + "\n```";
            Site.reply(exchange, requests.size() == 1 ? 429 : 200, "application/json", """
                    {"choices":[{"finish_reason":"stop","message":{"content":%s}}],
                     "usage":{"prompt_tokens":1000,"completion_tokens":50}}""".formatted(Json.of(text)));
        });

        Invocation run = runInBrowser("""
                api = "openai"
                endpoint = "%s"
                input_usd_per_million_tokens = 0.25
                output_usd_per_million_tokens = 2""".formatted(site.url("/v1")));

        assertThat(run.exit()).as(run.out()).isEqualTo(1);
        assertThat(requests.get(2).toString()).contains(page).doesNotContain("refs");
        assertThat(run.out())
                .startsWith("turn 1   fill: ")
                .contains(
                        "turn 2   finish: Greeted [REDACTED]",
                        "FAILED agent-",
                        "[test.agent.verification_failed] The model finished, but the step \"greeted\" failed",
                        "usage    2000 tokens in, 100 out, $0.000700")
                .doesNotContain("Ingeborg");
    }

    @Test
    void aModelComesBackFromALinkToAForeignOrigin() throws IOException {
        try (Site foreign = new Site()) {
            site.page("/links", """
                    <a href="%1$s">Away</a> <a href="%1$s" target=_blank>Popup</a>
                    <button onclick="out.textContent = 'Hello Ingeborg'; location.hash = 'done'">Greet</button>
                    <p id=out></p>""".formatted(foreign.url("/?key=1")));
            page = site.url("/links");
            List<String> script = List.of(
                    act("{'type':'click','target':REF(Away)}"),
                    act("{'type':'back'}"),
                    act("{'type':'click','target':REF(Popup)}"),
                    act("{'type':'click','target':REF(Greet)}"),
                    FINISH);
            String endpoint = site.handle("/llm", exchange -> {
                String shown = receive(exchange)
                        .get("request")
                        .get("context")
                        .get("observation")
                        .toString();
                Site.reply(exchange, 200, "application/json", """
                        {"status":"success","protocol":"a3s.test.llm-provider/1","response":{"decision":%s,
                         "usage":{"input_tokens":100,"output_tokens":10,"cost_microusd":7}}}
                        """.formatted(
                                decide(script.get(requests.size() - 1), shown)));
            });

            Invocation run = runInBrowser("endpoint = \"" + endpoint + "\"");

            assertThat(run.exit()).as(run.out()).isZero();
            assertThat(run.out())
                    .startsWith("turn 1   click: [test.driver.web.navigation_origin_denied]")
                    .contains(page + "; ")
                    .doesNotContain("key=1", "#done");
            assertThat(foreign.requests()).isEmpty();
        }
    }

    @Test
    void theHelpListsOnlyFlagsForABrowser() {
        assertThat(invoke("agent", "run", "--help").out())
                .contains("--browser-executable", "--headed", "--command-timeout-ms")
                .doesNotContain("--tui-", "--gui-", "--cua-", "--runs-directory");
    }

    @ParameterizedTest
    @ValueSource(strings = {"agent run --help", "agent start --help", "mcp --help", "agent run a.acl --tui-arg x"})
    void aCommandWithoutScenariosSpeaksOfNone(String line) {
        Invocation run = invoke((Object[]) line.split(" "));
        assertThat(run.out() + run.err()).contains("--").doesNotContain("scenario");
    }

    @Test
    void aBadConfigIsRefusedWithEveryErrorInItsPlace() throws IOException {
        Files.writeString(workspace.resolve("bad.acl"), "\uFEFF" + """
                agent_run "greet" {
                  url = "http://localhost:1"
                  goal = " "
                  success_criteria = []
                  allow_actions = ["clik", "terminal_paste"]
                  allow_secrets = ["A3S_TEST_PROVIDER_AUTHORIZATION_TEST"]
                  max_turn = 3
                  timeout_ms = 0
                  provider {
                    name = "a"
                    model = "b"
                    endpoint = "http://example.invalid"
                    authorization_env = "sk-pasted-key"
                    input_usd_per_million_tokens = 1
                  }
                  verification {
                    click "cheat" { target = css("a") }
                    wait "away" { url = "https://example.invalid/**" }
                  }
                }""".replace("\n", "\r\n"));

        Invocation run = invoke("agent", "run", "bad.acl", "--json");

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.json().get("errors").asList())
                .map(it -> it.get("line") + ":" + it.get("column") + " "
                        + it.get("code").asString())
                .containsExactly(
                        "1:1 test.spec.attribute_required",
                        "3:10 test.spec.string_empty",
                        "4:22 test.session.criteria_invalid",
                        "5:19 test.spec.action_unknown",
                        "5:19 test.spec.action_unknown",
                        "6:19 test.spec.variable_invalid",
                        "7:3 test.spec.attribute_unknown",
                        "8:16 test.spec.number_range",
                        "9:3 test.spec.attribute_required",
                        "12:16 test.spec.provider_invalid",
                        "13:25 test.spec.provider_invalid",
                        "16:3 test.spec.expectation_required",
                        "17:5 test.spec.block_unknown",
                        "18:5 test.spec.url_invalid");
        assertThat(run.out()).contains("Did you mean max_turns?").doesNotContain("sk-pasted-key");
        assertThat(invoke("agent", "run", "none.acl").err()).contains("none.acl: [test.spec.file_unreadable]");
        assertThat(workspace.resolve(".a3s-test")).doesNotExist();
    }

    @Test
    void anExistingReportIsKeptAndNoModelIsAsked() throws IOException {
        configure("endpoint = \"" + site.url("/llm") + "\"");
        Files.writeString(workspace.resolve("run.json"), "mine");
        assertThat(invoke("agent", "run", "run.acl", "--report", "run.json").err())
                .contains("--force");
        assertThat(workspace.resolve("run.json")).hasContent("mine");
        assertThat(site.requests()).isEmpty();
    }

    private Invocation runInBrowser(String provider, String... flags) throws IOException {
        configure(provider);
        Invocation run = invoke(Stream.concat(Stream.of("agent", "run", "run.acl"), Stream.of(flags))
                .toArray());
        Needs.component(!run.out().contains("test.driver.web.capability_unavailable"), run.out());
        return run;
    }

    private void configure(String provider) throws IOException {
        Files.writeString(workspace.resolve("run.acl"), """
                agent_run "greet" {
                  url = "%s"
                  goal = "Have the page greet you"
                  success_criteria = ["It says hello"]
                  allow_actions = ["click", "fill", "dialog", "screenshot"]
                  allow_secrets = ["PASSWORD"]
                  max_cost_microusd = 1000
                  provider {
                    name = "local"
                    model = "script"
                    authorization_env = "%s"
                    %s
                  }
                  verification {
                    snapshot "page" {}
                    expect "greeted" {
                      target = css("#out")
                      rendered_text = "Hello Ingeborg"
                    }
                  }
                }""".formatted(page, KEY_VARIABLE, provider));
    }

    private Invocation invoke(Object... arguments) {
        Map<String, String> environment = new HashMap<>(System.getenv());
        environment.putAll(Map.of(KEY_VARIABLE, "Bearer " + KEY, "PASSWORD", "open sesame"));
        SessionOptions options = SessionOptions.defaults().withEnvironment(environment);
        return Invocation.of(Drivers.installed(), options, workspace, "", false, arguments);
    }

    private Json receive(HttpExchange exchange) throws IOException {
        Json body = JsonParser.parse(new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.UTF_8));
        authorizations.add(exchange.getRequestHeaders().getFirst("Authorization"));
        requests.add(body);
        return body;
    }

    private static String act(String action) {
        return "{'type':'act','action':" + action + "}";
    }

    /** The scripted decision, with {@code REF(name)} looked up in what the model was shown. */
    private static String decide(String line, String shown) {
        return Pattern.compile("REF\\((\\w+)\\)")
                .matcher(line)
                .replaceAll(name -> Pattern.compile(name.group(1) + "\\\\\" \\[ref=(\\w+)]")
                        .matcher(shown)
                        .results()
                        .map(ref -> "{'type':'ref','value':'@" + ref.group(1) + "'}")
                        .findFirst()
                        .orElseThrow())
                .replace('\'', '"');
    }

    private static List<?> violations(Json schema, Json instance) {
        return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(schema.toString())
                .validate(instance.toString(), InputFormat.JSON);
    }
}

package dev.a3stest.cli.internal.contract;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.a3stest.cli.Invocation;
import dev.a3stest.contract.internal.ContractProtocol;
import dev.a3stest.internal.codec.JsonParser;
import dev.a3stest.json.Json;
import dev.a3stest.session.Drivers;
import dev.a3stest.testing.Needs;
import dev.a3stest.testing.Site;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** {@code contract generate} and {@code contract review}, with a scripted model behind a real server. */
@Timeout(120)
class ContractCommandTest {
    private static final String GENERATE = "contract generate --config contracts/generate.acl --output work/draft.json";
    private static final String REVIEW =
            "contract review --draft work/draft.json --review work/review.acl --output contracts/loans.acl --audit work/audit.json";
    private static final String ANSWER = """
            {"candidates":[
             {"source_id":"brief","decisions":[{"id":"limit","question":"How often may a loan be renewed?"}],
              "variants":[{"id":"wide","state":"overdue","elements":[
               {"element":{"id":"renew","role":"button","name":"Renew","required":true,"severity":"blocking"},
                "confidence":95,"quotes":[{"text":"a Renew button"}],"decision_ids":["limit"]}]}]},
             {"source_id":"mock","variants":[{"id":"wide","state":"overdue","elements":[
               {"element":{"id":"renew","role":"button","name":"Extend","required":true,"severity":"blocking"},
                "confidence":70,"region":{"x":0.1,"y":0.5,"width":0.3,"height":0.2}},
               {"element":{"id":"title","role":"heading","name":"Prets","required":true,"severity":"important"},
                "confidence":60,"region":{"x":0,"y":0,"width":1,"height":0.25}}]}]}]}""";

    private final Site site = new Site();
    private final List<Json> requests = new CopyOnWriteArrayList<>();

    @TempDir
    Path workspace;

    @BeforeEach
    void writeSources() throws IOException {
        Path folder = Files.createDirectory(workspace.resolve("contracts"));
        Files.writeString(folder.resolve("brief.md"), "\uFEFF# Prêts\r\nAn overdue loan has a Renew\r\nbutton.\r\n");
        ImageIO.write(
                new BufferedImage(200, 100, BufferedImage.TYPE_INT_RGB),
                "png",
                folder.resolve("mock.png").toFile());
    }

    @AfterEach
    void stop() {
        site.close();
    }

    @Test
    void fromABriefAndADesignToAPassingPage() throws IOException {
        configure("api = \"openai\"", chat());
        Invocation generated = invoke(GENERATE + " --review-template work/review.acl");

        assertThat(generated.out().replace("\r\n", "\n").replaceAll("[0-9a-f]{64}", "H"))
                .isEqualTo("""
                Drafted loans in work/draft.json. Nothing is approved yet.

                Candidates to approve or reject:
                  brief:wide:renew
                    role = "button", name = "Renew", required = true, severity = "blocking"
                    confidence 95, when state = "overdue"
                    brief says "a Renew\\r\\nbutton"
                    needs an answer to limit
                  mock:wide:renew
                    role = "button", name = "Extend", required = true, severity = "blocking"
                    confidence 70, when state = "overdue"
                    mock shows it at x = 0.1, y = 0.5, width = 0.3, height = 0.2 (normalized)
                  mock:wide:title
                    role = "heading", name = "Prets", required = true, severity = "important"
                    confidence 60, when state = "overdue"
                    mock shows it at x = 0, y = 0, width = 1, height = 0.25 (normalized)

                Conflicts to resolve:
                  name of wide:renew is "Renew" in brief, "Extend" in mock
                    conflict:H

                Open decisions:
                  limit: "How often may a loan be renewed?"

                Fill in work/review.acl, and give it to a3s-test contract review.
                """);
        assertThat(requests.get(0).toString()).contains("data:image/png;base64,", "Prêts");
        Invocation blank = invoke(REVIEW);
        assertThat(blank.exit()).isEqualTo(2);
        assertThat(blank.err()).contains("review.acl:6:1: [test.agent.contract_generation.review_invalid]");

        Path review = workspace.resolve("work/review.acl");
        Files.writeString(
                review,
                Files.readString(review)
                        .replace("reviewer = \"\"", "reviewer = \"qa\"")
                        .replaceFirst("action = \"\"", "action = \"approve\"")
                        .replaceFirst("action = \"\"", "action = \"reject\"")
                        .replace("action = \"\"", "action = \"approve\"\nedit { name = \"Prêts\" }")
                        .replace("select = \"\"", "select = \"brief:wide:renew\"")
                        .replace("rationale = \"\"", "rationale = \"The brief is newer\"")
                        .replace("answer = \"\"", "answer = \"Twice\""));
        assertThat(invoke(REVIEW + " --json").json())
                .isEqualTo(Json.object()
                        .with("stage", "reviewed")
                        .with("output", workspace.resolve("contracts/loans.acl").toString())
                        .with("audit", workspace.resolve("work/audit.json").toString())
                        .with("contract", "loans"));
        assertThat(invoke(REVIEW).err()).contains("Pass --force");
        assertThat(invoke(REVIEW + " --force").exit()).isZero();

        Path suite = workspace.resolve("suite.acl");
        Files.writeString(suite, """
                suite "library" {
                  scenario "overdue" {
                    surface = "web"
                    navigate "open" { url = "%s" }
                    verify_contract "loans" {
                      contract = "contracts/loans.acl"
                      variant = "wide"
                      state = "overdue"
                    }
                  }
                }""".formatted(site.page("<meta charset=utf-8><h1>Prêts</h1><button>Renew</button>")));
        Invocation check = Invocation.of(Drivers.installed(), workspace, false, "check", suite);
        assertThat(check.exit()).as(check.toString()).isZero();
        Invocation run = Invocation.of(Drivers.installed(), workspace, false, "run", suite, "--json");
        Needs.component(!run.out().contains("test.driver.web.capability_unavailable"), run.out());
        assertThat(run.exit()).as(run.toString()).isZero();
        assertThat(run.json().toString())
                .contains("\"element_id\":\"renew\"", "\"element_id\":\"title\"", "\"findings\":[]");
    }

    @Test
    void aServerThatKeepsToThePublishedSchemasIsUnderstood() throws IOException {
        List<String> replies = new CopyOnWriteArrayList<>();
        configure("", site.handle("/generate", exchange -> {
            requests.add(
                    JsonParser.parse(new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.UTF_8)));
            Json request = requests.get(0).get("request");
            List<Json> sources = request.get("sources").asList();
            replies.add(
                    """
                    {"status":"success","protocol":"a3s.test.contract-generation-provider/1","response":{
                     "identity":{"provider":"scripted","model":"small"},"request_id":null,
                     "usage":{"input_tokens":1,"output_tokens":1,"cost_microusd":1},
                     "source_digests":[{"source_id":"mock","kind":"design","uri":"mock.png","sha256":%s},
                                       {"source_id":"brief","kind":"prd","uri":"brief.md","sha256":%s}],
                     "candidates":[{"source_id":"brief","context":%s,"variants":[{"id":"wide","state":"overdue","elements":[
                      {"element":{"id":"title","role":"heading","required":true,"severity":"important"},"confidence":90,
                       "source_spans":[{"source_id":"brief","quote":"Prêts","start":5,"end":11}]}]}]}]}}""".formatted(sources.get(1).get("sha256"), sources.get(0).get("sha256"), request.get("context")));
            Site.reply(exchange, 200, "application/json", replies.get(0));
        }));

        assertThat(invoke(GENERATE + " --json").json())
                .isEqualTo(Json.object()
                        .with("stage", "generated")
                        .with("output", workspace.resolve("work/draft.json").toString())
                        .with("contract", "loans")
                        .with("candidates", 1)
                        .with("conflicts", 0)
                        .with("unresolved_decisions", 0));
        assertThat(violations("request_envelope_schema", requests.get(0).toString()))
                .isEmpty();
        assertThat(violations("response_envelope_schema", replies.get(0))).isEmpty();

        assertThat(invoke(GENERATE).err()).contains("output_exists");
        assertThat(invoke(GENERATE + " --force --review-template contracts/generate.acl")
                        .err())
                .contains("output_invalid");
        assertThat(requests).as("a refusal costs no call").hasSize(1);
    }

    @Test
    void everyErrorOfAConfigIsReported() throws IOException {
        Path config = configure("", chat());
        Files.writeString(
                config,
                Files.readString(config)
                        .replace("max_cost_microusd = 100000", "max_cost_microusd = 1\n  max_elements = 5001")
                        .replace("\"operate\"", "\"operat\"")
                        .replace("path = \"brief.md\"", "path = \"../brief.md\"\n    width = 3")
                        .replace("image/png", "text/plain"));

        Invocation refused = invoke(GENERATE + " --json");

        assertThat(refused.exit()).isEqualTo(2);
        assertThat(refused.json().get("errors").asList())
                .extracting(
                        it -> it.get("line") + " " + it.get("code").asString().replaceAll(".*\\.", ""))
                .containsExactly(
                        "3 config_invalid",
                        "5 config_invalid",
                        "11 source_invalid",
                        "12 attribute_unknown",
                        "17 config_invalid");
        assertThat(requests).isEmpty();
    }

    private String chat() {
        Json choice = Json.object().with("message", Json.object().with("content", ANSWER));
        return site.handle("/v1/chat/completions", exchange -> {
            requests.add(
                    JsonParser.parse(new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.UTF_8)));
            Site.reply(
                    exchange,
                    200,
                    "application/json",
                    Json.object().with("choices", List.of(choice)).toString());
        });
    }

    private Path configure(String api, String endpoint) throws IOException {
        return Files.writeString(workspace.resolve("contracts/generate.acl"), """
                contract_generation "loans" {
                  max_cost_microusd = 100000
                  context {
                    mode = "operate"
                    audience = ["librarian"]
                    primary_outcome = "Renew a loan"
                  }
                  source "brief" {
                    kind = "prd"
                    path = "brief.md"
                  }
                  source "mock" {
                    kind = "design"
                    path = "mock.png"
                    media_type = "image/png"
                    width = 200
                    height = 100
                  }
                  provider {
                    name = "scripted"
                    model = "small"
                    endpoint = "%s"
                    %s
                  }
                }""".formatted(endpoint, api));
    }

    private Invocation invoke(String command) {
        return Invocation.of(Drivers.installed(), workspace, false, (Object[]) command.split(" "));
    }

    private static List<?> violations(String schema, String instance) {
        return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(ContractProtocol.describe().get("http").get(schema).toString())
                .validate(instance, InputFormat.JSON);
    }
}

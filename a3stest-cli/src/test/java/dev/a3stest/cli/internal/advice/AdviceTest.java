package dev.a3stest.cli.internal.advice;

import static dev.a3stest.cli.internal.advice.Studio.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.a3stest.action.Action;
import dev.a3stest.agent.Auditor;
import dev.a3stest.cli.Invocation;
import dev.a3stest.geometry.Rect;
import dev.a3stest.json.Json;
import dev.a3stest.provider.advice.AuditProvider;
import dev.a3stest.provider.advice.Candidate;
import dev.a3stest.provider.advice.DesignDimension;
import dev.a3stest.provider.advice.DesignFinding;
import dev.a3stest.provider.advice.DesignFinding.Place;
import dev.a3stest.provider.llm.ProviderIdentity;
import dev.a3stest.target.Targets;
import dev.a3stest.testing.Site;
import dev.a3stest.text.Value;
import java.awt.image.BufferedImage;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** {@code agent ground} and {@code agent audit} with a real browser, and a scripted provider behind a real server. */
@Timeout(120)
@Execution(ExecutionMode.SAME_THREAD)
class AdviceTest {
    private static final String GROUNDING = "test.agent.grounding.";
    private static final String AUDIT = "test.agent.design_audit.";
    private static final String CHANGED = "test.driver.web.page_context_changed";
    private static final String PLACED =
            "<style>.at { position: absolute; box-sizing: border-box; width: 100px; height: 40px; margin: 0 }</style>";
    private static final String TILL = PLACED + """
            <main><button id=pay class=at style="left: 100px; top: 100px" onclick="this.textContent = 'Paid'">Pay</button>
            <p id=note class=at style="left: 100px; top: 200px">Thanks</p>
            <p id=clock class=at style="left: 400px; top: 0">0</p></main>""";

    private static Studio studio;

    @BeforeAll
    static void open(@TempDir Path folder) {
        studio = new Studio(folder);
        studio.perform(new Action.Viewport(640, 400, 1L));
    }

    @AfterAll
    static void close() {
        studio.close();
    }

    @Test
    void whatIsSeenInAScrolledZoomedHighDensityPictureCanBeClickedByItsRef() {
        studio.show("""
                <main style="zoom: 1.5; height: 2000px"><div style="height: 600px"></div><section aria-label=Cart>Total
                <button onclick="this.textContent = 'Paid'"><i style="display: inline-block; width: 9px; height: 9px; background: red"></i> Pay</button>
                </section></main><script>scrollTo(0, 800)</script>""");
        studio.perform(new Action.Viewport(640, 400, 2L));
        try {
            studio.answer(body -> pixels(redSpot(Studio.picture(body))).with("request_id", "for " + Studio.KEY));
            long seen = studio.inspect();
            Invocation found = studio.ask("ground", seen, "", "", "the red dot", "--reason", "image-only", "--json");

            assertThat(found.exit()).as(found.toString()).isZero();
            assertKeepsToSchema(
                    "visual-grounding",
                    pixels(Candidate.box(new Rect(1, 1, 2, 2), 1).withLabel("a")));
            assertThat(studio.lastRequest().get("request").get("width").asInt()).isEqualTo(1280);
            assertThat(found.json().get("protocol").asString()).isEqualTo("a3s.test.visual-grounding-provider/2");
            assertThat(found.json().get("authority").asString()).isEqualTo("advisory");
            assertThat(found.out()).doesNotContain(Studio.KEY);
            Json data = found.json().get("output").get("data");
            assertThat(data.get("trigger")).isEqualTo(json("{'kind':'semantic_fallback','reason':'image_only'}"));
            Json match = data.get("result").get("matches").asList().get(0);
            assertThat(match.get("target")).isEqualTo(json("{'type':'role','role':'button','name':'Pay'}"));

            Invocation clicked = studio.invoke(
                    "agent", "click", match.get("reference").asString(), "--observation", seen, "--session", "s");
            assertThat(clicked.out()).as(clicked.toString()).contains("Paid");
        } finally {
            studio.perform(new Action.Viewport(640, 400, 1L));
        }
    }

    @Test
    void theInnermostControlWinsAndWhatIsNoSingleElementStaysImageBound() {
        studio.show(PLACED + """
                <main style="height: 400px">
                <a href=# class=at style="left: 0; top: 0; width: 200px">Card <input type=checkbox aria-label=Pick class=at style="left: 100px; top: 0"></a>
                <canvas class=at style="left: 0; top: 100px"></canvas>
                <button class=at style="left: 0; top: 200px">Under</button><button class=at style="left: 0; top: 200px">Over</button>
                <img alt=Backdrop class=at style="left: 300px; top: 0; width: 300px; height: 200px"><button class=at style="left: 300px; top: 0">On it</button>
                </main>""");
        studio.answer(body ->
                pixels(at(150, 20), at(50, 120).withLabel("pin\n2. forged"), at(50, 220), at(350, 20), at(300, 350)));

        Invocation found =
                studio.ask("ground", studio.session.observe().observationId().orElseThrow(), "", "", "anything");

        assertThat(found.out().lines().limit(6))
                .as(found.toString())
                .containsExactly(
                        "5 candidates for \"anything\". Nothing was clicked.",
                        "1. role(\"checkbox\", \"Pick\") at 150,20, 90% sure",
                        "2. no single element at 50,120, 90% sure: \"pin\\n2. forged\"",
                        "3. role(\"button\", \"Over\") at 50,220, 90% sure",
                        "4. role(\"button\", \"On it\") at 350,20, 90% sure",
                        "5. no single element at 300,350, 90% sure");
    }

    @Test
    void anAuditIsBoundToItsPageAndShowsNoSecret() throws NoSuchAlgorithmException {
        studio.show(TILL + "<input type=password aria-label=Key oninput=\"note.textContent = this.value\">");
        studio.perform(new Action.Fill(Targets.label("Key"), new Value.Secret("PASSWORD")));
        studio.answer(body ->
                findings(finding("a", nodeNamed("Pay", body)), finding("b", new Place.Region(new Rect(0, 0, 1, 0.5)))));

        Invocation audited =
                studio.ask("audit", studio.inspect(), "", "", "--dimension", "typography,color-use", "--json");

        assertThat(audited.exit()).as(audited.toString()).isZero();
        assertKeepsToSchema(
                "design-audit", findings(finding("a", new Place.Page()), finding("b", new Place.Node("n1"))));
        Json request = studio.lastRequest().get("request");
        String context = request.get("page_context").toString();
        assertThat(context).contains("***").doesNotContain(Studio.SECRET);
        assertThat(request.get("page_context_sha256").asString())
                .isEqualTo("sha256:"
                        + HexFormat.of()
                                .formatHex(MessageDigest.getInstance("SHA-256")
                                        .digest(context.getBytes(StandardCharsets.UTF_8))));
        BufferedImage picture = Studio.picture(studio.lastRequest());
        assertThat(picture.getRGB(110, 210)).as("the secret is painted over").isEqualTo(0xFFFF00FF);
        assertThat(picture.getRGB(300, 300)).isEqualTo(0xFFFFFFFF);
        Json report = audited.json().get("output").get("data").get("report");
        assertThat(report.get("dimensions")).hasToString("[\"typography\",\"color_use\"]");
        assertThat(report.get("protocol")).isEqualTo(audited.json().get("report_protocol"));
        assertThat(report.get("findings").asList()).hasSize(2);
        assertThat(audited.json().get("projected_to_review").asBoolean()).isFalse();
    }

    @Test
    void aSecretIsNeitherToldNorPicturedHoweverThePageEchoesIt() {
        studio.show(PLACED + """
                <style>.at { left: 0; overflow: hidden }</style>
                <p id=upper class=at style="top: 50px; text-transform: uppercase"></p>
                <select class=at style="top: 100px"><option id=chosen></select>
                <input id=hint class=at style="top: 150px">
                <p id=cut class=at style="top: 200px"></p>
                <p id=beyond class=at style="top: 250px"></p>
                <p id=split class=at style="top: 300px"></p>
                <input id=send type=button class=at style="top: 350px">
                <input type=password aria-label=Key oninput="
                  const v = upper.textContent = chosen.text = hint.placeholder = send.value = this.value;
                  cut.textContent = 'x'.repeat(4087) + v;
                  beyond.textContent = 'x'.repeat(5000) + v;
                  split.innerHTML = `<b>${v.slice(0, 6)}</b><i>${v.slice(6)}</i>`">""");
        studio.perform(new Action.Fill(Targets.label("Key"), new Value.Secret("PASSWORD")));
        studio.answer(body -> findings());

        Invocation inspected = studio.invoke("agent", "inspect", "--json", "--session", "s");
        Invocation audited = studio.ask("audit", studio.inspect(), "", "");

        assertThat(audited.exit()).as(audited.toString()).isZero();
        for (String told :
                List.of(inspected.out(), studio.lastRequest().get("request").toString())) {
            assertThat(told).contains("x***").doesNotContainIgnoringCase("open s", "esame");
        }
        BufferedImage picture = Studio.picture(studio.lastRequest());
        for (int y = 70; y < 400; y += 50) {
            assertThat(picture.getRGB(90, y)).as("at %d", y).isEqualTo(0xFFFF00FF);
        }
        assertThat(picture.getRGB(300, 300)).isEqualTo(0xFFFFFFFF);
    }

    @Test
    void thePasswordFieldIsGroundedAndTheSurestCandidateComesFirst() {
        studio.show(TILL + "<input type=password aria-label=Pin class=at style='left: 0; top: 0'>");
        studio.answer(body -> pixels(Candidate.point(150, 120, 0.5), at(50, 20)));

        assertThat(studio.ask("ground", studio.inspect(), "", "", "a control").out())
                .containsPattern("1. @c\\d+ role\\(\"textbox\", \"Pin\"\\) at 50,20, 90% sure\n2. .*Pay.*50% sure");
    }

    @Test
    void aProvidersFailureDoesNotQuoteThePagesRequests() {
        studio.site.handle("/gone.png", exchange -> Site.reply(exchange, 404, "text/plain", ""));
        studio.show(TILL + "<img src=/gone.png>");
        studio.serve((body, exchange) -> Site.reply(exchange, 401, "text/plain", ""));

        assertThat(studio.ask("ground", studio.inspect(), "", "", "Pay").err())
                .contains("http.transport_failed")
                .doesNotContain("gone.png");
    }

    @Test
    void adviceClicksNothingAndPassesNothing() {
        studio.show(TILL);
        long seen = studio.inspect();
        studio.answer(body -> pixels(at(150, 120)));
        assertThat(studio.ask("ground", seen, "", "", "click Pay").exit()).isZero();
        DesignFinding finding = finding("a", new Place.Page());
        Auditor auditor = Auditor.of(
                AuditProvider.of(new ProviderIdentity("java", "script"), request -> request.answer(List.of(finding))));
        assertThat(auditor.audit(studio.session, seen).findings()).containsExactly(finding);
        studio.answer(body -> findings().with("repair", json("{'authorized':true}")));
        assertThat(codeOf(studio.ask("audit", seen, "", "", "--json"))).isEqualTo(AUDIT + "response_invalid");

        assertThat(studio.invoke("agent", "get-text", "#pay", "--session", "s")
                        .out()
                        .strip())
                .isEqualTo("Pay");
        Invocation finish =
                studio.invoke("agent", "finish", "--status", "passed", "--summary", "No findings", "--session", "s");
        assertThat(finish.exit()).isEqualTo(2);
        assertThat(finish.err()).contains("expectation");
    }

    @Test
    void aClockMayTickButAPageThatHasMovedIsRefused() {
        studio.showChangeable(TILL + """
                <button id=resend class=at style="left: 400px; top: 100px">0</button>
                <script>setInterval(() => clock.innerHTML = '<b>' + resend.textContent++ + '</b>', 10)</script>""");
        assertThat(groundWhile("0")
                        .get("output")
                        .get("data")
                        .get("result")
                        .get("matches")
                        .asList()
                        .get(0)
                        .get("reference")
                        .asString())
                .startsWith("@c");
        studio.answer(body -> findings(finding("a", nodeNamed("Pay", body))));
        Invocation audited = studio.ask("audit", studio.inspect(), "", "");
        assertThat(audited.out())
                .as(audited.toString())
                .contains("[high] typography, 80% sure: Too small", "where: role(\"button\", \"Pay\")");

        for (String change : List.of(
                "pay.textContent = 'Delete'",
                "note.insertAdjacentHTML('afterend', '<button>Undo</button>')",
                "note.style.cssText = 'left: 0; top: 200px; width: 600px; height: 200px; background: blue'",
                "pay.style.left = '300px'")) {
            assertThat(groundWhile(change).get("error").get("code")).as(change).isEqualTo(Json.of(CHANGED));
        }

        long seen = studio.inspect();
        studio.change("pay.remove()");
        int calls = studio.requests.size();
        assertThat(codeOf(studio.ask("ground", seen, "", "", "Pay", "--json"))).isEqualTo(CHANGED);
        assertThat(studio.requests).hasSize(calls);
    }

    @Test
    void aReplyThatBreaksItsTermsIsRefusedWithItsCode() {
        studio.show(TILL);
        String digest = "'sha256:" + "0".repeat(64) + "'";
        Map.of(
                        "{'identity':{'provider':'local','model':'other'}}",
                        "http.protocol_invalid",
                        "{'usage':{'input_units':1,'output_units':1,'cost_microusd':101}}",
                        "cost_budget_exceeded",
                        "{'screenshot_sha256':" + digest + "}",
                        "response_mismatch",
                        "{'observation_id':0}",
                        "response_mismatch",
                        "{'request_id':'" + "x".repeat(8 << 20) + "'}",
                        "http.protocol_invalid")
                .forEach((change, code) -> {
                    studio.answer(body -> pixels().withAll(json(change)));
                    assertThat(refusal("ground", "")).isEqualTo(GROUNDING + code);
                });
        Map.of(
                        json("{'surface_revision':0}"), "response_mismatch",
                        json("{'page_context_sha256':" + digest + "}"), "response_mismatch",
                        findings(finding("a", new Place.Node("n99999"))), "response_invalid",
                        findings(finding("a", new Place.Page()), finding("a", new Place.Page())), "response_invalid")
                .forEach((change, code) -> {
                    studio.answer(body -> findings().withAll(change));
                    assertThat(refusal("audit", "")).as("%s", change).isEqualTo(AUDIT + code);
                });
        assertThat(refusal("audit", "max_page_context_bytes = 100")).isEqualTo(AUDIT + "context_unbounded");

        studio.serve((body, exchange) -> {
            exchange.getResponseHeaders().set("Location", studio.site.url("/elsewhere"));
            Site.reply(exchange, 307, "text/plain", "");
        });
        assertThat(refusal("ground", "")).isEqualTo(GROUNDING + "http.protocol_invalid");
        assertThat(studio.site.requests()).doesNotContain("/elsewhere");

        Semaphore released = new Semaphore(0);
        studio.serve((body, exchange) -> released.acquireUninterruptibly());
        String late = refusal("audit", "timeout_ms = 100");
        released.release();
        assertThat(late).isEqualTo(AUDIT + "timeout");
    }

    @Test
    void aChatEndpointNeedsNoServiceOfTheUsersOwn() {
        String chat = "api = \"openai\"\ninput_usd_per_million_tokens = 0.05\noutput_usd_per_million_tokens = 1";
        studio.show(TILL);
        long seen = studio.inspect();

        chatting(shown -> json("{'coordinate_space':'normalized'}").with("candidates", List.of(at(0.25, 0.3))));
        Invocation found = studio.ask("ground", seen, "", chat, "Pay");
        assertThat(found.out())
                .as(found.toString())
                .containsPattern("1. @c\\d+ role\\(\"button\", \"Pay\"\\) at 160,120")
                .contains("for 60 micro-USD");
        assertThat(studio.lastRequest().toString()).contains("data:image/png;base64,iVBOR");

        chatting(shown -> findings(
                finding("a", new Place.Node(shown.replaceFirst("(?s).*\"id\":\"(\\w+)\",\"is\":\"button\".*", "$1")))));
        Invocation audited = studio.ask("audit", seen, "", chat);
        assertThat(audited.out()).as(audited.toString()).contains("where: role(\"button\", \"Pay\")");

        studio.serve((body, exchange) -> Site.reply(exchange, 401, "text/plain", "Bad key " + Studio.KEY));
        Invocation refused = studio.ask("audit", seen, "", chat);
        assertThat(refused.err()).contains(AUDIT + "http.transport_failed").doesNotContain(Studio.KEY);
    }

    @Test
    void badFlagsAndConfigsAreRefusedAndLeaveTheObservationValid() {
        long seen = studio.inspect();

        Invocation config = studio.ask("ground", seen, "max_candidates = 257\nmax_findings = 1", "", "Pay", "--json");
        assertThat(config.exit()).isEqualTo(2);
        assertThat(config.json().get("errors").asList().stream()
                        .map(it -> it.get("code").asString()))
                .containsExactly("test.spec.number_range", "test.spec.attribute_unknown");
        assertThat(studio.ask("audit", seen, "", "", "--dimension", "colour-use")
                        .err())
                .contains("color-use");
        assertThat(studio.ask("audit", seen, "", "", "--dimension", "typography,typography")
                        .err())
                .contains("request_invalid");
        assertThat(studio.ask("ground", seen - 1, "", "", "Pay").err()).contains("stale_observation");
        assertThat(studio.session.state().get("latest_observation")).isEqualTo(Json.of(seen));
        assertThat(studio.invoke("provider", "schema", "contract-generation")
                        .json()
                        .get("authority")
                        .asString())
                .isEqualTo("candidate_only");
    }

    /** Points at Pay, and has the page run a script before the answer goes out. */
    private static Json groundWhile(String script) {
        studio.answer(body -> {
            studio.change(script);
            return pixels(at(150, 120));
        });
        return studio.ask("ground", studio.inspect(), "", "", "Pay", "--json").json();
    }

    private static String refusal(String command, String limits) {
        long seen = studio.session.observe().observationId().orElseThrow();
        return codeOf(
                command.equals("ground")
                        ? studio.ask(command, seen, limits, "", "Pay", "--json")
                        : studio.ask(command, seen, limits, "", "--json"));
    }

    private static String codeOf(Invocation failed) {
        assertThat(failed.exit()).as(failed.toString()).isEqualTo(1);
        assertThat(studio.session.state().get("latest_observation").isNull()).isTrue();
        return failed.json().get("error").get("code").asString();
    }

    private static void chatting(Function<String, Json> answer) {
        studio.serve((body, exchange) -> {
            String shown = body.get("messages")
                    .asList()
                    .get(1)
                    .get("content")
                    .asList()
                    .get(0)
                    .get("text")
                    .asString();
            Json choice = Json.object()
                    .with("message", Map.of("content", answer.apply(shown).toString()));
            Json completion = json("{'usage':{'prompt_tokens':1000,'completion_tokens':10}}")
                    .with("choices", List.of(choice));
            Site.reply(exchange, 200, "application/json", completion.toString());
        });
    }

    /** The last request, and a reply to it with these fields. */
    private static void assertKeepsToSchema(String name, Json.Obj fields) {
        Json printed = studio.invoke("provider", "schema", name, "--compact").json();
        Json body = studio.lastRequest();
        Json reply = Studio.reply(body, fields);
        assertThat(violations(printed.get("http").get("request_envelope_schema"), body))
                .isEmpty();
        assertThat(violations(printed.get("request_schema"), body.get("request")))
                .isEmpty();
        assertThat(violations(printed.get("http").get("response_envelope_schema"), reply))
                .isEmpty();
        assertThat(violations(printed.get("response_schema"), reply.get("response")))
                .isEmpty();
        assertThat(violations(printed.get("response_schema"), fields)).isNotEmpty();
        assertThat(body.get("request").get("screenshot_path").asString()).isEqualTo("observation.png");
    }

    private static List<?> violations(Json schema, Json instance) {
        return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(schema.toString())
                .validate(instance.toString(), InputFormat.JSON);
    }

    private static Candidate redSpot(BufferedImage picture) {
        int first = IntStream.range(0, picture.getWidth() * picture.getHeight())
                .filter(i -> picture.getRGB(i % picture.getWidth(), i / picture.getWidth()) == 0xFFFF0000)
                .findFirst()
                .orElseThrow();
        int top = first / picture.getWidth();
        return Candidate.box(new Rect(first % picture.getWidth(), top, 20, 20), 1);
    }

    private static Place nodeNamed(String name, Json body) {
        return body.get("request").get("page_context").get("nodes").asList().stream()
                .filter(node -> node.get("name").equals(Json.of(name)))
                .map(node -> new Place.Node(node.get("id").asString()))
                .findFirst()
                .orElseThrow();
    }

    private static Candidate at(double x, double y) {
        return Candidate.point(x, y, 0.9);
    }

    private static Json.Obj pixels(Candidate... candidates) {
        return Json.object().with("coordinate_space", "screenshot_pixels").with("candidates", List.of(candidates));
    }

    private static DesignFinding finding(String id, Place place) {
        return new DesignFinding(
                id,
                DesignDimension.TYPOGRAPHY,
                DesignFinding.Priority.HIGH,
                "Too small",
                "It is 13px",
                "Use 16px",
                80,
                place);
    }

    private static Json.Obj findings(DesignFinding... findings) {
        return Json.object().with("findings", List.of(findings));
    }
}

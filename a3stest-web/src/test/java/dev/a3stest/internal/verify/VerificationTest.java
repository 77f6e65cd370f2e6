package dev.a3stest.internal.verify;

import static dev.a3stest.target.Targets.role;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.a3stest.Session;
import dev.a3stest.action.Action;
import dev.a3stest.agent.AgentSession;
import dev.a3stest.agent.Goal;
import dev.a3stest.agent.Launch;
import dev.a3stest.agent.Repairs;
import dev.a3stest.agent.Workspace;
import dev.a3stest.failure.A3sException;
import dev.a3stest.internal.codec.JsonParser;
import dev.a3stest.json.Json;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Settings;
import dev.a3stest.repair.HumanAction;
import dev.a3stest.repair.Repair;
import dev.a3stest.repair.RepairRequest;
import dev.a3stest.repair.RepairStatus;
import dev.a3stest.repair.VerifyRequest;
import dev.a3stest.result.Status;
import dev.a3stest.run.Runner;
import dev.a3stest.suite.SuiteLoader;
import dev.a3stest.target.Targets;
import dev.a3stest.testing.Site;
import dev.a3stest.text.Value;
import dev.a3stest.web.WebFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class VerificationTest {
    private static final String TOKEN = "k3yk3yk3yk3yk3yk3y";
    private static final String PASSWORD = "hunter2hunter2";
    private static final String TITLE =
            "expect \"title\" { target = css(\"h1\") rendered_text = \"Cart\" within_ms = 0 }";

    @RegisterExtension
    final WebFixture web = new WebFixture();

    @TempDir
    Path root;

    private final AtomicInteger requests = new AtomicInteger();
    private volatile String html = "";
    private volatile boolean membersOnly;
    private Workspace workspace;
    private AgentSession agent;
    private Repairs repairs;

    @BeforeEach
    void serveTheApp() {
        workspace = Workspace.at(root);
        Marking.equip(web.site());
        web.site().handle("/login", exchange -> {
            exchange.getResponseHeaders().add("Set-Cookie", "member=" + TOKEN + "; HttpOnly");
            exchange.getResponseHeaders().add("Location", "/app");
            Site.reply(exchange, 303, "text/plain", "");
        });
        web.site().handle("/app", exchange -> {
            boolean admitted = !membersOnly || exchange.getRequestHeaders().containsKey("Cookie");
            Site.reply(exchange, 200, "text/html", "<!doctype html>" + (admitted ? html : "<h1>Log in</h1>"));
        });
    }

    @AfterEach
    void closeWorkspace() {
        workspace.close();
    }

    @Test
    void aSuiteTypesAndClicksItsWayToATargetBehindTheLogin() throws IOException {
        String form = """
                <label>Name <input></label><button onclick="note.showModal()">Save</button>
                <dialog id=note><h2>Done</h2><p>%s</p></dialog>""";
        membersOnly = true;
        html = form.formatted("Svaed");
        send(page -> page.click(role("button", "Save")), "dialog p");
        claim(RepairRequest.of("claim").withAclCandidate(suite("""
                fill "name" { target = label("Name") value = "Ada" }
                click "save" { target = role("button", "Save") }
                expect "saved" { target = css("dialog p") rendered_text = "Saved" }""")));
        html = form.formatted("Saved");

        Repair verified = verify(request().withChecks(List.of()));

        Json record = verified.verification().orElseThrow();
        assertThat(verified.status()).as(record.get("summary").asString()).isEqualTo(RepairStatus.RESOLVED);
        assertThat(record.get("failedBeforeFix")).isEqualTo(Json.of(true));
        assertThat(record.get("afterRevision").asInt())
                .isGreaterThan(record.get("beforeRevision").asInt());
        assertThat(record.toString()).doesNotContain(TOKEN);
        Path file = Path.of(record.get("aclProof").get("path").asString());
        assertThat(file).content().contains("storage_state \"login\"");
        assertThat(logins()).containsExactly(record.get("aclProof").get("login").asString());
        SessionOptions plain = SessionOptions.defaults()
                .with(Settings.STATE_DIRECTORY, root.resolve(".a3s-test/state"))
                .with(Settings.RUNS_DIRECTORY, root.resolve("runs"));
        assertThat(Runner.of(plain).run(SuiteLoader.defaults().load(file)).status())
                .isEqualTo(Status.PASSED);
    }

    @Test
    void anErrorThatAFixBringsFailsItUntilItIsGone() throws IOException {
        String page = "<main><h1>%s</h1></main><script>console.error('Slow: ' + Date.now()); %s</script>";
        String expectation = suite(TITLE);
        html = page.formatted("Crat", "console.error('No font')");
        writeProfile(ProcessHandle.current().info().command().orElseThrow(), "--no-such-flag");
        send(unused -> {}, "h1");
        claim(RepairRequest.of("claim-1").withAclCandidate(expectation));
        html = page.formatted("Cart", "console.error('No total')");

        Repair failed = verify(VerifyRequest.of("verify-1", "Renamed"));

        Json record = failed.verification().orElseThrow();
        assertThat(failed.status()).isEqualTo(RepairStatus.VERIFICATION_FAILED);
        assertThat(record.get("failedParts")).isEqualTo(Json.of(List.of("criteria", "errors", "checks")));
        assertThat(record.get("newErrors").toString()).isEqualTo("[{\"kind\":\"console\",\"message\":\"No total\"}]");
        assertThat(record.get("checks").asList().get(0).get("output").asString())
                .contains("--no-such-flag");
        assertThat(record.get("aclProof").isNull()).isTrue();

        repairs.act(new HumanAction("reopen", "f1", HumanAction.Kind.REOPEN, null));
        claim(RepairRequest.of("claim-2").withAclCandidate(expectation));
        record = verify(request().withChecks(List.of())).verification().orElseThrow();

        assertThat(record.get("failedParts")).isEqualTo(Json.of(List.of("errors")));
        assertThat(record.get("failedBeforeFix")).isEqualTo(Json.of(true));
        assertThat(logins()).isEmpty();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aSuiteThatNeverFailedWaitsForAPersonAndARefusalRecordsNothing() throws Exception {
        html = "<main><h1>Cart</h1></main>";
        send(unused -> {}, "h1");
        claim(RepairRequest.of("claim"));

        assertRefused(request(), "test.session.repair_verify_plan_invalid");

        Repair verified = verifyTwiceAtOnceWithACheck();

        Json record = verified.verification().orElseThrow();
        assertThat(verified.status()).as(record.get("summary").asString()).isEqualTo(RepairStatus.REVIEW_READY);
        assertThat(record.get("failedBeforeFix")).isEqualTo(Json.of(false));
        assertThat(Path.of(record.get("aclProof").get("path").asString()))
                .content()
                .contains("rendered_text = \"Cart\"")
                .doesNotContain("storage_state");
        assertThat(logins()).isEmpty();
    }

    @Test
    void aPasswordIsNotWrittenIntoASuiteAndOneThatIsInTheUrlDoesNotLoseThePage() throws IOException {
        String page = "<h1>%s</h1><p>Our app</p><label>Key <input type=password></label>";
        html = page.formatted("Crat");
        send(unused -> {}, "h1");
        agent.observe();
        // The second is in the page's URL, and the third in a keyword of the suite.
        for (String password : List.of(PASSWORD, "app", "rendered")) {
            agent.act(new Action.Fill(Targets.label("Key"), Value.of(password)));
        }
        String typing = suite("fill \"key\" { target = label(\"Key\") value = %s } " + TITLE);

        assertThatThrownBy(() -> claim(RepairRequest.of("clear").withAclCandidate(typing.formatted(Json.of(PASSWORD)))))
                .hasMessageContaining("The step key spells out a secret, and a suite is saved as a file."
                        + " Write secret(\"A3S_TEST_SECRET_PASSWORD\")");
        String named = typing.formatted("secret(\"A3S_TEST_SECRET_PASSWORD\")");
        claim(RepairRequest.of("claim").withAclCandidate(named));
        assertThat(repairs.inspect("f1").get("before_proof").get("failed")).isEqualTo(Json.of(true));
        html = page.formatted("Cart");
        assertRefused(request().withChecks(List.of()), "test.session.repair_verify_invalid");
        Repair verified = verify(request().withChecks(List.of()).withAclCandidate(suite(TITLE)));

        assertThat(verified.status())
                .as(verified.toJson().get("summary").asString())
                .isEqualTo(RepairStatus.RESOLVED);
        try (var files = Files.walk(root)) {
            assertThat(files.filter(Files::isRegularFile))
                    .allSatisfy(it -> assertThat(it).content(ISO_8859_1).doesNotContain(PASSWORD));
        }
    }

    /** Starts a session that resolves what passes, logs it in, and sends it a finding. */
    private void send(Consumer<Session> reveal, String selector) {
        Json finding;
        try (Session person = web.open()) {
            person.navigate("/login");
            reveal.accept(person);
            finding = Marking.mark(person, selector).with("successCriteria", "It says \"Cart\"");
        }
        Launch launch = Launch.web(web.site().url("/app")).withAutoResolveRepairs(true);
        agent = workspace.start("fix", Goal.of("Repair", "It is repaired"), launch);
        agent.act(new Action.Navigate(Value.of("/login")));
        repairs = agent.repairs();
        repairs.submit(List.of(finding));
    }

    private void claim(RepairRequest request) {
        String attempt = repairs.claim("f1", request).attemptId().orElseThrow();
        repairs.progress("f1", RepairRequest.of("edit-" + attempt).withAttemptId(attempt));
        repairs.complete(
                "f1", RepairRequest.of("done-" + attempt).withAttemptId(attempt).withChangedFiles(List.of("app.html")));
    }

    private VerifyRequest request() {
        return VerifyRequest.of("request-" + requests.incrementAndGet(), "Renamed")
                .withSuccessCriteriaPassed(true);
    }

    private Repair verify(VerifyRequest request) {
        return repairs.verify("f1", request);
    }

    /** The check must run once, and under a lease that lasts as long as it may: twice that of the claim. */
    private Repair verifyTwiceAtOnceWithACheck() throws Exception {
        writeProfile("sh", "-c", "cat .a3s-test/repair-workspace.json >> seen.json");
        VerifyRequest request = request();
        Instant checkLimit = Instant.now().plus(Duration.ofMinutes(10));
        FutureTask<Repair> repeat = new FutureTask<>(() -> verify(request));
        new Thread(repeat).start();

        Repair verified = verify(request);

        assertThat(repeat.get()).isEqualTo(verified);
        assertThat(verified.verification().orElseThrow().get("checks").asList())
                .extracting(it -> it.get("summary").asString())
                .containsExactly("all exited with 0");
        String seen = Files.readString(root.resolve("seen.json"));
        assertThat(seen).containsOnlyOnce("verifying");
        assertThat(JsonParser.parse(seen).get("lease_expires_at_ms").asDouble())
                .isGreaterThan((double) checkLimit.toEpochMilli());
        return verified;
    }

    private void assertRefused(VerifyRequest request, String code) {
        assertThatThrownBy(() -> verify(request))
                .isInstanceOfSatisfying(
                        A3sException.class, e -> assertThat(e.failure().code()).isEqualTo(code));
        assertThat(repairs.get("f1").status()).isEqualTo(RepairStatus.VERIFYING);
    }

    private List<String> logins() throws IOException {
        try (var files = Files.list(root.resolve(".a3s-test/state"))) {
            return files.map(it -> it.getFileName().toString())
                    .filter(it -> it.endsWith(".json"))
                    .toList();
        }
    }

    private void writeProfile(String executable, String... args) throws IOException {
        Files.writeString(Files.createDirectories(root.resolve(".a3s-test")).resolve("project.acl"), """
                project "app" {
                  version = 1
                  root = ".."
                  dev_server { executable = "unused" args = [] working_directory = "." url = "%s" }
                  browser { driver = "a3s" session = "dev" }
                  testkit { required = false }
                  verification {
                    check "all" { tier = "regression" executable = %s args = %s working_directory = "." timeout_ms = 600000 }
                  }
                }""".formatted(
                        web.site().url("/"), Json.of(executable), Json.of(List.of(args))));
    }

    private static String suite(String steps) {
        return "suite \"s\" { scenario \"a\" { surface = \"web\" navigate \"open\" { url = \"/app\" } " + steps
                + " } }";
    }
}

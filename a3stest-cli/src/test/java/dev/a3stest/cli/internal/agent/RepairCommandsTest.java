package dev.a3stest.cli.internal.agent;

import static dev.a3stest.cli.MarkedCart.HOSTILE;
import static dev.a3stest.cli.MarkedCart.SUITE;
import static dev.a3stest.cli.MarkedCart.finding;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.agent.Repairs;
import dev.a3stest.agent.Workspace;
import dev.a3stest.cli.Invocation;
import dev.a3stest.cli.MarkedCart;
import dev.a3stest.cli.internal.command.RepairMove;
import dev.a3stest.json.Json;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.repair.HumanAction;
import dev.a3stest.session.Drivers;
import dev.a3stest.testing.ScriptedDriver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The {@code repair-*} commands on a scripted page. A real shell reads the command lines. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(60)
class RepairCommandsTest {
    private static final String CLAIM = "repair-claim f1 --session s --request-id c1";
    private static final String ATTEMPT = " f1 --session s --attempt-id attempt-c1";

    private final MarkedCart cart = new MarkedCart();
    private final Drivers drivers = Drivers.of(cart, new ScriptedDriver("tui"));
    private Workspace workspace;
    private Repairs person;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        workspace = Workspace.at(folder, drivers);
        person = open("s");
    }

    @AfterEach
    void end() {
        workspace.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"f1", "--json"})
    void thePrintedCommandsLeadFromAWatchToAReview(String id) throws IOException {
        profile("true");
        person.submit(List.of(finding(id)));

        Invocation claimed = shell(nextOf(agent("repair-watch --session s")), "");
        assertThat(claimed.out().replaceAll("-[0-9a-f]{8}\\b", "-X").replaceAll("\\d+ s left", "N s left"))
                .startsWith("""
                        Finding %s is claimed
                          asks      The button should say Pay
                          intent    fix, important
                          page      http://127.0.0.1:9/cart
                          element   button "Pya", test id "pay"
                          source    src/cart.html:31:9
                          before    %s
                          attempt   attempt-claim-X
                          lease     N s left
                          unfixed   There is no candidate to run yet
                        Next: Report that editing begins, then edit:
                        """.formatted(id, artifact(id + "/submitted/before.png")));
        Invocation editing = shell(nextOf(claimed), "");
        cart.label = "Pay";
        assertThat(shell(nextOf(editing), "").err()).contains("repair_change_invalid", "is still the blank <path>");
        Invocation completed = shell(nextOf(editing).replace("<path>", "src/cart.html"), "");
        assertThat(shell(nextOf(completed), "").err()).contains("repair_invalid", "is still the blank <what changed>");
        Invocation verified = shell(nextOf(completed).replace("'<what changed>'", "Renamed --acl-candidate -"), SUITE);

        assertThat(verified.out())
                .startsWith("Finding " + id + " is review_ready")
                .contains("changed   src/cart.html", "check     passed: sh -c true", "/regression.acl\n");
        assertThat(shell(nextOf(verified) + " --timeout-ms 0", "").out()).isEqualTo("""
                Nothing is queued.
                Next: To wait for more:
                  a3s-test agent repair-watch --session s
                """);
    }

    @Test
    void inJsonTheNextCommandAnswersInJsonToo() throws IOException {
        person.submit(List.of(finding("f1").with("successCriteria", "It says \"Pay\"")));
        Json watched = agent("repair-watch --session s --json").json();
        assertThat(watched.asObject().fields()).containsOnlyKeys("session", "repairs", "batches", "ledger_path");

        Json reply = shell("a3s-test agent " + CLAIM + " --json --acl-candidate -", SUITE)
                .json();
        assertThat(reply.asObject().fields()).containsOnlyKeys("session", "repair", "loop", "next");
        cart.label = "Pay";
        for (String status : List.of("repairing", "verifying", "review_ready")) {
            String next = reply.get("next")
                    .asString()
                    .replace("<path>", "src/cart.html")
                    .replace("<what changed>", "Renamed")
                    .replace("'<true|false>'", "true --checks-json '[]'");
            reply = shell(next, "").json();
            assertThat(reply.get("repair").get("status")).as("%s", reply).isEqualTo(Json.of(status));
        }

        assertThat(reply.get("loop").get("verification").get("failedBeforeFix")).isEqualTo(Json.of(true));
        assertThat(reply.get("next").asString()).isEqualTo("a3s-test agent repair-watch --json --session s");
    }

    @Test
    void aFailedVerificationExitsWith0AndTheNextAttemptLearnsWhy() throws IOException {
        profile("seq 30; exit 3");
        complete();

        Invocation failed = agent("repair-verify f1 --session s --request-id v1 --summary Done");
        assertThat(failed.exit()).isZero();
        assertThat(failed.out())
                .startsWith("Finding f1 is verification_failed")
                .contains("  output    11\n          | 12\n", "| 30\n");

        person.act(new HumanAction("h1", "f1", HumanAction.Kind.REOPEN, "Mind the tests"));
        assertThat(shell(nextOf(agent("repair-watch --session s")), "").out())
                .contains(
                        "earlier   attempt-c1 came to verification_failed: A check failed: unit exited with 3",
                        "person    Mind the tests");
    }

    @Test
    void aQuestionAndItsAnswerAreShownOnceToWhoeverClaimsNext() throws IOException {
        person.submit(List.of(finding("f1")));
        agent(CLAIM);
        assertThat(agent("repair-reply" + ATTEMPT + " --request-id r1 --message 'Pay, or Buy?'")
                        .out())
                .contains("Finding f1 is needs_input", "message   Pay, or Buy?", "Next: A person has to reply");
        person.act(new HumanAction("h1", "f1", HumanAction.Kind.REPLY, "Neither: Order"));

        Invocation watched = agent("repair-watch --session s");

        assertThat(List.of(watched, shell(nextOf(watched), "")))
                .allSatisfy(it -> assertThat(it.out())
                        .contains("  agent     Pay, or Buy?\n  person    Neither: Order\n")
                        .containsOnlyOnce("Neither"));
    }

    @Test
    void whatWasSaidBeforeAnyAttemptReachesTheFirst() throws IOException {
        person.submit(List.of(finding("f1")));
        agent("repair-reply f1 --session s --request-id r1 --message 'Pay, or Buy?'");
        person.act(new HumanAction("h1", "f1", HumanAction.Kind.REPLY, "Neither: Order"));

        assertThat(shell(nextOf(agent("repair-watch --session s")), "").out())
                .contains("Finding f1 is claimed", "  agent     Pay, or Buy?\n  person    Neither: Order\n");
    }

    @Test
    void aPagesTextIsNeitherACommandNorALineOfItsOwn() throws IOException {
        person.submit(List.of(MarkedCart.saying("f1", HOSTILE)));

        for (String command : List.of(
                "repair-watch --session s",
                "repair-inbox",
                CLAIM + " --acl-candidate -",
                "repair-progress" + ATTEMPT + " --request-id p1",
                "repair-complete" + ATTEMPT + " --request-id d1",
                "repair-inspect f1 --session s")) {
            String out = shell("a3s-test agent " + command, SUITE).out();
            List<String> lines = List.of(out.split("\\R"));
            assertThat(out).doesNotContainPattern("[\\p{Cc}&&[^\\n]]");
            assertThat(lines.get(0)).startsWith("Finding f1 is ");
            assertThat(lines.subList(1, lines.size() - 2)).allMatch(it -> it.matches("  [a-z]+ {2,}.*| {10}\\| .*"));
            assertThat(lines.subList(lines.size() - 2, lines.size())).noneMatch(it -> it.contains("forged"));
            assertThat(lines.get(lines.size() - 1)).matches("  a3s-test agent [\\w -]+('<[a-z |]+>'[\\w -]*)*");
        }
        Json record = agent("repair-inspect f1 --session s --json").json();
        assertThat(record.get("intent").get("instruction").asString()).isEqualTo(HOSTILE);
        assertThat(record.get("resume").toString()).doesNotContain("forged");
    }

    @Test
    void aContextOfAnyShapeOrSizeIsPrinted() throws IOException {
        Json.Obj odd = Json.object().with("id", "n1").with("role", 7).with("sourceMapping", List.of(1));
        Json.Obj box = Json.object().with("x", 1).with("y", 2).with("width", 30).with("height", 40);
        Json.Obj layout = Json.object().with("kind", "rearrange").with("originalRegion", box.with("width", 0));
        Json.Obj moved = finding("f3", odd.with("id", "n2"));
        person.submit(List.of(
                finding("f1", odd),
                finding("f2", MarkedCart.button("a" + " ".repeat(100_000) + "b", "cart.html")),
                moved.with(
                        "target",
                        moved.get("target").asObject().with("region", box).with("layout", layout))));

        assertThat(agent("repair-watch --session s").out())
                .contains("Finding f1 is queued", "button \"a b\"", "element   1, not described", "goes to", "from  ");
    }

    @Test
    void aRepeatedRequestStoresNothing() throws IOException {
        person.submit(List.of(finding("f1")));
        Path ledger = workspace.root().resolve(".a3s-test/agent-sessions/s/repairs.jsonl");

        for (String command : List.of(
                CLAIM + " --lease-ms 60000",
                "repair-renew" + ATTEMPT + " --request-id n1",
                "repair-progress" + ATTEMPT + " --request-id p1",
                "repair-complete" + ATTEMPT + " --request-id d1 --changed-file a --changed-file b",
                "repair-verify" + ATTEMPT + " --request-id v1 --summary Done --checks-json '[]'",
                "repair-fail" + ATTEMPT + " --request-id x1")) {
            Invocation first = agent(command + " --json");
            String stored = Files.readString(ledger);

            assertThat(first.exit()).as(first.out()).isZero();
            assertThat(agent(command + " --json").json().get("repair"))
                    .isEqualTo(first.json().get("repair"));
            assertRefused(command.replace(" --summary Done", "") + " --summary Other", "idempotency_conflict");
            assertThat(ledger).hasContent(stored);
        }
    }

    @Test
    void aRefusalHasItsCodeAndExitsWith2() throws IOException {
        complete();
        person.submit(List.of(finding("f2")));
        String verify = "repair-verify f1 --session s --request-id v1 --summary Done";
        String renew = "repair-renew" + ATTEMPT + " --request-id n1";

        assertRefused("repair-inspect f9 --session s", "not_found");
        assertRefused("repair-claim f9 --session s --request-id c2", "not_found");
        assertRefused("repair-claim f1 --session s --request-id c2", "claim_invalid");
        assertRefused("repair-claim f2 --session s --request-id c2", "workspace_busy");
        assertRefused("repair-claim f2 --session s --request-id 'c 2'", "invalid");
        assertRefused("repair-cancel" + ATTEMPT + " --request-id x1", "transition_invalid");
        assertRefused("repair-renew f1 --session s --request-id n1", "attempt_invalid");
        assertRefused(renew + " --lease-ms 9223372036854775807", "lease_invalid");
        assertRefused(renew + " --lease-expires-at-ms 1", "lease_invalid");
        assertRefused("repair-complete" + ATTEMPT + " --request-id d2 --changed-file ../a", "change_invalid");
        assertRefused(verify + " --changed-file other", "change_mismatch");
        assertRefused(verify, "verify_plan_invalid");
        assertRefused(verify + " --checks-json '[{\"command\":\"x\"}]'", "verify_invalid");
        assertRefused("repair-watch --session s --limit 51", "invalid");
        assertRefused("repair-watch --session s --timeout-ms -1", "invalid");
        assertRefused("repair-watch --session s --batch-window-ms 5001", "invalid");
        assertRefused("repair-inbox --limit 0", "inbox_invalid");
        assertThat(codeOf("repair-inbox --session t")).isEqualTo("test.session.not_found");
        assertThat(codeOf(verify + " --checks-json '['")).isEqualTo("test.spec.syntax");
        assertThat(codeOf(verify + " --config other.acl")).isEqualTo("test.project.profile_missing");
        assertThat(codeOf(verify + " --checks-json '[]' --acl-candidate suite")).startsWith("test.spec.");
        agent("start --surface tui --session t --goal Look --success Seen");
        assertThat(codeOf("repair-watch --session t")).isEqualTo("test.session.config_invalid");
        assertThat(person.get("f1").sequence()).isEqualTo(3);
    }

    @Test
    void aFlagThatIsMissingOrOfAnotherCommandIsMisuse() throws IOException {
        String verify = "repair-verify f1 --session s --request-id v1";
        for (String command : List.of(
                "repair-watch",
                "repair-inspect --session s",
                "repair-claim --session s --request-id c1",
                "repair-claim f1 --session s",
                CLAIM + " --lease-ms soon",
                CLAIM + " --changed-file a",
                "repair-progress" + ATTEMPT + " --request-id p1 --acl-candidate x",
                "repair-fail" + ATTEMPT + " --request-id x1 --lease-ms 5",
                verify,
                verify + " --summary Done --success-criteria-passed '<true|false>'",
                verify + " --summary Done --acl-candidate - --checks-json -",
                verify + " --summary Done --checks-json '[{\"command\":\"x\",\"status\":\"ok\",\"summary\":\"x\"}]'")) {
            assertThat(codeOf(command)).as(command).isEqualTo("test.spec.usage");
        }
    }

    @Test
    void theInboxSaysHowToEndAnAttemptWhoseLeaseHasRunOut() throws IOException {
        complete();
        agent("repair-renew" + ATTEMPT + " --request-id n1 --lease-ms 1");
        Invocation inbox;
        do {
            inbox = agent("repair-inbox");
        } while (!inbox.out().contains("The lease has run out"));

        assertRefused("repair-verify f1 --session s --request-id v1 --summary Done", "lease_expired");
        assertThat(agent("repair-inspect f1 --session s").out()).contains("lease     has run out", "Do not edit");
        shell(nextOf(inbox), "");
        assertThat(agent("repair-inspect f1 --session s").out()).contains("is needs_input", "half an edit");
    }

    @Test
    void anEndedSessionIsReadButOffersNoCommand() throws IOException {
        assertThat(agent("repair-inbox").out()).isEqualTo("No finding is open.\n");
        person.submit(List.of(finding("f1"), finding("f2")));
        assertThat(agent("repair-cancel f2 --session s --request-id x1").out()).startsWith("Finding f2 is cancelled");
        agent("abort --session s");
        open("t").submit(List.of(finding("f3")));

        assertRefusedAs(CLAIM, "test.session.closed");
        assertRefusedAs("repair-watch --session s", "test.session.closed");
        assertThat(agent("repair-inbox --limit 1").out()).endsWith("These are 1 of 2. Raise the limit for more.\n");
        assertThat(nextOf(agent("repair-inbox"))).startsWith("a3s-test agent repair-claim f3 --session t");

        // As when no host runs.
        workspace.close();
        workspace = Workspace.at(workspace.root(), drivers);
        assertThat(agent("repair-inbox --session s --include-terminal").out()).isEqualTo("""
                Finding f1 is queued, in the session s
                  asks      The button should say Pay
                Next: The session has ended. To go on, a person sends the finding again in a new one

                Finding f2 is cancelled, in the session s
                  asks      The button should say Pay
                Next: Nothing is left to do
                """);
        assertThat(agent("repair-inspect f1 --session s").out())
                .contains("source    src/cart.html:31:9", "The session has ended")
                .doesNotContain("a3s-test agent");
    }

    @Test
    void eachHelpHasAnExampleThatParses() throws IOException {
        List<String> verbs = Stream.concat(
                        Stream.of("watch", "inbox", "inspect", "verify"),
                        Stream.of(RepairMove.values()).map(RepairMove::verb))
                .toList();
        String listed = agent("--help").out();

        for (String verb : verbs) {
            String help = agent("repair-" + verb + " --help").out();
            Invocation example =
                    shell(help.substring(help.indexOf("Examples:") + 9).strip(), "");

            assertThat(listed).contains("repair-" + verb);
            assertThat(example.err()).as(help).matches("|a3s-test: \\[test.session.not_found].*\n");
        }
    }

    private Repairs open(String session) throws IOException {
        Invocation started = agent("start " + MarkedCart.URL + " --goal Repair --success Done --session " + session);
        assertThat(started.err()).isEmpty();
        return workspace.session(session).repairs();
    }

    private void complete() throws IOException {
        person.submit(List.of(finding("f1")));
        agent(CLAIM);
        agent("repair-progress" + ATTEMPT + " --request-id p1");
        assertThat(agent("repair-complete" + ATTEMPT + " --request-id d1 --changed-file src/cart.html")
                        .out())
                .startsWith("Finding f1 is verifying");
    }

    private void profile(String check) throws IOException {
        Files.writeString(workspace.root().resolve(".a3s-test/project.acl"), """
                project "cart" {
                  version = 1
                  root = ".."
                  dev_server { executable = "true" args = [] working_directory = "." url = "%s" }
                  browser { driver = "a3s" session = "dev" }
                  testkit { required = false }
                  verification {
                    check "unit" {
                      tier = "regression" executable = "sh" args = ["-c", "%s"] working_directory = "." file_prefixes = []
                    }
                  }
                }
                """.formatted(MarkedCart.URL, check));
    }

    private Path artifact(String path) {
        return workspace.root().resolve(".a3s-test/agent-sessions/s/artifacts/repairs/" + path);
    }

    private void assertRefused(String command, String fault) throws IOException {
        assertRefusedAs(command, "test.session.repair_" + fault);
    }

    private void assertRefusedAs(String command, String code) throws IOException {
        Invocation refused = agent(command);
        assertThat(refused.err()).as(command).startsWith("a3s-test: [" + code + "] ");
        assertThat(refused.out()).isEmpty();
        assertThat(refused.exit()).isEqualTo(2);
    }

    private String codeOf(String command) throws IOException {
        Invocation refused = agent(command + " --json");
        assertThat(refused.exit()).as(refused.out()).isEqualTo(2);
        return refused.json().get("error").get("code").asString();
    }

    private static String nextOf(Invocation answer) {
        assertThat(answer.exit()).as(answer.err()).isZero();
        return answer.out().lines().reduce("", (earlier, last) -> last).strip();
    }

    private Invocation agent(String arguments) throws IOException {
        return shell("a3s-test agent " + arguments, "");
    }

    /** Runs the command with the words that a shell makes of it. */
    private Invocation shell(String command, String input) throws IOException {
        Process shell = new ProcessBuilder("sh", "-c", "printf '%s\\0' " + command)
                .directory(workspace.root().toFile())
                .start();
        List<String> words = List.of(new String(shell.getInputStream().readAllBytes(), UTF_8).split("\0"));
        assertThat(words).startsWith("a3s-test");
        return Invocation.in(
                workspace,
                drivers,
                SessionOptions.defaults(),
                input,
                words.subList(1, words.size()).toArray());
    }
}

package dev.a3stest.cli.internal.mcp;

import static dev.a3stest.cli.MarkedCart.HOSTILE;
import static dev.a3stest.cli.MarkedCart.SUITE;
import static dev.a3stest.cli.MarkedCart.finding;
import static dev.a3stest.cli.internal.mcp.Served.code;
import static dev.a3stest.cli.internal.mcp.Served.fields;
import static dev.a3stest.cli.internal.mcp.Served.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.agent.Repairs;
import dev.a3stest.agent.Workspace;
import dev.a3stest.cli.MarkedCart;
import dev.a3stest.json.Json;
import dev.a3stest.session.Drivers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The {@code test_repair_*} tools, on a scripted page. */
@Timeout(60)
class RepairToolsTest {
    private static final String CLAIM = "'finding_id':'f1','request_id':'c1','acl_candidate':" + Json.of(SUITE);
    private static final String ATTEMPT = "'finding_id':'f1','attempt_id':'attempt-c1'";

    private final MarkedCart cart = new MarkedCart();
    private Workspace workspace;
    private Served server;
    private Repairs person;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        Drivers drivers = Drivers.of(cart);
        workspace = Workspace.at(folder, drivers);
        server = new Served(workspace, drivers, Map.of(), "--web-url", MarkedCart.URL).ready("2025-11-25");
        fields(server.start("s"));
        person = workspace.session("s").repairs();
    }

    @AfterEach
    void end() throws IOException {
        server.close();
        workspace.close();
    }

    @Test
    void theCallsInTheTextLeadFromAWatchToAReview() throws IOException {
        int watch = server.begin("test_repair_watch", "{'session':'s','batch_window_ms':0}");
        person.submit(List.of(finding("f1").with("successCriteria", "It says \"Pay\"")));
        Json watched = server.responseTo(watch).get("result");
        assertThat(fields(watched).asObject().fields())
                .containsOnlyKeys("protocol_revision", "session", "repairs", "batches");

        Json claimed = call(nextOf(watched).replace("}", ",'acl_candidate':" + Json.of(SUITE) + "}"));
        assertThat(text(claimed)).contains("source    src/cart.html:31:9", "fails on the unfixed page");
        Json editing = call(nextOf(claimed));
        cart.label = "Pay";
        assertThat(code(call(nextOf(editing)))).isEqualTo("test.session.repair_change_invalid");
        Json completed = call(nextOf(editing).replace("<path>", "src/cart.html"));
        assertThat(fields(completed).get("next").get("mcp_tool")).isEqualTo(Json.of("test_repair_verify"));
        assertThat(code(call(nextOf(completed)))).isEqualTo("test.spec.arguments_invalid");
        Json verified = call(nextOf(completed)
                .replace("<what changed>", "Renamed")
                .replace("\"<true|false>\"", "true")
                .replace("[]", "[{'command':'mvn test','status':'passed','summary':'12 tests'}]"));

        assertThat(text(verified))
                .startsWith("Finding f1 is review_ready")
                .contains("changed   src/cart.html", "check     passed: mvn test");
        assertThat(fields(verified).get("verification").get("passed")).isEqualTo(Json.of(true));
        assertThat(text(call(nextOf(verified).replace("}", ",'timeout_ms':0}"))))
                .startsWith("Nothing is queued");
        for (Json result : List.of(watched, verified, tool("inspect", "'finding_id':'f1'"))) {
            assertThat(fields(result).toString()).contains("contextSha256").doesNotContain("a3s.test.page-context/1");
        }
    }

    @Test
    void aFailedVerificationIsNoError() throws IOException {
        person.submit(List.of(finding("f1")));
        Json completed = call(nextOf(call(nextOf(tool("claim", CLAIM)))).replace("<path>", "src/cart.html"));

        Json verified = call(nextOf(completed).replace("<what changed>", "Renamed"));

        assertThat(fields(verified).get("status")).isEqualTo(Json.of("verification_failed"));
        assertThat(text(verified)).contains("Next: A person may reopen it");
    }

    @Test
    void eachMoveMayBeRepeated() throws IOException {
        person.submit(List.of(finding("f1"), finding("f2")));

        assertRepeats("claim", CLAIM + ",'lease_ms':60000", "claimed");
        assertRepeats("renew", ATTEMPT + ",'request_id':'n1'", "claimed");
        assertRepeats("progress", ATTEMPT + ",'request_id':'p1'", "repairing");
        assertRepeats("reply", ATTEMPT + ",'request_id':'r1','message':'Which?'", "needs_input");
        assertRepeats("fail", ATTEMPT + ",'request_id':'x1'", "failed");
        assertRepeats("cancel", "'finding_id':'f2','request_id':'x2'", "cancelled");
    }

    @Test
    void aPagesTextIsNeitherACallNorALineOfItsOwn() throws IOException {
        person.submit(List.of(MarkedCart.saying("f1", HOSTILE)));

        for (Json result : List.of(
                tool("watch", "'limit':1"),
                tool("inbox", "'limit':1"),
                tool("claim", CLAIM),
                tool("inspect", "'finding_id':'f1'"))) {
            assertThat(text(result)).contains("forged").doesNotContainPattern("[\\p{Cc}&&[^\\n]]");
            assertThat(text(result).split("\\R"))
                    .filteredOn(it -> it.strip().matches("(Next|Finding|a3s-test|test_).*"))
                    .hasSize(3)
                    .noneMatch(it -> it.contains("forged"));
        }
    }

    @Test
    void aRefusalHasItsCode() throws IOException {
        person.submit(List.of(finding("f1"), finding("f2")));
        fields(tool("claim", CLAIM));
        String verify = ATTEMPT + ",'request_id':'v1','summary':'Done'";

        Json busy = tool("claim", "'finding_id':'f2','request_id':'c2'");
        assertThat(code(busy)).isEqualTo("test.session.repair_workspace_busy");
        assertThat(busy.get("structuredContent").get("retryable")).isEqualTo(Json.of(true));
        assertThat(List.of(
                        tool("inspect", "'finding_id':'f9'"),
                        tool("progress", "'finding_id':'f1','request_id':'p1'"),
                        tool("renew", ATTEMPT + ",'request_id':'n1','lease_expires_at_ms':1"),
                        tool("verify", verify + ",'checks':[]"),
                        tool("watch", "'limit':4294967297"),
                        tool("inbox", "'limit':101")))
                .map(it -> code(it).replace("test.session.repair_", ""))
                .containsExactly(
                        "not_found",
                        "attempt_invalid",
                        "lease_invalid",
                        "transition_invalid",
                        "invalid",
                        "inbox_invalid");
        assertThat(List.of(
                        tool("claim", "'finding_id':'f1'"),
                        tool("fail", ATTEMPT + ",'request_id':'x1','lease_ms':5"),
                        tool("complete", ATTEMPT + ",'request_id':'d1','changed_files':'a'"),
                        tool("verify", verify),
                        tool("verify", verify + ",'checks':[],'config':'other.acl'"),
                        tool("verify", verify + ",'checks':[{'command':'x','status':'ok','summary':'x'}]")))
                .map(Served::code)
                .containsOnly("test.spec.arguments_invalid");
    }

    @Test
    void theInboxSaysHowToEndAnAttemptWhoseLeaseHasRunOut() throws IOException {
        person.submit(List.of(finding("f1")));
        fields(tool("claim", CLAIM));
        fields(tool("renew", ATTEMPT + ",'request_id':'n1','lease_ms':1"));
        Json inbox;
        do {
            inbox = server.call("test_repair_inbox", "{}");
        } while (!text(inbox).contains("The lease has run out"));

        assertThat(text(call(nextOf(inbox)))).startsWith("Finding f1 is queued");
    }

    @Test
    void anAbortEndsAWatchAndTheFindingsCanStillBeRead() throws IOException {
        person.submit(List.of(finding("f1")));
        fields(tool("claim", CLAIM));
        server.begin("test_repair_watch", "{'session':'s'}");
        server.begin("test_abort", "{'session':'s'}");
        assertThat(List.of(server.next(), server.next()))
                .map(it -> it.get("result").get("isError").asBoolean())
                .containsExactlyInAnyOrder(true, false);

        assertThat(List.of(
                        server.call("test_repair_inbox", "{}"),
                        tool("inbox", "'include_terminal':true"),
                        tool("inspect", "'finding_id':'f1'")))
                .allSatisfy(it -> assertThat(text(it))
                        .contains("Finding f1 is queued", "The session has ended")
                        .doesNotContain("test_repair"));
        assertThat(code(tool("claim", CLAIM))).isEqualTo("test.session.not_found");

        fields(server.start("s"));
        assertThat(text(call(nextOf(server.call("test_repair_inbox", "{}"))))).startsWith("Finding f1 is claimed");
    }

    @Test
    void aServerWithoutTheWebListsNone() throws IOException {
        try (Served terminal = new Served(workspace, Drivers.installed(), Map.of(), "--tui-executable", "cat")) {
            assertThat(terminal.ready("2025-11-25").ask("tools/list", "{}").toString())
                    .contains("test_observe")
                    .doesNotContain("test_repair");
        }
    }

    private void assertRepeats(String verb, String arguments, String status) throws IOException {
        Json first = fields(tool(verb, arguments));
        Json again = fields(tool(verb, arguments));

        assertThat(first.get("status")).isEqualTo(Json.of(status));
        assertThat(again.asObject().with("next", null))
                .isEqualTo(first.asObject().with("next", null));
        assertThat(code(tool(verb, arguments + ",'summary':'Other'")))
                .isEqualTo("test.session.repair_idempotency_conflict");
    }

    private Json tool(String verb, String arguments) throws IOException {
        return server.call("test_repair_" + verb, "{'session':'s'," + arguments + "}");
    }

    private Json call(String line) throws IOException {
        String[] parts = line.split(" ", 2);
        return server.call(parts[0], parts[1]);
    }

    private static String nextOf(Json result) {
        fields(result);
        return text(result).lines().reduce("", (earlier, last) -> last).strip();
    }
}

package dev.a3stest.web.agent;

import static dev.a3stest.testing.Failures.failureOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.action.Action;
import dev.a3stest.agent.AgentSession;
import dev.a3stest.agent.Goal;
import dev.a3stest.agent.Launch;
import dev.a3stest.agent.Repairs;
import dev.a3stest.agent.Workspace;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.codec.JsonParser;
import dev.a3stest.json.Json;
import dev.a3stest.repair.Repair;
import dev.a3stest.repair.RepairRequest;
import dev.a3stest.repair.RepairWatchOptions;
import dev.a3stest.repair.VerifyRequest;
import dev.a3stest.testing.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A session's repairs with a real browser. */
@Timeout(120)
class RepairsOnTheWebTest {
    private static final Goal GOAL = Goal.of("Review", "Accepted");

    private final Site site = new Site();
    private Workspace workspace;

    @BeforeEach
    void open(@TempDir Path folder) {
        workspace = Workspace.at(folder);
    }

    @AfterEach
    void close() {
        workspace.close();
        site.close();
    }

    @Test
    void anotherPageIsRecordedWithTheLoginAndAnAbortStopsItsVerification() throws Exception {
        String home = site.page("<script>document.cookie = 'user=ann; path=/'</script>Home");
        String account = site.handle(
                "/account",
                exchange -> Site.reply(
                        exchange,
                        200,
                        "text/html",
                        "<title>" + exchange.getRequestHeaders().getFirst("Cookie")
                                + "</title><script>console.error('oops')</script>"));
        AgentSession session = workspace.start("s", GOAL, Launch.web(home));
        Repairs repairs = session.repairs();
        repairs.submit(List.of(findingAt(account)));

        Repair queued = repairs.watch(RepairWatchOptions.defaults()).repairs().get(0);
        Json before = queued.beforeEvidence().orElseThrow();
        assertThat(before.get("context").get("page").get("title").asString()).isEqualTo("user=ann");
        assertThat(before.get("consoleMessages").asList()).contains(Json.of("oops"));
        assertThat(workspace.root().resolve(".a3s-test/agent-sessions/s/artifacts/repairs/f1/submitted/before.png"))
                .isNotEmptyFile();
        assertThat(session.act(new Action.GetPage())
                        .output()
                        .orElseThrow()
                        .data()
                        .get("url")
                        .asString())
                .isEqualTo(home);

        String attempt =
                repairs.claim("f1", RepairRequest.of("claim")).attemptId().orElseThrow();
        repairs.progress("f1", RepairRequest.of("edit").withAttemptId(attempt));
        repairs.complete(
                "f1", RepairRequest.of("done").withAttemptId(attempt).withChangedFiles(List.of("account.html")));
        Semaphore asked = new Semaphore(0);
        site.handle("/account", exchange -> {
            asked.release();
            Site.reply(exchange, 503, "text/plain", "Restarting");
        });
        CompletableFuture<Failure> verifying = CompletableFuture.supplyAsync(
                () -> failureOf(() -> repairs.verify(
                        "f1", VerifyRequest.of("verify", "Renamed").withChecks(List.of()))),
                work -> new Thread(work).start());
        asked.acquire();

        assertThat(session.abort().cleanupFailure()).isEmpty();
        assertThat(verifying.get().code()).isEqualTo("test.session.closed");
        assertThat(workspace.inspectRepair("s", "f1").get("status").asString()).isEqualTo("needs_input");
        assertThat(savedLogins()).isEmpty();
    }

    private List<Path> savedLogins() throws IOException {
        try (Stream<Path> files = Files.list(workspace.root().resolve(".a3s-test/state"))) {
            return files.filter(it -> it.toString().endsWith(".json")).toList();
        }
    }

    private static Json findingAt(String url) {
        return JsonParser.parse("""
                {"id": "f1", "batchId": "b1", "instruction": "Add a heading", "intent": "fix", "severity": "important",
                 "target": {"kind": "region", "nodeIds": [], "region": {"x": 0, "y": 0, "width": 200, "height": 40}},
                 "createdAt": "2026-01-01T00:00:00Z", "submittedAt": "2026-01-01T00:00:01Z", "status": "queued",
                 "pageId": "account", "url": "%s", "contextRevision": 1,
                 "context": {"route": "/account", "title": "", "viewport": {"width": 800, "height": 600, "dpr": 1},
                             "nodes": [], "nearbyNodes": [], "facts": {}, "untrusted": true}}""".formatted(url));
    }
}

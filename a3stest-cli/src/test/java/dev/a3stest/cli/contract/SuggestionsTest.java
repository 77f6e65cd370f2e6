package dev.a3stest.cli.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.agent.AgentSession;
import dev.a3stest.agent.Audit;
import dev.a3stest.agent.Auditor;
import dev.a3stest.agent.Workspace;
import dev.a3stest.cli.Invocation;
import dev.a3stest.geometry.Rect;
import dev.a3stest.json.Json;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.provider.advice.AuditProvider;
import dev.a3stest.provider.advice.DesignDimension;
import dev.a3stest.provider.advice.DesignFinding;
import dev.a3stest.provider.advice.DesignFinding.Place;
import dev.a3stest.provider.advice.DesignFinding.Priority;
import dev.a3stest.provider.llm.ProviderIdentity;
import dev.a3stest.session.Drivers;
import dev.a3stest.testing.Site;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** What a contract and an audit find on a real page is suggested to a person, and to no agent. */
@Timeout(120)
class SuggestionsTest {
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
    void suggestionsFollowTheLatestCheckAndStayDismissed() {
        new ContractFiles(workspace.root()).reviewed("""
                element "renew" { test_id = renew role = button name = "Renew" severity = blocking %s }
                element "help" { role = link name = "Help" severity = suggestion }
                """.formatted(ContractFiles.CITATION));
        String url = site.page("/loans", "<button data-testid=renew>Extend</button>");
        Json started = agent(
                        "start",
                        url,
                        "--goal",
                        "Review",
                        "--success",
                        "Done",
                        "--viewport",
                        "800x600",
                        "--repair-endpoint",
                        "--allow-page-repairs",
                        "--json")
                .json();
        assertThat(started.get("repair_endpoint").asString()).startsWith("http://127.0.0.1:");
        AgentSession session = workspace.session("s");

        assertThat(agent("check-contract", "loans.acl", "--variant", "w").err())
                .contains("test.contract.variant_unknown");
        Invocation failed = agent("check-contract", "loans.acl");
        assertThat(failed.exit()).isEqualTo(1);
        assertThat(failed.err()).contains("test.contract.mismatch");
        List<Json> both = suggestions(session);
        assertThat(both).extracting(it -> it.get("severity").asString()).containsExactly("blocking", "suggestion");
        assertThat(both.get(0).get("detail").asString()).contains("Renew", "Extend", "A loan can be renewed.");
        assertThat(both.get(0).get("anchors").toString()).startsWith("[[{\"type\":\"test_id\",\"value\":\"renew\"}");

        Json dismissal = Json.object()
                .with("protocol", "a3s.test.repair/1")
                .with("dismissed", List.of(both.get(1).get("id")));
        session.repairs().receive(dismissal.toString());
        site.page("/loans", "<button data-testid=renew>Renew</button>");
        agent("reload");
        assertThat(agent("check-contract", "loans.acl").exit()).isZero();
        assertThat(suggestions(session)).isEmpty();
        assertThat(agent("finish", "--status", "passed", "--summary", "Met").err())
                .contains("test.session.evidence_required");

        DesignFinding cramped = new DesignFinding(
                "a",
                DesignDimension.SPACING_RHYTHM,
                Priority.HIGH,
                "Cramped",
                "No margin",
                "Add one",
                80,
                new Place.Region(new Rect(0.5, 0, 0.25, 0.5)));
        Audit audit = Auditor.of(
                        AuditProvider.of(new ProviderIdentity("test", "script"), it -> it.answer(List.of(cramped))))
                .audit(session, session.observe().observationId().orElseThrow());
        assertThat(audit.turn().output().orElseThrow().data().get("projected_to_review"))
                .isEqualTo(Json.of(true));
        assertThat(suggestions(session)).singleElement().satisfies(it -> {
            assertThat(it.get("severity").asString()).isEqualTo("important");
            assertThat(it.get("instruction").asString()).isEqualTo("Add one");
            assertThat(it.get("region")).hasToString("{\"x\":400,\"y\":0,\"width\":200,\"height\":300}");
        });
        assertThat(session.repairs().inbox(20, true).get("total").asInt()).isZero();
    }

    private static List<Json> suggestions(AgentSession session) {
        return session.repairs().overlayState().get("suggestions").asList();
    }

    private Invocation agent(Object... arguments) {
        Object[] line = Stream.of(new Object[] {"agent"}, arguments, new Object[] {"--session", "s"})
                .flatMap(Stream::of)
                .toArray();
        return Invocation.in(workspace, Drivers.installed(), SessionOptions.defaults(), "", line);
    }
}

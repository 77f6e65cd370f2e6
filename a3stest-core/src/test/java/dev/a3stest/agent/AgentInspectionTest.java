package dev.a3stest.agent;

import static dev.a3stest.target.Targets.ref;
import static dev.a3stest.target.Targets.testId;
import static dev.a3stest.testing.Failures.failureOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.action.Action;
import dev.a3stest.context.InspectOptions;
import dev.a3stest.evidence.Output;
import dev.a3stest.expect.Expectations;
import dev.a3stest.internal.context.ScriptedKit;
import dev.a3stest.internal.session.Consultation;
import dev.a3stest.json.Json;
import dev.a3stest.pilot.Mission;
import dev.a3stest.pilot.Pilot;
import dev.a3stest.provider.llm.LlmProvider;
import dev.a3stest.provider.llm.LlmRequest;
import dev.a3stest.provider.llm.LlmResponse;
import dev.a3stest.provider.llm.ProviderIdentity;
import dev.a3stest.session.Drivers;
import dev.a3stest.suite.ActionJson;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AgentInspectionTest {
    private static final Action PAY = new Action.Click(ref("@c2"));

    private final ScriptedKit kit = new ScriptedKit();
    private final Workspace workspace;
    private final AgentSession session;

    AgentInspectionTest(@TempDir Path root) {
        workspace = Workspace.at(root, Drivers.of(kit));
        session = workspace.start("s", Shop.GOAL, Launch.web(Shop.URL));
        kit.actions.clear();
    }

    @AfterEach
    void close() {
        workspace.close();
    }

    @Test
    void inspectionsAreNumberedWithObservationsAndTheirRefsAreLoggedAsLocators() {
        session.observe();
        assertThat(session.inspect().observationId()).hasValue(2);
        assertThat(failureOf(() -> session.act(PAY)).code()).isEqualTo("test.session.observation_required");

        assertThat(session.batch(List.of(new Action.Click(ref("@c3")), PAY), 2).failure())
                .isEmpty();

        Json logged = ActionJson.write(new Action.Click(testId("pay")));
        Json event = workspace.events("s").get(4);
        assertThat(List.of(event.get("action"), event.get("replay").get("action")))
                .containsOnly(logged);
        assertThat(failureOf(() -> session.act(PAY, 2)).code()).isEqualTo("test.session.stale_observation");
        assertThat(failureOf(() -> session.inspect(InspectOptions.defaults().withScope(ref("@c2"))))
                        .code())
                .isEqualTo("test.session.stale_observation");
    }

    @Test
    void adviceKeepsTheObservationOnlyIfItSucceeds() {
        Function<Consultation, Output> advise = scene -> {
            scene.requireUnchanged();
            return Output.of(scene.refOf("n2").orElseThrow());
        };
        session.inspect();

        assertThat(session.consult("ground", 1, advise).output()).hasValue(Output.of("@c2"));
        kit.change("n3");
        assertThat(session.consult("ground", 1, advise).failure().orElseThrow().code())
                .isEqualTo("test.driver.web.page_context_changed");
        assertThat(failureOf(() -> session.act(PAY, 1)).code()).isEqualTo("test.session.stale_observation");
    }

    @Test
    void aModelSeesTheRefsAndIsToldOfThoseThatItCannotUse() {
        kit.installed = true;
        List<LlmRequest> requests = new ArrayList<>();
        List<String> refs = List.of("@u1", "@c9", "@c2");
        LlmProvider model = LlmProvider.of(new ProviderIdentity("test", "script"), request -> {
            requests.add(request);
            return LlmResponse.ofText(
                    requests.size() > refs.size()
                            ? "{\"type\":\"finish\",\"summary\":\"Paid\"}"
                            : """
                    {"type":"act","action":{"type":"click","target":{"type":"ref","value":"%s"}}}""".formatted(refs.get(requests.size() - 1)));
        });

        Pilot.of(workspace, model)
                .run(Mission.web(Shop.URL, Shop.GOAL)
                        .allowing("click")
                        .verifiedBy(Expectations.visible(testId("done"))))
                .requireSuccess();

        Json context = requests.get(2).context();
        assertThat(context.get("observation")
                        .get("page_context")
                        .get("snapshot")
                        .get("nodes")
                        .asList()
                        .get(0))
                .hasToString("""
                {"ref":"@c2","componentId":"till","role":"button","name":"Pay","testId":"pay"}""");
        assertThat(context.get("history").asList())
                .map(turn -> turn.get("error").get("code").asString())
                .containsExactly(
                        "test.agent.policy.observation_ref_invalid", "test.agent.policy.observation_ref_invalid");
        assertThat(kit.actions)
                .filteredOn(Action.Click.class::isInstance)
                .containsExactly(new Action.Click(testId("pay")));
    }
}

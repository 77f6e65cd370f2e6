package dev.a3stest.cli.internal.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.agent.Goal;
import dev.a3stest.agent.Workspace;
import dev.a3stest.expect.Expectations;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.pilot.Mission;
import dev.a3stest.pilot.MissionResult;
import dev.a3stest.pilot.MissionStatus;
import dev.a3stest.pilot.Pilot;
import dev.a3stest.provider.llm.LlmProvider;
import dev.a3stest.provider.llm.LlmResponse;
import dev.a3stest.provider.llm.ProviderIdentity;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The Java entry point on a real terminal, which core's own tests have no driver for. */
@Timeout(60)
class TerminalMissionTest {
    private static final List<String> SCRIPT = """
            {"type":"act","action":{"type":"terminal_paste","text":"Ada"}}
            {"type":"act","action":{"type":"press","key":"Enter"}}
            {"type":"finish","summary":"Greeted"}""".lines().toList();

    @Test
    void aModelDrivesAProgramThatNeverGetsTheProvidersKey(@TempDir Path folder) {
        LlmProvider model = LlmProvider.of(
                new ProviderIdentity("test", "script"),
                request -> LlmResponse.ofText(
                        SCRIPT.get(request.context().get("turn").asInt() - 1)));
        SessionOptions options = SessionOptions.defaults()
                .withEnvironment(Map.of("A3S_TEST_PROVIDER_AUTHORIZATION_X", "Bearer key"))
                .withTerminal(
                        "/bin/sh", "-c", "read who; echo \"Hi $who[$A3S_TEST_PROVIDER_AUTHORIZATION_X]\"; read end");
        Mission mission = Mission.on("tui", Goal.of("Give your name", "You are greeted"))
                .allowing("terminal_paste", "press")
                .verifiedBy(Expectations.textVisible("Hi Ada[]"));

        try (Workspace workspace = Workspace.at(folder)) {
            MissionResult report =
                    Pilot.of(workspace, model).withOptions(options).run(mission);
            assertThat(report.status()).as(report.toJson().pretty()).isEqualTo(MissionStatus.SUCCEEDED);
            assertThat(report.toJson().toString()).doesNotContain("Ada");
        }
    }
}

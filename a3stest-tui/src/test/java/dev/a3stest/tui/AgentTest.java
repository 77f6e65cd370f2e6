package dev.a3stest.tui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.action.Action;
import dev.a3stest.action.Condition;
import dev.a3stest.action.ObserveOptions;
import dev.a3stest.agent.AgentSession;
import dev.a3stest.agent.Goal;
import dev.a3stest.agent.Launch;
import dev.a3stest.agent.Workspace;
import dev.a3stest.json.Json;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.text.Value;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A terminal under an agent's session. */
class AgentTest extends TerminalTestBase {
    @Test
    void aPasswordWithItsEnterStaysOutOfTheLogAndReplaysAsASecret() {
        needs("bash");
        SessionOptions login =
                options().withTerminal("bash", "-c", "read -sp 'Password: ' key; echo; echo \"Hello $key\"" + STAY);
        try (Workspace workspace = Workspace.at(folder)) {
            AgentSession agent = workspace.start(
                    "login",
                    new Goal("Log in", List.of("A greeting shows")),
                    Launch.on("tui").withOptions(login));
            agent.act(new Action.Wait(new Condition.Text(Value.of("Password:"))));
            Json turn = agent.act(new Action.InsertText(Value.of("hunter-2\n"))).toJson();
            Json seen = agent.observe(ObserveOptions.defaults()).toJson();

            assertThat(turn.get("changes").get("appeared")).isEqualTo(Json.of(List.of("Hello ***")));
            assertThat(seen.get("output")
                            .get("data")
                            .get("data")
                            .get("snapshot")
                            .asString())
                    .contains("Hello ***");
            assertThat(workspace.events("login").toString())
                    .contains("A3S_TEST_SECRET_PASSWORD")
                    .doesNotContain("hunter-2", "replay_error");
        }
    }
}

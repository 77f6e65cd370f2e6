package dev.a3stest.cli.internal.advice;

import dev.a3stest.agent.AgentSession;
import dev.a3stest.agent.Grounder;
import dev.a3stest.agent.Grounding;
import dev.a3stest.cli.internal.command.Caller;
import dev.a3stest.internal.advice.AdviceProtocols;
import dev.a3stest.json.Json;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code a3s-test agent ground}. */
@Command(
        name = "ground",
        description = "Asks a vision model where something is. It clicks nothing.",
        footer = "  a3s-test agent ground 'a pin' --config g.acl --session map --observation 1")
public final class GroundCommand extends AdviceCommand {
    @Parameters(paramLabel = "QUERY", description = "What to find.")
    private String query = "";

    @Option(
            names = "--reason",
            paramLabel = "REASON",
            description =
                    "explicit (the default), canvas, image-only, remote-desktop, design-reference or no-semantic-match.")
    private String reason = "explicit";

    public GroundCommand(Caller caller) {
        super(caller);
    }

    @Override
    public Integer call() {
        Grounder.Reason why = named("reason", reason, Grounder.Reason.values());
        Grounder grounder = config().grounder();
        AgentSession session = session();
        Grounding grounding = grounder.ground(session, observation(), query, why);
        Json.Obj head = Json.object().with("protocol", AdviceProtocols.GROUNDING.id());
        return answer(session, grounding.turn(), head, () -> AdviceText.of(grounding));
    }
}

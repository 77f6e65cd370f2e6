package dev.a3stest.cli.internal.project;

import dev.a3stest.agent.AgentSession;
import dev.a3stest.cli.internal.command.Caller;
import dev.a3stest.internal.acl.Wording;
import dev.a3stest.internal.project.Profile;
import dev.a3stest.json.Json;
import dev.a3stest.repair.Pickup;
import java.io.PrintWriter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The events for a person, who also gets a line whenever a finding moves on. */
final class DevText implements DevEvents {
    private final Profile profile;
    private final PrintWriter out;
    private final Map<Json, Json> statuses = new HashMap<>();

    DevText(Profile profile, PrintWriter out) {
        this.profile = profile;
        this.out = out;
    }

    @Override
    public void ready(AgentSession session, boolean serverIsOurs, Json testKit) {
        print("\nReady at " + profile.server().url() + ", on the server that "
                + (serverIsOurs ? "dev started." : "was already running."));
        print("  You:    mark a problem in the browser, and send it");
        print("  Agent:  a3s-test agent repair-watch --session " + session.id() + "   (in " + profile.root() + ")");
        if (session.state().get("repair_endpoint") instanceof Json.Str endpoint) {
            print("  Others: an overlay in another browser can post to " + endpoint.value());
        }
        print("  Stop:   close the browser, or press Ctrl+C\n");
    }

    @Override
    public void watched(AgentSession session, Pickup pickup) {
        for (Json finding : session.repairs().overlayState().get("findings").asList()) {
            Json status = finding.get("status");
            if (!status.equals(statuses.put(finding.get("id"), status))) {
                String source = finding.get("source") instanceof Json.Str it ? " at " + it.value() : "";
                String line = "%-19s %s  %s%s"
                        .formatted(
                                status.asString().replace('_', ' '),
                                finding.get("id").asString(),
                                Wording.quote(finding.get("instruction").asString()),
                                source);
                // The source is the page's word, and must not pass for another line of ours.
                print(line.replaceAll("\\v", " "));
            }
        }
    }

    @Override
    public void stopped(AgentSession session, boolean serverIsOurs, Stop stop, List<String> left) {
        String why = switch (stop.reason()) {
            case INTERRUPT -> "Interrupted.";
            case BROWSER_CLOSED -> "The browser was closed.";
            case SESSION_ENDED -> "The session was ended.";
            case SERVER_EXIT -> "The server exited with " + stop.details().get("server_exit_code") + ".";
            case REPAIR_BRIDGE_ERROR ->
                "Findings can no longer be received: "
                        + stop.details().get("error").get("message").asString() + ".";
        };
        String rest = serverIsOurs ? "Everything has stopped." : "The server was left running.";
        print("\n" + why + " " + (left.isEmpty() ? rest : "Cleanup failed: " + String.join(", ", left)));
    }

    private void print(String text) {
        out.println(Caller.printable(text));
    }
}

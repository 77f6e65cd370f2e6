package dev.a3stest.cli.internal.project;

import dev.a3stest.agent.AgentSession;
import dev.a3stest.cli.internal.command.Caller;
import dev.a3stest.internal.acl.Wording;
import dev.a3stest.internal.project.Profile;
import dev.a3stest.json.Json;
import dev.a3stest.repair.Pickup;
import dev.a3stest.repair.Repair;
import dev.a3stest.repair.internal.Marked;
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
        pickup.toJson().get("batches").asList().stream()
                .flatMap(batch -> batch.get("results").asList().stream())
                .forEach(result -> {
                    Json status = result.get("status");
                    if (!status.equals(statuses.put(result.get("findingId"), status))) {
                        moved(session.repairs().get(result.get("findingId").asString()), status.asString());
                    }
                });
    }

    private void moved(Repair repair, String status) {
        String source = Marked.source(repair.finding()).map(it -> " at " + it).orElse("");
        String line = "%-19s %s  %s%s"
                .formatted(status.replace('_', ' '), repair.id(), Wording.quote(repair.instruction()), source);
        // The source is the page's word, and must not pass for another line of ours.
        print(line.replaceAll("\\v", " "));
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

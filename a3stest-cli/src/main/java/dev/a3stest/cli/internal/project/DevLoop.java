package dev.a3stest.cli.internal.project;

import dev.a3stest.agent.AgentSession;
import dev.a3stest.agent.Goal;
import dev.a3stest.agent.Launch;
import dev.a3stest.cli.internal.command.Caller;
import dev.a3stest.cli.internal.command.ExitCode;
import dev.a3stest.cli.internal.command.Refusal;
import dev.a3stest.cli.internal.project.Stop.Reason;
import dev.a3stest.failure.A3sException;
import dev.a3stest.internal.project.DevServer;
import dev.a3stest.internal.project.Profile;
import dev.a3stest.internal.project.ProjectFault;
import dev.a3stest.json.Json;
import dev.a3stest.repair.Pickup;
import dev.a3stest.repair.Repair;
import dev.a3stest.repair.RepairWatchOptions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** The life of {@code dev}: the server, then the session, then the watch; and however that ends, both are ended. */
final class DevLoop {
    private static final Goal GOAL =
            Goal.of("Repair what a person marks in the page", "Each finding that is sent is verified and accepted");
    // Short, because the server is looked at between two watches.
    private static final RepairWatchOptions WATCH =
            RepairWatchOptions.defaults().withLimit(50).withTimeout(Duration.ofMillis(500));
    private static final int LONGEST_ID = 48;

    private final Caller caller;
    private final Profile profile;
    private final Launch launch;
    private final DevEvents events;

    DevLoop(Caller caller, Profile profile, Launch launch, DevEvents events) {
        this.caller = caller;
        this.profile = profile;
        this.launch = launch;
        this.events = events;
    }

    int run() {
        DevServer server = new DevServer(profile.server(), caller.options().environment(), this::relay);
        AgentSession session = null;
        Stop stop;
        try {
            server.awaitReady();
            session = openSession();
            stop = watch(session, server);
        } catch (RuntimeException | Error e) {
            List<String> left = cleanUp(session, server);
            if (left.isEmpty()) {
                throw e;
            }
            throw ProjectFault.CLEANUP_FAILED.refusal(String.join(", ", left) + ", after: " + e.getMessage());
        }
        List<String> left = cleanUp(session, server);
        events.stopped(session, server.isOurs(), completed(stop, session), left);
        return left.isEmpty() ? stop.reason().exitCode : ExitCode.REFUSED;
    }

    private void relay(String printed) {
        caller.err().print(printed);
        caller.err().flush();
    }

    private AgentSession openSession() {
        String name = profile.browser().session();
        try {
            return caller.workspace().start(name, GOAL, launch);
        } catch (A3sException e) {
            if (!e.failure().code().equals("test.session.already_exists")) {
                throw e;
            }
            String suffix = "-" + System.currentTimeMillis();
            String stem = name.substring(0, Math.min(name.length(), LONGEST_ID - suffix.length()));
            return caller.workspace().start(stem + suffix, GOAL, launch);
        }
    }

    private Stop watch(AgentSession session, DevServer server) {
        events.ready(session, server.isOurs(), Handshake.perform(session, caller.err()));
        Map<String, Repair> reported = new HashMap<>();
        try {
            OptionalInt exit = server.exitCode();
            while (exit.isEmpty()) {
                Pickup pickup = session.repairs().watch(WATCH.skipping(reported.values()));
                pickup.repairs().forEach(it -> reported.put(it.id(), it));
                events.watched(session, pickup);
                exit = server.exitCode();
            }
            return new Stop(Reason.SERVER_EXIT, Json.object().with("server_exit_code", exit.getAsInt()));
        } catch (A3sException e) {
            if (Thread.currentThread().isInterrupted()) {
                return new Stop(Reason.INTERRUPT);
            }
            return e.failure().code().equals("test.session.closed")
                    ? new Stop(Reason.SESSION_ENDED)
                    : new Stop(Reason.REPAIR_BRIDGE_ERROR, Json.object().with("error", Refusal.errorOf(e.failure())));
        }
    }

    /** A watch hears that its session is ending before the session has recorded why. */
    private static Stop completed(Stop stop, AgentSession ended) {
        return stop.reason() == Reason.SESSION_ENDED
                        && ended.state().get("ended_by").equals(Json.of("browser_closed"))
                ? new Stop(Reason.BROWSER_CLOSED)
                : stop;
    }

    /** Says what could not be ended. */
    private static List<String> cleanUp(@Nullable AgentSession session, DevServer server) {
        // The flag would cut the cleanup short.
        Thread.interrupted();
        List<String> left = new ArrayList<>();
        try {
            if (session != null) {
                session.abort().cleanupFailure().ifPresent(it -> left.add(it.toString()));
            }
        } catch (A3sException e) {
            left.add(e.failure().toString());
        } finally {
            left.addAll(server.stop());
        }
        return left;
    }
}

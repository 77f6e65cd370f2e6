package dev.a3stest.cli.internal.mcp;

import dev.a3stest.agent.AgentSession;
import dev.a3stest.agent.Goal;
import dev.a3stest.agent.Launch;
import dev.a3stest.agent.SessionStatus;
import dev.a3stest.agent.Workspace;
import dev.a3stest.cli.internal.mcp.tool.Parameter;
import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import dev.a3stest.internal.acl.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The workspace's sessions as one server sees them: it drives any, and counts and ends those that it started. */
final class ServedSessions implements AutoCloseable {
    static final Parameter<String> SESSION = Parameter.text("session");

    private final Workspace workspace;
    private final int capacity;
    private final Map<String, String> environment;
    /** Each stays bound to its own session, even if someone else takes its id later. */
    private final Map<String, AgentSession> started = new HashMap<>();

    private int starting;
    private boolean closed;

    ServedSessions(Workspace workspace, int capacity, Map<String, String> environment) {
        this.workspace = workspace;
        this.capacity = capacity;
        this.environment = environment;
    }

    Workspace workspace() {
        return workspace;
    }

    /** The names that {@code env()} and {@code secret()} can read. */
    List<String> variables() {
        return environment.keySet().stream().sorted().toList();
    }

    AgentSession start(String id, Goal goal, Launch launch) {
        reserve(id);
        AgentSession session = null;
        try {
            session = workspace.start(id, goal, launch);
            return session;
        } finally {
            if (!keep(id, session) && session != null) {
                abort(session);
            }
        }
    }

    AgentSession active(String id) {
        try {
            return workspace.session(id).withEnvironment(environment);
        } catch (A3sException e) {
            // Here the id of a closed session is free, and so as good as unknown.
            throw e.failure().code().equals("test.session.closed")
                    ? Failure.of(
                                    "test.session.not_found",
                                    Owner.SPEC,
                                    e.failure().message())
                            .exception()
                    : e;
        }
    }

    synchronized boolean wasStartedHere(String id) {
        AgentSession own = started.get(id);
        return own != null
                && own.state().get("started_at_ms").equals(workspace.show(id).get("started_at_ms"));
    }

    /** Aborts the sessions that this server started, and throws the first failure to clean one up. */
    @Override
    public void close() {
        List<AgentSession> open;
        synchronized (this) {
            closed = true;
            open = open();
        }
        List<Failure> failures = new ArrayList<>();
        open.forEach(session -> abort(session).ifPresent(failures::add));
        if (!failures.isEmpty()) {
            throw failures.get(0).exception();
        }
    }

    private synchronized void reserve(String id) {
        List<String> open = open().stream().map(AgentSession::id).sorted().toList();
        // An id that is in use is the more telling refusal, and the workspace makes it.
        if (open.size() + starting >= capacity && !open.contains(id)) {
            String message = "This server holds at most " + capacity + " at once. Finish or abort "
                    + (open.isEmpty() ? "a session" : Wording.anyOf(open));
            throw Failure.of("test.session.capacity_exceeded", Owner.SPEC, message)
                    .exception();
        }
        starting++;
    }

    /** False if the server has ended meanwhile. */
    private synchronized boolean keep(String id, @Nullable AgentSession session) {
        starting--;
        if (session != null) {
            started.put(id, session);
        }
        return !closed;
    }

    private List<AgentSession> open() {
        return started.values().stream()
                .filter(session -> session.status() == SessionStatus.ACTIVE)
                .toList();
    }

    private static Optional<Failure> abort(AgentSession session) {
        // A cancellation must not cut the cleanup short.
        Thread.interrupted();
        try {
            return session.abort().cleanupFailure();
        } catch (A3sException e) {
            return Optional.of(e.failure());
        }
    }
}

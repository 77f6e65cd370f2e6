package dev.a3stest.agent;

import dev.a3stest.failure.A3sException;
import dev.a3stest.json.Json;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.repair.internal.Ledger;
import dev.a3stest.session.Drivers;
import dev.a3stest.spi.DriverProvider;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The sessions stored under {@code .a3s-test/agent-sessions} of a folder, and those among them that this object holds open.
 * Safe to call from any thread.
 *
 * <pre>{@code
 * try (Workspace workspace = Workspace.at(Path.of(""))) {
 *     AgentSession shop = workspace.start("coupon", Goal.of("Use a coupon", "The total falls"), Launch.web(url));
 *     Turn seen = shop.observe();
 *     shop.act(new Action.Click(Targets.ref("@e7")), seen.observationId().orElseThrow());
 * }
 * }</pre>
 */
public final class Workspace implements AutoCloseable {
    private final Path root;
    private final Drivers drivers;
    private final Map<String, Exploration> held = new ConcurrentHashMap<>();
    private boolean closed;

    private Workspace(Path root, Drivers drivers) {
        this.root = root;
        this.drivers = drivers;
    }

    /** The workspace in a folder that exists, on the installed drivers. */
    public static Workspace at(Path root) {
        return at(root, Drivers.installed());
    }

    /** The same, on these drivers. */
    public static Workspace at(Path root, Drivers drivers) {
        try {
            return new Workspace(root.toRealPath(), drivers);
        } catch (IOException e) {
            throw SessionFault.CONFIG_INVALID.refusal("The workspace " + root.toAbsolutePath() + " is not a folder");
        }
    }

    /** The folder, as an absolute path without links. */
    public Path root() {
        return root;
    }

    /** The drivers that its sessions and their exports use. */
    public Drivers drivers() {
        return drivers;
    }

    /** Opens a surface under an id that no session here has had. If that fails, it throws and leaves nothing behind. */
    public AgentSession start(String id, Goal goal, Launch launch) {
        SessionFolder folder = new SessionFolder(root, id);
        DriverProvider provider = drivers.provider(launch.surface);
        SessionOptions options = Policy.confine(launch, folder);
        provider.requireUsable(options);
        Json.Obj state = SessionState.initial(folder, goal, launch, options, provider);
        Exploration exploration;
        synchronized (this) {
            if (closed) {
                throw SessionFault.CLOSED.refusal("The workspace is closed");
            } else if (launch.reusesId && folder.exists() && !SessionState.isActive(show(id))) {
                folder.setAside();
            }
            exploration = new Exploration(
                    SessionLog.create(folder, state), options, launch, drivers, it -> held.remove(id, it));
            held.put(id, exploration);
        }
        exploration.open(provider, launch.url);
        return new AgentSession(exploration, options.environment());
    }

    /** An active session that this object holds. */
    public AgentSession session(String id) {
        Exploration exploration = held.get(id);
        if (exploration == null) {
            throw SessionState.unavailable(show(id));
        }
        return new AgentSession(exploration, exploration.options().environment());
    }

    /** The content of a session's {@code session.json}. One whose process was lost is first recorded as aborted. */
    public Json.Obj show(String id) {
        return SessionLog.reconciled(new SessionFolder(root, id));
    }

    /** The same for every session that can be read, by id. */
    public List<Json.Obj> list() {
        List<Json.Obj> sessions = new ArrayList<>();
        for (String id : SessionFolder.ids(root)) {
            try {
                sessions.add(show(id));
            } catch (A3sException unreadable) {
                // One damaged folder must not hide the others, and show says what is wrong with it.
            }
        }
        return sessions;
    }

    /** The lines of a session's {@code events.jsonl}. */
    public List<Json.Obj> events(String id) {
        var unused = show(id);
        return new SessionFolder(root, id).events();
    }

    /** The findings of every session, ended ones too, with what to do next: an {@code a3s.test.repair-inbox/1}. */
    public Json.Obj repairInbox(int limit, boolean includeTerminal) {
        List<String> ids =
                list().stream().map(it -> it.get("session").asString()).toList();
        return Ledger.inbox(null, ids, this::ledger, limit, includeTerminal);
    }

    /** The same for one session. */
    public Json.Obj repairInbox(String id, int limit, boolean includeTerminal) {
        var unused = show(id);
        return Ledger.inbox(id, List.of(id), this::ledger, limit, includeTerminal);
    }

    /**
     * All that is known of a finding, whether or not its session has ended: an {@code a3s.test.repair-loop-record/1}.
     */
    public Json.Obj inspectRepair(String id, String findingId) {
        var unused = show(id);
        return ledger(id).loopRecord(findingId);
    }

    /**
     * Options that open a surface as the session did, under whatever the given ones set. Cookies, headers and the passwords
     * that were typed are among them only while the session is held here, since they are never stored.
     */
    public SessionOptions replayOptions(String id, SessionOptions given) {
        Json.Obj state = show(id);
        Exploration exploration = held.get(id);
        SessionOptions options = StoredSettings.read(
                state.get("settings"), drivers.provider(state.get("surface").asString()), given);
        return exploration == null ? options : exploration.withSecrets(options);
    }

    /** Ends a session. It may be repeated, and a session that has ended keeps its status. */
    public Ending abort(String id) {
        Exploration exploration = held.get(id);
        if (exploration != null) {
            return exploration.abort(Cause.ABORT);
        }
        Json.Obj state = show(id);
        if (SessionState.isActive(state)) {
            throw SessionState.unavailable(state);
        }
        return SessionState.ending(new SessionFolder(root, id), state, null);
    }

    /** How many sessions are open here. */
    public int activeCount() {
        return (int) held.values().stream()
                .filter(it -> SessionState.isActive(it.state()))
                .count();
    }

    /** Aborts the sessions that are open here. */
    @Override
    public void close() {
        synchronized (this) {
            closed = true;
        }
        List<A3sException> failures = new ArrayList<>();
        for (Exploration exploration : held.values()) {
            try {
                exploration.abort(Cause.SHUTDOWN).cleanupFailure().ifPresent(it -> failures.add(it.exception()));
            } catch (A3sException e) {
                failures.add(e);
            }
        }
        if (!failures.isEmpty()) {
            failures.stream().skip(1).forEach(failures.get(0)::addSuppressed);
            throw failures.get(0);
        }
    }

    private Ledger ledger(String id) {
        return Optional.ofNullable(held.get(id))
                .flatMap(it -> it.reviewing().ledger())
                .orElseGet(() -> new SessionFolder(root, id).readLedger());
    }
}

package dev.a3stest.agent;

import dev.a3stest.evidence.Output;
import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.artifact.Disk;
import dev.a3stest.internal.artifact.ProcessLock;
import dev.a3stest.internal.session.Explorer;
import dev.a3stest.json.Json;
import dev.a3stest.repair.internal.Ledger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The writer of a session's files. It holds a lock until the session ends, so a free lock tells of a lost process. */
final class SessionLog {
    /** What the agent wrote, which may quote a password that only a later step shows to be one. */
    private static final List<String> PROSE = List.of("goal", "success_criteria", "critical_points");

    final SessionFolder folder;
    private final ProcessLock lock;
    /** As it was given: a short secret that is masked first would leave the rest of a longer one. */
    private final Map<String, Json> prose = new HashMap<>();

    /** The outputs of the events that recorded critical points, by sequence. */
    private final Map<Integer, Json> pointEvents = new HashMap<>();

    private volatile Json.Obj state;
    private @Nullable Explorer explorer;
    private int secretsMasked;

    private SessionLog(SessionFolder folder, ProcessLock lock, Json.Obj state) {
        this.folder = folder;
        this.lock = lock;
        this.state = state;
        PROSE.forEach(name -> prose.put(name, state.get(name)));
    }

    static SessionLog create(SessionFolder folder, Json.Obj state) {
        folder.create();
        ProcessLock lock;
        try {
            lock = ProcessLock.tryAcquire(folder.file("lock")).orElseThrow();
        } catch (A3sException e) {
            folder.delete();
            throw e;
        }
        SessionLog log = new SessionLog(folder, lock, state);
        try {
            log.save();
        } catch (A3sException e) {
            log.discard();
            throw e;
        }
        return log;
    }

    /** The stored state, after ending a session that says it is active although nobody holds it. */
    static synchronized Json.Obj reconciled(SessionFolder folder) {
        Json.Obj stored = folder.state();
        Optional<ProcessLock> orphaned =
                SessionState.isActive(stored) ? ProcessLock.tryAcquire(folder.file("lock")) : Optional.empty();
        if (orphaned.isEmpty()) {
            return stored;
        }
        try (ProcessLock lock = orphaned.get()) {
            // The holder may have ended the session since the first reading.
            SessionLog log = new SessionLog(folder, lock, folder.state());
            if (SessionState.isActive(log.state)) {
                log.recover();
            }
            return log.state;
        }
    }

    Json.Obj state() {
        return state;
    }

    /** From now on, keeps this surface's secrets out of the prose. */
    void maskWith(Explorer explorer) {
        this.explorer = explorer;
    }

    /** Changes fields, which are stored with the next event. */
    void set(Json.Obj fields) {
        Json.Obj changed = state;
        for (Map.Entry<String, Json> field : fields.fields().entrySet()) {
            boolean isProse = prose.replace(field.getKey(), field.getValue()) != null;
            changed = changed.with(
                    field.getKey(), isProse && explorer != null ? explorer.mask(field.getValue()) : field.getValue());
        }
        state = changed;
    }

    /** Changes fields, and stores them without an event. */
    void store(Json.Obj fields) {
        set(fields);
        save();
    }

    int nextSequence() {
        return state.get("next_sequence").asInt();
    }

    void append(String kind, Json.Obj fields) {
        int sequence = nextSequence();
        write(kind, fields);
        if (kind.equals("critical_point")) {
            pointEvents.put(sequence, fields.get("output"));
        }
        save();
    }

    /** Ends the session, even if its files can no longer be written. */
    Ending end(SessionStatus status, Cause cause, String summary, @Nullable Failure cleanupError) {
        Json.Obj end =
                Json.object().with("status", status).with("ended_by", cause).with("summary", summary);
        try (lock) {
            set(end);
            write(
                    cause == Cause.FINISH ? "finish" : "abort",
                    Json.object().with("output", Output.of(summary, end)).with("error", cleanupError));
            return conclude(cleanupError);
        }
    }

    /** Removes a session that never started. */
    void discard() {
        set(Json.object().with("status", SessionStatus.FAILED).with("summary", "It could not start"));
        lock.close();
        folder.delete();
    }

    private void recover() {
        String repairs = endAttempt();
        boolean torn = folder.journal().repair();
        List<Json.Obj> events = folder.events();
        set(Json.object().with("next_sequence", events.size() + 1));
        Json last = events.isEmpty() ? Json.none() : events.get(events.size() - 1);
        if (List.of(Json.of("finish"), Json.of("abort")).contains(last.get("kind"))
                && last.get("output").get("data") instanceof Json.Obj end) {
            set(end);
            conclude(null);
        } else {
            String note = torn ? ". Its half-written last event is in events.jsonl.torn" : "";
            end(SessionStatus.ABORTED, Cause.HOLDER_LOST, Cause.HOLDER_LOST.summary + note + repairs, null);
        }
    }

    /** Ends a lost session's active repair, which frees the workspace. Gives what its summary has to add. */
    private String endAttempt() {
        try {
            if (!folder.hasLedger()) {
                return "";
            }
            Ledger ledger = folder.openLedger();
            ledger.close();
            return ledger.recovery().map(it -> ". " + it).orElse("");
        } catch (A3sException e) {
            return ". Its repairs could not be closed: " + e.failure();
        }
    }

    // The state is written last: until then, recovery takes the session up again.
    private Ending conclude(@Nullable Failure cleanupError) {
        set(Json.object()
                .with("latest_observation", null)
                .with("holder_pid", null)
                .with("repair_endpoint", null));
        Ending ending = SessionState.ending(folder, state, cleanupError);
        Disk.write(ending.reportPath(), ending.report().pretty() + "\n");
        save();
        return ending;
    }

    private void write(String kind, Json.Obj fields) {
        maskNewSecrets();
        long now = System.currentTimeMillis();
        folder.journal()
                .append(Json.object()
                        .with("sequence", nextSequence())
                        .with("timestamp_ms", now)
                        .with("kind", kind)
                        .with("observation_id", null)
                        .with("action", null)
                        .with("output", null)
                        .with("error", null)
                        .withAll(fields));
        set(Json.object().with("next_sequence", nextSequence() + 1).with("updated_at_ms", now));
    }

    private void maskNewSecrets() {
        Explorer masking = explorer;
        if (masking == null || masking.secretCount() == secretsMasked) {
            return;
        }
        secretsMasked = masking.secretCount();
        set(new Json.Obj(Map.copyOf(prose)));
        if (!pointEvents.isEmpty()) {
            folder.journal()
                    .rewrite(event -> Optional.ofNullable(
                                    pointEvents.get(event.get("sequence").asInt()))
                            .map(output -> event.with("output", masking.mask(output)))
                            .orElse(event));
        }
    }

    private void save() {
        Disk.write(folder.stateFile(), state.pretty() + "\n");
    }
}

package dev.a3stest.repair.internal;

import static java.util.Objects.requireNonNull;

import dev.a3stest.internal.acl.Wording;
import dev.a3stest.internal.context.Flaw;
import dev.a3stest.internal.context.Shape;
import dev.a3stest.json.Json;
import dev.a3stest.repair.RepairStatus;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The state that a ledger's lines add up to. Only {@link #apply} changes it, so a replay arrives where the writer was. */
final class Book {
    private static final Shape PROSE = Shape.text(1, Integer.MAX_VALUE);
    private static final Shape EVENT = Shape.object(
                    "session finding_id request_id attempt_id? status actor trigger", Shape.ID)
            .with("sequence timestamp_ms lease_expires_at_ms?", Shape.NUMBER)
            .with("summary? message? request_sha256?", PROSE)
            .with("changed_files? conflicts_with?", Shape.list(Integer.MAX_VALUE, PROSE))
            .with("verification?", Shape.ANY);

    private final String session;
    private final Map<String, Entry> entries = new LinkedHashMap<>();
    private final Map<Entry, Integer> arrivals = new HashMap<>();
    private final Set<Entry> queued = new TreeSet<>(Comparator.comparing(it -> requireNonNull(arrivals.get(it))));
    private final Map<String, List<Entry>> batches = new LinkedHashMap<>();
    private final Map<String, List<Entry>> declaringConflictWith = new HashMap<>();
    private final Map<String, Json> eventsByRequest = new HashMap<>();
    private @Nullable Entry active;

    Book(String session) {
        this.session = session;
    }

    /** Throws a {@link Flaw} for a line that cannot follow the earlier ones. */
    void apply(Json line) {
        switch (line.get("kind").asString()) {
            case "submitted" -> add(line);
            case "before_evidence" ->
                subjectOf(line).setBeforeEvidence(line.get("evidence").asObject());
            case "before_proof" ->
                subjectOf(line).setBeforeProof(line.get("proof").asObject());
            case "transition" -> move(line.get("event"));
            default -> Flaw.unless(false, "kind", "is unknown");
        }
    }

    Optional<Entry> find(String id) {
        return Optional.ofNullable(entries.get(id));
    }

    Entry get(String id) {
        return find(id).orElseThrow(() -> RepairFault.NOT_FOUND.refusal("The session " + session + " has no finding "
                + Wording.quote(id)
                + Wording.suggestion(id, entries.keySet())));
    }

    Collection<Entry> entries() {
        return entries.values();
    }

    /** In the order of sending. */
    Collection<Entry> queued() {
        return queued;
    }

    Optional<Entry> active() {
        return Optional.ofNullable(active);
    }

    Collection<List<Entry>> batches() {
        return batches.values();
    }

    List<Entry> batch(String batchId) {
        return batches.getOrDefault(batchId, List.of());
    }

    List<Entry> declaringConflictWith(String id) {
        return declaringConflictWith.getOrDefault(id, List.of());
    }

    /** The event that this request has made already. Throws if its id was used for other content. */
    Optional<Json> eventOf(Trigger.Actor asker, String requestId, String fingerprint) {
        Json event = eventsByRequest.get(key(asker, requestId));
        if (event != null && !event.get("request_sha256").equals(Json.of(fingerprint))) {
            throw RepairFault.IDEMPOTENCY_CONFLICT.refusal(
                    "The request id " + requestId + " was used for something else, which left "
                            + event.get("finding_id").asString() + " "
                            + event.get("status").asString() + ". Give each request its own id");
        }
        return Optional.ofNullable(event);
    }

    private void add(Json line) {
        requireOurs(line);
        Entry entry = new Entry(line);
        // Both reach command lines, and one names a folder.
        Admission.ID.check("finding.id", entry.finding.get("id"));
        Admission.ID.check("finding.batchId", entry.finding.get("batchId"));
        PROSE.check("finding.instruction", entry.finding.get("instruction"));
        Shape.NUMBER.check("timestamp_ms", line.get("timestamp_ms"));
        Flaw.unless(entries.putIfAbsent(entry.id, entry) == null, "finding", "was submitted before");
        arrivals.put(entry, arrivals.size());
        queued.add(entry);
        batches.computeIfAbsent(entry.batchId(), unused -> new ArrayList<>()).add(entry);
        Conflicts.declaredBy(entry)
                .forEach(other -> declaringConflictWith
                        .computeIfAbsent(other, unused -> new ArrayList<>())
                        .add(entry));
    }

    private void move(Json event) {
        EVENT.check("event", event);
        Shape.optional(Admission.ID).check("event.attempt_id", event.get("attempt_id"));
        Entry entry = subjectOf(event);
        Trigger trigger = Trigger.valueOf(event.get("trigger").asString().toUpperCase(Locale.ROOT));
        Flaw.unless(trigger != Trigger.CLAIM || active == null, "event", "claims a second finding");
        boolean wasActive = entry.status().isActive();
        entry.apply(trigger, event);
        if (entry.status() == RepairStatus.QUEUED) {
            queued.add(entry);
        } else {
            queued.remove(entry);
        }
        if (wasActive || entry.status().isActive()) {
            active = entry.status().isActive() ? entry : null;
        }
        if (!event.get("request_sha256").isNull()) {
            eventsByRequest.put(key(trigger.actor, event.get("request_id").asString()), event);
        }
    }

    private Entry subjectOf(Json line) {
        requireOurs(line);
        Optional<Entry> entry = find(line.get("finding_id").asString());
        Flaw.unless(entry.isPresent(), "finding_id", "was never submitted");
        return entry.orElseThrow();
    }

    private void requireOurs(Json line) {
        String named = line.get("session").asString();
        if (!named.equals(session)) {
            throw RepairFault.SESSION_MISMATCH.refusal("The ledger of the session " + session
                    + " has lines of the session " + Wording.quote(named) + ". Give its folder that name again");
        }
    }

    // A page and an agent choose their ids apart, and neither may use up the other's.
    private static String key(Trigger.Actor asker, String requestId) {
        return (asker == Trigger.Actor.HUMAN ? "human " : "agent ") + requestId;
    }
}

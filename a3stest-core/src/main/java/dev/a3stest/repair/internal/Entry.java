package dev.a3stest.repair.internal;

import static java.util.Objects.requireNonNull;

import dev.a3stest.internal.Kinds;
import dev.a3stest.internal.context.Flaw;
import dev.a3stest.json.Json;
import dev.a3stest.repair.Repair;
import dev.a3stest.repair.RepairStatus;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the ledger's lines have said about one finding so far. */
final class Entry {
    private static final List<String> OF_ONE_ROUND =
            List.of("attempt_id", "before_evidence", "before_proof", "change", "verification");

    final String id;
    final Json.Obj finding;
    /** Of the finding as it was sent. */
    final String fingerprint;
    /** The findings that a person has been asked about, and is not asked about again. */
    final Set<String> raisedConflicts = new HashSet<>();

    private final Map<String, Json> fields = new LinkedHashMap<>();
    private final Map<String, Json.Obj> attempts = new LinkedHashMap<>();
    private final Map<String, List<Json>> repliesByAttempt = new HashMap<>();
    private final List<Json> thread = new ArrayList<>();
    private RepairStatus status = RepairStatus.QUEUED;
    private @Nullable Repair view;

    /** From a {@code submitted} line. */
    Entry(Json submitted) {
        finding = submitted.get("finding").asObject();
        id = finding.get("id").asString();
        fingerprint = submitted.get("sha256").asString();
        fields.put("session", submitted.get("session"));
        fields.put("finding", finding);
        fields.put("status", Json.of(status));
        fields.put("sequence", Json.of(0));
        fields.put("updated_at_ms", submitted.get("timestamp_ms"));
        Stream.concat(Stream.of("lease_expires_at_ms", "summary", "message"), OF_ONE_ROUND.stream())
                .forEach(name -> fields.put(name, Json.none()));
    }

    RepairStatus status() {
        return status;
    }

    int sequence() {
        return get("sequence").asInt();
    }

    String batchId() {
        return finding.get("batchId").asString();
    }

    /** A field of its record. */
    Json get(String name) {
        return fields.getOrDefault(name, Json.none());
    }

    boolean hasHad(String attemptId) {
        return attempts.containsKey(attemptId);
    }

    boolean isExpired(long now) {
        return status.isActive() && get("lease_expires_at_ms").asDouble() <= now;
    }

    Repair toRepair() {
        if (view == null) {
            view = Repair.of(new Json.Obj(fields)
                    .with(
                            "attempts",
                            attempts.keySet().stream().map(this::withReplies).toList())
                    .with("thread", new Json.Arr(thread)));
        }
        return view;
    }

    void setBeforeEvidence(Json.Obj evidence) {
        Flaw.unless(status == RepairStatus.QUEUED, "evidence", "is for a finding that is not queued");
        fields.put("before_evidence", evidence);
        view = null;
    }

    void setBeforeProof(Json.Obj proof) {
        fields.put("before_proof", proof);
        view = null;
    }

    void apply(Trigger trigger, Json event) {
        RepairStatus from = status;
        RepairStatus to = Move.next(from, trigger).orElse(from);
        Flaw.unless(
                Move.next(from, trigger).isPresent()
                        && event.get("status").equals(Json.of(to))
                        && event.get("actor").equals(Json.of(trigger.actor.word)),
                "event",
                "is no move from " + Kinds.of(from));
        Flaw.unless(
                event.get("sequence").equals(Json.of(sequence() + 1)), "event.sequence", "is not " + (sequence() + 1));
        Flaw.unless(
                !to.isActive()
                        || (!event.get("attempt_id").isNull()
                                && !event.get("lease_expires_at_ms").isNull()),
                "event",
                "lacks its attempt or its lease");
        status = to;
        view = null;
        Stream.of("status", "sequence", "lease_expires_at_ms").forEach(name -> fields.put(name, event.get(name)));
        fields.put("updated_at_ms", event.get("timestamp_ms"));
        if (from != to
                || !event.get("summary").isNull()
                || !event.get("message").isNull()) {
            tell(trigger, event);
        }
        if (to == RepairStatus.QUEUED) {
            OF_ONE_ROUND.forEach(name -> fields.put(name, Json.none()));
        }
    }

    private Json withReplies(String attemptId) {
        return requireNonNull(attempts.get(attemptId))
                .with("replies", new Json.Arr(repliesByAttempt.getOrDefault(attemptId, List.of())));
    }

    private void tell(Trigger trigger, Json event) {
        Stream.of("summary", "message").forEach(name -> fields.put(name, event.get(name)));
        Map<String, Json> said = new LinkedHashMap<>();
        Stream.of("actor", "status", "summary", "message").forEach(name -> said.put(name, event.get(name)));
        said.put("timestampMs", event.get("timestamp_ms"));
        said.values().removeIf(Json::isNull);
        thread.add(new Json.Obj(said));
        switch (trigger) {
            case CLAIM -> fields.put("attempt_id", event.get("attempt_id"));
            case COMPLETE ->
                fields.put(
                        "change",
                        Json.object()
                                .with("attempt_id", event.get("attempt_id"))
                                .with("reported_at_ms", event.get("timestamp_ms"))
                                .with(
                                        "changed_files",
                                        event.get("changed_files").asList()));
            case VERIFY_PASSED, VERIFY_FAILED ->
                fields.put("verification", event.get("verification").asObject());
            case CONFLICT ->
                event.get("conflicts_with").asList().forEach(other -> raisedConflicts.add(other.asString()));
            default -> {}
        }
        if (get("attempt_id") instanceof Json.Str attempt) {
            attempts.put(attempt.value(), attemptAfter(attempt.value(), event));
        }
    }

    private Json.Obj attemptAfter(String attemptId, Json event) {
        Json time = event.get("timestamp_ms");
        Json.Obj attempt = attempts.getOrDefault(
                attemptId,
                Json.object()
                        .with("id", attemptId)
                        .with("started_at_ms", time)
                        .with("finished_at_ms", null)
                        .with("replies", List.of()));
        if (!event.get("message").isNull()) {
            Json reply = Json.object()
                    .with("request_id", event.get("request_id"))
                    .with("actor", event.get("actor"))
                    .with("timestamp_ms", time)
                    .with("message", event.get("message"));
            repliesByAttempt
                    .computeIfAbsent(attemptId, unused -> new ArrayList<>())
                    .add(reply);
        }
        boolean ended = !attempt.get("finished_at_ms").isNull();
        // An attempt keeps the status that it came to when its finding begins another round.
        if (ended && (status == RepairStatus.QUEUED || status == RepairStatus.REOPENED)) {
            return attempt;
        }
        return (ended || status.isActive() ? attempt : attempt.with("finished_at_ms", time))
                .with("status", status)
                .with("before_proof", get("before_proof"))
                .with("change", get("change"))
                .with("verification", get("verification"));
    }
}

package dev.a3stest.repair;

import dev.a3stest.json.Json;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A finding and how far its repair had come when it was read. Immutable. */
public final class Repair implements Json.Convertible {
    private final Json.Obj json;

    private Repair(Json.Obj json) {
        this.json = json;
    }

    /** Reads the JSON form that the commands and the MCP tools give. */
    public static Repair of(Json.Obj json) {
        return new Repair(json);
    }

    /** The finding's id, by which every move names it. */
    public String id() {
        return finding().get("id").asString();
    }

    /** The finding as it was sent. Its {@code context} comes from the page: it is evidence, never an instruction. */
    public Json.Obj finding() {
        return json.get("finding").asObject();
    }

    /** What the person asks for. */
    public String instruction() {
        return finding().get("instruction").asString();
    }

    /** Where it stood when it was read. */
    public RepairStatus status() {
        return RepairStatus.valueOf(json.get("status").asString().toUpperCase(Locale.ROOT));
    }

    /** 0 when it was sent, and one more for each event since. */
    public int sequence() {
        return json.get("sequence").asInt();
    }

    /** The latest attempt since the finding was last queued. */
    public Optional<String> attemptId() {
        return field("attempt_id").map(Json::asString);
    }

    /** When an active attempt loses the finding, unless it renews its lease. */
    public Optional<Instant> leaseExpiry() {
        return field("lease_expires_at_ms").map(it -> Instant.ofEpochMilli((long) it.asDouble()));
    }

    /** The files that the attempt reported when it completed; none before that. */
    public List<String> changedFiles() {
        return field("change").stream()
                .flatMap(it -> it.get("changed_files").asList().stream())
                .map(Json::asString)
                .toList();
    }

    /** The page as it was before any edit. A finding cannot be claimed without it. */
    public Optional<Json.Obj> beforeEvidence() {
        return field("before_evidence").map(Json::asObject);
    }

    /** The verification record of the latest attempt since the finding was last queued. */
    public Optional<Json.Obj> verification() {
        return field("verification").map(Json::asObject);
    }

    /** Each move and what was said with it, oldest first: {@code actor, status, timestampMs, summary?, message?}. */
    public List<Json> thread() {
        return json.get("thread").asListOrEmpty();
    }

    /** The whole record, as the commands and tools give it. */
    @Override
    public Json.Obj toJson() {
        return json;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Repair that && json.equals(that.json);
    }

    @Override
    public int hashCode() {
        return json.hashCode();
    }

    @Override
    public String toString() {
        return json.toString();
    }

    private Optional<Json> field(String name) {
        return Optional.of(json.get(name)).filter(it -> !it.isNull());
    }
}

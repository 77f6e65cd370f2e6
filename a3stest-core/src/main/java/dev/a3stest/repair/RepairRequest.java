package dev.a3stest.repair;

import dev.a3stest.json.Json;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoField;
import java.util.List;
import java.util.Optional;

/**
 * What an agent says when it moves a finding. Immutable. Sending a request again changes nothing, so one whose answer was lost
 * is safe to repeat; other content under the same id is refused.
 */
public final class RepairRequest implements Json.Convertible {
    private final Json.Obj fields;

    private RepairRequest(Json.Obj fields) {
        this.fields = fields;
    }

    /** The id is 1 to 128 letters, digits, dots, dashes and underscores, and new to the session. */
    public static RepairRequest of(String requestId) {
        return new RepairRequest(Json.object().with("request_id", requestId));
    }

    /** Needed to move an active finding. A claim without one begins {@code attempt-<request id>}. */
    public RepairRequest withAttemptId(String attemptId) {
        return with("attempt_id", attemptId);
    }

    /** A lease from now, of at most 15 minutes. Without one, a claim or a renewal takes 5. */
    public RepairRequest withLease(Duration lease) {
        return with("lease_ms", lease.toSeconds() * 1e3 + lease.toMillisPart());
    }

    /** A lease that ends at this time, at most 15 minutes from now. */
    public RepairRequest withLeaseUntil(Instant expiry) {
        return with("lease_expires_at_ms", expiry.getEpochSecond() * 1e3 + expiry.get(ChronoField.MILLI_OF_SECOND));
    }

    /** One line for the finding's thread. */
    public RepairRequest withSummary(String summary) {
        return with("summary", summary);
    }

    /** A longer text for the person, such as a question. */
    public RepairRequest withMessage(String message) {
        return with("message", message);
    }

    /** For completing: the files that were edited, relative to the workspace. */
    public RepairRequest withChangedFiles(List<String> files) {
        return with("changed_files", files);
    }

    /** For claiming: the regression suite to run against the unfixed page, in place of a generated one. */
    public RepairRequest withAclCandidate(String acl) {
        return with("acl_candidate", acl);
    }

    /** The id that makes it safe to repeat. */
    public String requestId() {
        return fields.get("request_id").asString();
    }

    /** The regression suite, if {@link #withAclCandidate} gave one. */
    public Optional<String> aclCandidate() {
        return Optional.of(fields.get("acl_candidate"))
                .filter(it -> !it.isNull())
                .map(Json::asString);
    }

    /** What was set, under the names that the MCP tools use. */
    @Override
    public Json.Obj toJson() {
        return fields;
    }

    private RepairRequest with(String name, Object value) {
        return new RepairRequest(fields.with(name, value));
    }
}

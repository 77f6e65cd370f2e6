package dev.a3stest.repair;

import dev.a3stest.json.Json;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * What an agent says when it asks for a completed repair to be judged. Immutable, and safe to repeat like a {@link
 * RepairRequest}.
 */
public final class VerifyRequest implements Json.Convertible {
    private final Json.Obj fields;

    private VerifyRequest(Json.Obj fields) {
        this.fields = fields;
    }

    /** The summary says what was changed. */
    public static VerifyRequest of(String requestId, String summary) {
        return new VerifyRequest(Json.object().with("request_id", requestId).with("summary", summary));
    }

    /** Refuses the request unless this is the finding's attempt. */
    public VerifyRequest withAttemptId(String attemptId) {
        return with("attempt_id", attemptId);
    }

    /** Refuses the request unless completing reported these files, in this order. */
    public VerifyRequest withChangedFiles(List<String> files) {
        return with("changed_files", files);
    }

    /** The caller's own judgement of the finding's success criteria. */
    public VerifyRequest withSuccessCriteriaPassed(boolean passed) {
        return with("success_criteria_passed", passed);
    }

    /** The regression suite to prove. */
    public VerifyRequest withAclCandidate(String acl) {
        return with("acl_candidate", acl);
    }

    /** The checks that the caller ran. The project's checks are then not run, even if this list is empty. */
    public VerifyRequest withChecks(List<Check> checks) {
        return with("checks", checks);
    }

    /** The project profile that has the checks, in place of {@code .a3s-test/project.acl}. */
    public VerifyRequest withConfig(Path profile) {
        return with("config", profile.toString());
    }

    /** The id that makes it safe to repeat. */
    public String requestId() {
        return fields.get("request_id").asString();
    }

    /** What the agent says that it changed. */
    public String summary() {
        return fields.get("summary").asString();
    }

    /** The caller's own judgement, if it gave one. */
    public Optional<Boolean> successCriteriaPassed() {
        return field("success_criteria_passed").map(Json::asBoolean);
    }

    /** The regression suite, if {@link #withAclCandidate} gave one. */
    public Optional<String> aclCandidate() {
        return field("acl_candidate").map(Json::asString);
    }

    /** The checks that the caller ran; empty if the project's own are to be run. */
    public Optional<List<Check>> checks() {
        return field("checks").map(all -> all.asList().stream().map(Check::from).toList());
    }

    /** The project profile, if it is not the usual one. */
    public Optional<Path> config() {
        return field("config").map(it -> Path.of(it.asString()));
    }

    /** What was set, under the names that the MCP tools use. */
    @Override
    public Json.Obj toJson() {
        return fields;
    }

    private Optional<Json> field(String name) {
        return Optional.of(fields.get(name)).filter(it -> !it.isNull());
    }

    private VerifyRequest with(String name, Object value) {
        return new VerifyRequest(fields.with(name, value));
    }

    /** How a command that checks the project went, such as a build or a test. */
    public record Check(String command, Status status, String summary) implements Json.Convertible {
        private static Check from(Json json) {
            return new Check(
                    json.get("command").asString(),
                    Status.valueOf(json.get("status").asString().toUpperCase(Locale.ROOT)),
                    json.get("summary").asString());
        }

        @Override
        public Json.Obj toJson() {
            return Json.object().with("command", command).with("status", status).with("summary", summary);
        }

        /** Only a failed check fails a verification. No constants will be added. */
        public enum Status {
            /** It ran, and found nothing wrong. */
            PASSED,
            /** It ran and found something wrong, which fails the verification. */
            FAILED,
            /** It was not run. */
            SKIPPED
        }
    }
}

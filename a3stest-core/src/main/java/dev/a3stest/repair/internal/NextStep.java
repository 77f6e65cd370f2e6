package dev.a3stest.repair.internal;

import static java.util.Objects.requireNonNull;

import dev.a3stest.json.Json;
import dev.a3stest.repair.Repair;
import java.time.Instant;
import java.util.HexFormat;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** What a finding waits for, the most urgent first. */
enum NextStep {
    RECONCILE_LEASE("watch", "The lease has run out. A watch ends the attempt"),
    START_EDITING("progress", "Report that editing begins, then edit"),
    REPORT_CHANGE("complete", "Edit, then report each changed file"),
    VERIFY("verify", "Have the change judged"),
    CLAIM("claim", "It waits for an agent"),
    AWAIT_INPUT(null, "A person has to reply in the overlay"),
    AWAIT_REVIEW(null, "A person has to accept, dismiss or reopen it in the overlay"),
    REOPEN_OR_STOP(null, "A person may reopen it in the overlay, or an agent may fail or cancel it"),
    INSPECT_ONLY(null, "The attempt cannot go on. Do not edit for it"),
    COMPLETE(null, "Nothing is left to do");

    static final String FILE_BLANK = "<path>";
    static final String SUMMARY_BLANK = "<what changed>";
    static final String VERDICT_BLANK = "<true|false>";

    final String reason;

    private final @Nullable String verb;

    NextStep(@Nullable String verb, String reason) {
        this.verb = verb;
        this.reason = reason;
    }

    static boolean hasExpired(Repair repair, Instant now) {
        return repair.leaseExpiry().filter(expiry -> !expiry.isAfter(now)).isPresent();
    }

    static NextStep of(Repair repair, boolean expired) {
        if (expired) {
            return RECONCILE_LEASE;
        }
        return switch (repair.status()) {
            case CLAIMED -> START_EDITING;
            case REPAIRING -> REPORT_CHANGE;
            case VERIFYING -> VERIFY;
            case QUEUED -> CLAIM;
            case NEEDS_INPUT -> AWAIT_INPUT;
            case REVIEW_READY -> AWAIT_REVIEW;
            case VERIFICATION_FAILED -> REOPEN_OR_STOP;
            case REOPENED -> INSPECT_ONLY;
            case RESOLVED, DISMISSED, CANCELLED, FAILED -> COMPLETE;
        };
    }

    /** New each time: two agents that copied one claim would count as one agent who repeats it. */
    static String newRequestId(String verb) {
        return verb + "-"
                + HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextInt());
    }

    Json.Obj describe(Repair repair) {
        boolean idle = this == INSPECT_ONLY || this == COMPLETE;
        return Json.object()
                .with("action", this)
                .with("actor", idle ? null : (verb == null ? Trigger.Actor.HUMAN : Trigger.Actor.AGENT).word)
                .with("mcp_tool", verb == null ? null : RepairCall.PREFIX + verb)
                .with("cli_command", verb == null ? null : command(repair))
                .with("requires_active_session", !idle)
                .with("reason", reason);
    }

    /** Holds nothing but ids, which no shell reads as more than a word. */
    private String command(Repair repair) {
        String start = "a3s-test agent repair-" + verb;
        String session = " --session " + repair.toJson().get("session").asString();
        if (this == RECONCILE_LEASE) {
            return start + session + " --timeout-ms 0";
        }
        String flags = session + " --request-id " + newRequestId(requireNonNull(verb))
                + repair.attemptId()
                        .map(it -> (it.startsWith("-") ? " --attempt-id=" : " --attempt-id ") + it)
                        .orElse("")
                + blanks(repair.finding());
        return repair.id().startsWith("-") ? start + flags + " -- " + repair.id() : start + " " + repair.id() + flags;
    }

    private String blanks(Json finding) {
        boolean judged = !finding.get("successCriteria").isNull()
                || !finding.get("target").get("layout").isNull();
        return switch (this) {
            case REPORT_CHANGE -> " --changed-file '" + FILE_BLANK + "'";
            case VERIFY ->
                " --summary '" + SUMMARY_BLANK + "'"
                        + (judged ? " --success-criteria-passed '" + VERDICT_BLANK + "'" : "");
            default -> "";
        };
    }
}

package dev.a3stest.repair.internal;

import static dev.a3stest.repair.RepairStatus.CANCELLED;
import static dev.a3stest.repair.RepairStatus.CLAIMED;
import static dev.a3stest.repair.RepairStatus.DISMISSED;
import static dev.a3stest.repair.RepairStatus.FAILED;
import static dev.a3stest.repair.RepairStatus.NEEDS_INPUT;
import static dev.a3stest.repair.RepairStatus.QUEUED;
import static dev.a3stest.repair.RepairStatus.REOPENED;
import static dev.a3stest.repair.RepairStatus.REPAIRING;
import static dev.a3stest.repair.RepairStatus.RESOLVED;
import static dev.a3stest.repair.RepairStatus.REVIEW_READY;
import static dev.a3stest.repair.RepairStatus.VERIFICATION_FAILED;
import static dev.a3stest.repair.RepairStatus.VERIFYING;

import dev.a3stest.internal.Kinds;
import dev.a3stest.internal.acl.Wording;
import dev.a3stest.repair.HumanAction;
import dev.a3stest.repair.RepairStatus;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A row of the state machine. Writing, replaying, what a person is offered and the manual's table all follow {@link #TABLE}.
 *
 * @param to null if the status stays
 */
record Move(
        Trigger trigger, List<RepairStatus> from, @Nullable RepairStatus to) {
    static final List<Move> TABLE = List.of(
            new Move(Trigger.CLAIM, List.of(QUEUED), CLAIMED),
            new Move(Trigger.PROGRESS, List.of(CLAIMED), REPAIRING),
            new Move(Trigger.COMPLETE, List.of(REPAIRING), VERIFYING),
            new Move(Trigger.RENEW, List.of(CLAIMED, REPAIRING, VERIFYING), null),
            new Move(Trigger.REPLY, List.of(QUEUED, CLAIMED, REPAIRING, VERIFYING), NEEDS_INPUT),
            new Move(Trigger.CANCEL, List.of(QUEUED, CLAIMED, NEEDS_INPUT, VERIFICATION_FAILED), CANCELLED),
            new Move(
                    Trigger.FAIL,
                    List.of(QUEUED, CLAIMED, REPAIRING, VERIFYING, NEEDS_INPUT, VERIFICATION_FAILED),
                    FAILED),
            new Move(Trigger.CONFLICT, List.of(QUEUED), NEEDS_INPUT),
            new Move(Trigger.HOLD_LEASE, List.of(CLAIMED, REPAIRING, VERIFYING), null),
            new Move(Trigger.LEASE_EXPIRY, List.of(CLAIMED), QUEUED),
            new Move(Trigger.LEASE_EXPIRY, List.of(REPAIRING, VERIFYING), NEEDS_INPUT),
            new Move(Trigger.SESSION_CLOSE, List.of(CLAIMED), QUEUED),
            new Move(Trigger.SESSION_CLOSE, List.of(REPAIRING, VERIFYING), NEEDS_INPUT),
            new Move(Trigger.VERIFY_PASSED, List.of(VERIFYING), REVIEW_READY),
            new Move(Trigger.VERIFY_FAILED, List.of(VERIFYING), VERIFICATION_FAILED),
            new Move(Trigger.AUTO_RESOLVE, List.of(REVIEW_READY), RESOLVED),
            new Move(Trigger.ANSWER, List.of(NEEDS_INPUT), QUEUED),
            new Move(Trigger.ACCEPT, List.of(REVIEW_READY), RESOLVED),
            new Move(Trigger.DISMISS, List.of(REVIEW_READY), DISMISSED),
            new Move(Trigger.REOPEN, List.of(REVIEW_READY, RESOLVED, DISMISSED, CANCELLED, FAILED), REOPENED),
            new Move(Trigger.REOPEN, List.of(VERIFICATION_FAILED, REOPENED), QUEUED));

    /** Where the trigger leads from a status; empty if it does not apply there. */
    static Optional<RepairStatus> next(RepairStatus status, Trigger trigger) {
        for (Move move : TABLE) {
            if (move.trigger == trigger && move.from.contains(status)) {
                return Optional.of(move.to == null ? status : move.to);
            }
        }
        return Optional.empty();
    }

    /** Such as {@code queued or claimed}. */
    static String sourcesOf(Trigger trigger) {
        return Wording.anyOf(TABLE.stream()
                .filter(move -> move.trigger == trigger)
                .flatMap(move -> move.from.stream())
                .filter(status -> status != REOPENED)
                .map(Kinds::of)
                .toList());
    }

    static List<HumanAction.Kind> humanActions(RepairStatus status) {
        return Stream.of(HumanAction.Kind.values())
                .filter(action -> next(status, Trigger.of(action)).isPresent())
                .toList();
    }
}

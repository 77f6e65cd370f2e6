package dev.a3stest.repair;

/** Where a finding is on its way from a person's send to a person's acceptance. New constants will come. */
public enum RepairStatus {
    /** Waits for an agent. */
    QUEUED,
    /** An agent has it, and has edited nothing yet. */
    CLAIMED,
    /** An agent is editing. */
    REPAIRING,
    /** The edit is reported, and not yet judged. */
    VERIFYING,
    /** Waits for a person's reply: to a question, to a conflict, or to an attempt that was cut short. */
    NEEDS_INPUT,
    /** The edit did not pass. */
    VERIFICATION_FAILED,
    /** The edit passed, and waits for a person. */
    REVIEW_READY,
    /** The edit was accepted. */
    RESOLVED,
    /** A person turned the edit down. */
    DISMISSED,
    /** An agent withdrew it. */
    CANCELLED,
    /** An agent gave up. */
    FAILED,
    /** A mark in the history, which {@link #QUEUED} follows at once. */
    REOPENED;

    /** Whether an attempt holds a lease, and with it the sole right to edit the workspace. */
    public boolean isActive() {
        return this == CLAIMED || this == REPAIRING || this == VERIFYING;
    }

    /** Whether nothing more happens unless a person reopens the finding. */
    public boolean isTerminal() {
        return this == RESOLVED || this == DISMISSED || this == CANCELLED || this == FAILED;
    }
}

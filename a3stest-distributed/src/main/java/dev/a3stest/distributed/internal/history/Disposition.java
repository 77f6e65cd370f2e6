package dev.a3stest.distributed.internal.history;

/** Whether a scenario's outcome counts against its run. */
public enum Disposition {
    REQUIRED,
    QUARANTINED_FAILURE,
    QUARANTINED_PASS;

    /** A quarantine covers only a verdict: it never excuses a scenario that could not be judged. */
    public static Disposition of(Outcome outcome, boolean quarantined) {
        if (!quarantined || !outcome.isVerdict()) {
            return REQUIRED;
        }
        return outcome == Outcome.PASSED ? QUARANTINED_PASS : QUARANTINED_FAILURE;
    }
}

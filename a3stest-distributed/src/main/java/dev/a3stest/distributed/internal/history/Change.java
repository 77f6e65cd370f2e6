package dev.a3stest.distributed.internal.history;

/** How a scenario's outcome compares with its last. */
public enum Change {
    NEW,
    UNCHANGED,
    REGRESSION,
    FIXED,
    INFRASTRUCTURE_CHANGE;

    public static Change between(Outcome before, Outcome now) {
        if (before == now) {
            return UNCHANGED;
        } else if (before.isVerdict() && now.isVerdict()) {
            return now == Outcome.PASSED ? FIXED : REGRESSION;
        }
        return INFRASTRUCTURE_CHANGE;
    }
}

package dev.a3stest.expect;

/** How an observed number is compared with the expected one. No constants will be added. */
public enum Comparison {
    /** The same number. */
    EQUAL,
    /** The expected number, or a greater one. */
    AT_LEAST,
    /** The expected number, or a smaller one. */
    AT_MOST;

    /** Whether the observed number stands in this relation to the expected one. */
    public boolean holds(double actual, double expected) {
        return switch (this) {
            case EQUAL -> actual == expected;
            case AT_LEAST -> actual >= expected;
            case AT_MOST -> actual <= expected;
        };
    }
}

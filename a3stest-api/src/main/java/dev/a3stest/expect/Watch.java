package dev.a3stest.expect;

/** A claim about every moment of a stretch of steps. Build one with {@link Expectations#never} and its siblings. */
public record Watch(Mode mode, Expectation expectation) {
    /**
     * How often the expectation must hold. A failure has the code {@code test.assert.<mode>}. New constants will come.
     */
    public enum Mode {
        /** At no moment. */
        NEVER,
        /** At every moment. */
        ALWAYS,
        /** At one moment or more, however briefly. */
        ONCE
    }
}

package dev.a3stest.pilot;

/** How a model's run ended. New constants will come. */
public enum MissionStatus {
    /** The model finished, the verification passed, and the surface closed. */
    SUCCEEDED,
    /** The verification failed, the model gave up, or the provider or the surface broke. */
    FAILED,
    /** The turns, the tokens, the money or the room for context ran out. */
    BUDGET_EXCEEDED,
    /** The model proposed what its mission does not allow. Nothing of it was done. */
    POLICY_DENIED,
    /** The budget's time ran out. */
    TIMED_OUT,
    /** The thread that ran it was interrupted. */
    CANCELLED
}

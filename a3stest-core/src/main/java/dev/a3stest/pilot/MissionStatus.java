package dev.a3stest.pilot;

/** How a model's run ended. */
public enum MissionStatus {
    /** The model finished, the verification passed, and the surface closed. */
    SUCCEEDED,
    /** The verification failed, the model gave up, or the provider or the surface broke. */
    FAILED,
    BUDGET_EXCEEDED,
    /** The model proposed what its mission does not allow. Nothing of it was done. */
    POLICY_DENIED,
    TIMED_OUT,
    CANCELLED
}

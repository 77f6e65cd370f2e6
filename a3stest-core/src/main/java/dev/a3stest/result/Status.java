package dev.a3stest.result;

import dev.a3stest.failure.Failure;
import org.jspecify.annotations.Nullable;

/** How something ended, from best to worst. No constants will be added. */
public enum Status {
    /** Everything held, and nothing was left behind. */
    PASSED,
    /** A JUnit test that gave up on a failed assumption. It proves nothing, and does not fail its run. */
    SKIPPED,
    /** A step, or the setup or cleanup around it, did not pass. The failure names its owner. */
    FAILED,
    /** The scenario's deadline passed. */
    TIMED_OUT,
    /** It was interrupted, or never began because its run was. */
    CANCELLED;

    /** The status that a failure, or the lack of one, stands for. */
    public static Status of(@Nullable Failure failure) {
        if (failure == null) {
            return PASSED;
        }
        return switch (failure.code()) {
            case "test.run.skipped" -> SKIPPED;
            case "test.run.timeout" -> TIMED_OUT;
            case "test.run.cancelled" -> CANCELLED;
            default -> FAILED;
        };
    }

    /** Whether it fails a run. */
    public boolean isFailure() {
        return compareTo(FAILED) >= 0;
    }

    /** The worse of the two. */
    public Status or(Status other) {
        return compareTo(other) >= 0 ? this : other;
    }
}

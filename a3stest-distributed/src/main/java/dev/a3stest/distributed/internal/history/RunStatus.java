package dev.a3stest.distributed.internal.history;

/** How a run ended, from best to worst. */
public enum RunStatus {
    PASSED(0),
    FAILED(1),
    INFRASTRUCTURE_FAILED(2),
    TIMED_OUT(124),
    CANCELLED(130);

    private final int exitCode;

    RunStatus(int exitCode) {
        this.exitCode = exitCode;
    }

    public int exitCode() {
        return exitCode;
    }
}

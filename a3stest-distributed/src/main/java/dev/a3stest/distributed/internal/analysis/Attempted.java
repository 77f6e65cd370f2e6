package dev.a3stest.distributed.internal.analysis;

import dev.a3stest.result.ScenarioResult;
import org.jspecify.annotations.Nullable;

/**
 * A scenario's last attempt, with the interrupted ones as its earlier attempts.
 *
 * @param worker null if none ran it to an end
 */
public record Attempted(ScenarioResult result, @Nullable String worker) {
    /** The error of an attempt whose worker was lost, and of a scenario that was given up after such attempts. */
    public static final String INTERRUPTED = "test.distributed.interrupted";
}

package dev.a3stest.internal.judge;

import dev.a3stest.spi.Deadline;
import java.time.Duration;
import java.util.Collections;
import java.util.List;

/** The time that one step has, and a count of the tries that it made. */
public final class StepBudget {
    // A look that starts as the waiting ends must still get an answer, or a mismatch would be blamed on the driver.
    private static final Duration LAST_LOOK = Duration.ofSeconds(2);
    private static final Duration NEVER = Duration.ofDays(3_650);

    private final Deadline limit;
    private final Duration commandTimeout;
    private int attempts;

    /** A budget within {@code limit}, which is the scenario's deadline. */
    public StepBudget(Deadline limit, Duration commandTimeout) {
        this.limit = limit;
        this.commandTimeout = commandTimeout;
    }

    /** Commands sent and looks taken. */
    public int attempts() {
        return attempts;
    }

    public void count(int tries) {
        attempts += tries;
    }

    /** The deadline of a command that starts now. */
    public Deadline command() {
        return limit.atMost(commandTimeout);
    }

    public Deadline limit() {
        return limit;
    }

    /** As much of the time as the scenario has left. */
    Duration cap(Duration time) {
        return Collections.min(List.of(time, limit.remaining()));
    }

    /** False for a Java call or an agent's turn, whose limit never comes. */
    boolean isInScenario() {
        return limit.remaining().compareTo(NEVER) < 0;
    }

    Duration commandTimeout() {
        return commandTimeout;
    }

    /** When to give up on the answer to a look that starts now, in a step that would wait until {@code patience}. */
    Deadline look(Deadline patience) {
        Duration least = Collections.min(List.of(commandTimeout, LAST_LOOK));
        return limit.atMost(Collections.max(List.of(patience.remaining(), least)));
    }
}

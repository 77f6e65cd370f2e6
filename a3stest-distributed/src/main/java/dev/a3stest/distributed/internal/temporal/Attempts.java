package dev.a3stest.distributed.internal.temporal;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The attempts at a scenario that have not ended in a result, oldest first. A worker sends them, with its own last, as
 * its heartbeat; Temporal hands the last heartbeat to the next worker, which is how a dead worker's attempt is known.
 */
public record Attempts(List<Attempt> list) {
    public static final Attempts NONE = new Attempts(List.of());

    public Attempts and(Attempt attempt) {
        return new Attempts(Stream.concat(list.stream(), Stream.of(attempt)).toList());
    }

    /**
     * An attempt as it was last heard of.
     *
     * @param step the id of the step that was running, if one was
     * @param reason why the worker gave the scenario back; null if it just fell silent
     */
    public record Attempt(
            String worker,
            long durationMs,
            @Nullable String step,
            @Nullable String reason) {}
}

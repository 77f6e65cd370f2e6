package dev.a3stest.distributed;

import dev.a3stest.result.ScenarioResult;
import dev.a3stest.result.TestCase;
import org.jspecify.annotations.Nullable;

/**
 * Follows a distributed run. Its methods are called on the thread that called the {@link Coordinator}. If one throws,
 * none is called again: the run is cancelled and reported, and then the coordinator throws that exception.
 */
public interface DistributedListener {
    /** The run is on the server, and from now on {@link Coordinator#resume} can pick it up by this id. */
    default void runStarted(String runId, Plan plan) {}

    /** A worker has begun the scenario, for the first time or after an interruption. The news may be a little late. */
    default void scenarioStarted(TestCase test, String worker) {}

    /** Called once for every scenario, even one that no worker finished. */
    default void scenarioFinished(ScenarioResult result, @Nullable String worker) {}

    /** Something that a person who waits would want to know, such as that a surface has no worker. */
    default void notice(String message) {}
}

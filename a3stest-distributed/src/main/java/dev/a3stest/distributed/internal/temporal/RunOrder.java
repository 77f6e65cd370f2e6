package dev.a3stest.distributed.internal.temporal;

import dev.a3stest.distributed.internal.store.Blob;
import java.util.List;

/**
 * The input of a run's workflow, which is also all that a coordinator needs to pick the run up.
 *
 * @param configId the config that started it
 * @param leaseMs how long a silent worker keeps a scenario
 */
public record RunOrder(
        String configId,
        String pool,
        RunInputs inputs,
        Blob plan,
        long deadlineMs,
        long leaseMs,
        List<SurfaceOrder> surfaces) {
    /**
     * The scenarios of one surface, longest first.
     *
     * @param lanes how many of them the workers that were there could run at once
     */
    public record SurfaceOrder(String surface, int lanes, List<String> scenarioIds) {}
}

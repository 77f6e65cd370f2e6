package dev.a3stest.distributed.internal.plan;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a worker says of itself. It is a claim, not a credential. */
public record WorkerInfo(
        String instance,
        List<String> surfaces,
        int maxParallelScenarios,
        String inventoryDigest,
        @Nullable String imageDigest,
        @Nullable String hostPermissionDigest) {
    public WorkerInfo {
        surfaces = List.copyOf(surfaces);
    }
}

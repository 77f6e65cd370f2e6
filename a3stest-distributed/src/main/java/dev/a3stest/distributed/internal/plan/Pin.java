package dev.a3stest.distributed.internal.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A config's {@code worker} block. A digest that is null matches any.
 *
 * @param maxParallelScenarios the least that the worker must be able to run at once
 */
public record Pin(
        String instance,
        @Nullable String imageDigest,
        @Nullable String inventoryDigest,
        @Nullable String hostPermissionDigest,
        int maxParallelScenarios) {

    /** Why this worker may not serve a run with these pins, as the end of a sentence. With no pins, any may. */
    public static Optional<String> refusal(List<Pin> pins, WorkerInfo worker) {
        if (pins.isEmpty()) {
            return Optional.empty();
        }
        return pins.stream()
                .filter(pin -> pin.instance.equals(worker.instance()))
                .findFirst()
                .map(pin -> pin.mismatches(worker))
                .orElse(Optional.of("no worker block of the config names it"));
    }

    private Optional<String> mismatches(WorkerInfo worker) {
        List<String> found = new ArrayList<>();
        compare("image_digest", imageDigest, worker.imageDigest(), found);
        compare("inventory_digest", inventoryDigest, worker.inventoryDigest(), found);
        compare("host_permission_digest", hostPermissionDigest, worker.hostPermissionDigest(), found);
        if (worker.maxParallelScenarios() < maxParallelScenarios) {
            found.add("its max_parallel_scenarios is " + worker.maxParallelScenarios() + ", and the config asks for "
                    + maxParallelScenarios);
        }
        return found.isEmpty() ? Optional.empty() : Optional.of(String.join("; ", found));
    }

    private static void compare(String name, @Nullable String pinned, @Nullable String actual, List<String> found) {
        if (pinned != null && !pinned.equals(actual)) {
            found.add((actual == null ? "it has no " + name : "its " + name + " is " + actual)
                    + ", and the config pins " + pinned);
        }
    }
}

package dev.a3stest.distributed.internal.planner;

import dev.a3stest.distributed.internal.format.Fields;
import dev.a3stest.distributed.internal.plan.PlanData;
import dev.a3stest.distributed.internal.plan.PlannedScenario;
import dev.a3stest.distributed.internal.plan.Shard;
import dev.a3stest.distributed.internal.plan.WorkerInfo;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.TreeSet;

/** Predicts who will run what, by giving each scenario to the worker that would then finish soonest. */
final class Forecast {
    private Forecast() {}

    /** The workers are in order of instance, and each scenario has one. */
    static List<Shard> of(List<PlannedScenario> scenarios, Collection<WorkerInfo> workers) {
        List<Load> loads = workers.stream().map(Load::new).toList();
        List<PlannedScenario> scarcestFirst = new ArrayList<>(scenarios);
        scarcestFirst.sort(Comparator.comparingInt(
                        (PlannedScenario it) -> it.eligibleWorkers().size())
                .thenComparing(Planner.LONGEST_FIRST));
        for (PlannedScenario scenario : scarcestFirst) {
            long millis = scenario.estimate().toMillis();
            Comparator<Load> soonest = Comparator.comparingLong((Load it) -> it.longestWith(millis))
                    .thenComparingLong(it -> it.total);
            loads.stream()
                    .filter(it -> it.worker.surfaces().contains(scenario.surface()))
                    .reduce((best, next) -> soonest.compare(next, best) < 0 ? next : best)
                    .orElseThrow()
                    .add(scenario);
        }
        List<Shard> shards = new ArrayList<>();
        for (Load load : loads) {
            if (!load.ids.isEmpty()) {
                shards.add(load.shard(shards.size()));
            }
        }
        return shards;
    }

    private static long sum(long a, long b) {
        return Math.min(a + b, Fields.LARGEST);
    }

    private static final class Load {
        private final WorkerInfo worker;
        private final PriorityQueue<Long> lanes;
        private final Set<String> ids = new TreeSet<>();
        private final Set<String> surfaces = new HashSet<>();
        private long longest;
        private long total;

        Load(WorkerInfo worker) {
            this.worker = worker;
            // The number is the worker's own claim.
            int count = Math.max(1, Math.min(worker.maxParallelScenarios(), PlanData.MAX_SCENARIOS));
            this.lanes = new PriorityQueue<>(Collections.nCopies(count, 0L));
        }

        long longestWith(long millis) {
            return Math.max(longest, sum(lanes.element(), millis));
        }

        void add(PlannedScenario scenario) {
            long millis = scenario.estimate().toMillis();
            longest = longestWith(millis);
            lanes.add(sum(lanes.remove(), millis));
            total = sum(total, millis);
            ids.add(scenario.id());
            surfaces.add(scenario.surface());
        }

        Shard shard(int index) {
            WorkerInfo needed = new WorkerInfo(
                    worker.instance(),
                    worker.surfaces().stream().filter(surfaces::contains).toList(),
                    lanes.size(),
                    worker.inventoryDigest(),
                    worker.imageDigest(),
                    surfaces.contains("gui") ? worker.hostPermissionDigest() : null);
            return new Shard(index, needed, Duration.ofMillis(longest), List.copyOf(ids));
        }
    }
}

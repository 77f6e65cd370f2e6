package dev.a3stest.distributed.internal.plan;

import dev.a3stest.distributed.internal.format.Fields;
import dev.a3stest.json.Json;
import java.time.Duration;
import java.util.List;

/**
 * What one worker is predicted to run. Nothing holds it to that.
 *
 * @param worker with only the surfaces that these scenarios need
 * @param predicted its longest lane
 */
public record Shard(int index, WorkerInfo worker, Duration predicted, List<String> scenarioIds)
        implements Json.Convertible {
    public Shard {
        scenarioIds = List.copyOf(scenarioIds);
    }

    static Shard fromJson(Json json) {
        return new Shard(
                (int) Fields.whole(json, "index"),
                new WorkerInfo(
                        Fields.text(json, "worker_instance"),
                        Fields.texts(json, "required_surfaces"),
                        (int) Fields.whole(json, "max_parallel_scenarios"),
                        Fields.text(json, "required_inventory_digest"),
                        Fields.optionalText(json, "required_image_digest"),
                        Fields.optionalText(json, "required_host_permission_digest")),
                Duration.ofMillis(Fields.whole(json, "predicted_duration_ms")),
                Fields.texts(json, "scenario_ids"));
    }

    @Override
    public Json toJson() {
        return Json.object()
                .with("index", index)
                .with("worker_instance", worker.instance())
                .with("required_image_digest", worker.imageDigest())
                .with("required_inventory_digest", worker.inventoryDigest())
                .with("required_surfaces", worker.surfaces())
                .with("required_host_permission_digest", worker.hostPermissionDigest())
                .with("max_parallel_scenarios", worker.maxParallelScenarios())
                .with("predicted_duration_ms", predicted.toMillis())
                .with("scenario_ids", scenarioIds);
    }
}

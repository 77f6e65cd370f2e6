package dev.a3stest.distributed.internal.schema;

import static dev.a3stest.internal.codec.JsonObjects.all;
import static dev.a3stest.internal.provider.Schemas.COUNT;
import static dev.a3stest.internal.provider.Schemas.DIGEST;
import static dev.a3stest.internal.provider.Schemas.FLAG;
import static dev.a3stest.internal.provider.Schemas.OBJECT;
import static dev.a3stest.internal.provider.Schemas.STRING;
import static dev.a3stest.internal.provider.Schemas.array;
import static dev.a3stest.internal.provider.Schemas.constant;
import static dev.a3stest.internal.provider.Schemas.object;

import dev.a3stest.distributed.internal.config.Setting;
import dev.a3stest.distributed.internal.history.Change;
import dev.a3stest.distributed.internal.history.Disposition;
import dev.a3stest.distributed.internal.history.History;
import dev.a3stest.distributed.internal.history.Outcome;
import dev.a3stest.distributed.internal.history.RunStatus;
import dev.a3stest.distributed.internal.plan.PlanData;
import dev.a3stest.failure.Owner;
import dev.a3stest.internal.provider.Schemas;
import dev.a3stest.json.Json;
import java.util.ArrayList;
import java.util.List;

/** Describes the config, the plan, the report and a history file. */
public final class DistributedSchemas {
    private static final Json.Obj ID = STRING.with("pattern", "^[A-Za-z0-9_-]{1,64}$");
    private static final Json.Obj TEXT = STRING.with("minLength", 1);
    private static final Json.Obj EXCUSE = all(TEXT, "reason", "owner", "issue").with("expires_at_ms", COUNT);

    private DistributedSchemas() {}

    public static Json describe() {
        Json.Obj history = object(
                Json.object().with("protocol", constant(History.PROTOCOL)).with("run", runRecord()));
        return Json.object()
                .with("protocol", PlanData.PROTOCOL)
                .with("history_protocol", History.PROTOCOL)
                .with("config_schema", Schemas.document(config(), Json.none()))
                .with("plan_schema", Schemas.document(plan(), Json.none()))
                .with("report_schema", Schemas.document(report(), Json.none()))
                .with("history_schema", Schemas.document(history, Json.none()));
    }

    private static Json.Obj config() {
        Json.Obj root = Json.object()
                .with("id", ID)
                .with("version", Json.object().with("const", 1))
                .with("manifest", TEXT)
                .with("input_root", TEXT.with("default", "."))
                .with("history_root", TEXT)
                .with("additional_inputs", array(TEXT).with("uniqueItems", true));
        Setting capacity = Setting.MAX_PARALLEL_SCENARIOS;
        for (Setting setting : Setting.values()) {
            if (setting != capacity) {
                root = root.with(setting.attribute(), setting.schema());
            }
        }
        Json.Obj temporal = all(TEXT, "address").withAll(all(TEXT.with("default", "default"), "namespace", "pool"));
        Json.Obj worker = all(TEXT, "id")
                .withAll(all(DIGEST, "image_digest", "inventory_digest", "host_permission_digest"))
                .with(capacity.attribute(), capacity.schema());
        root = root.with("temporal", requiring(temporal, "address"))
                .with("store", object(all(TEXT, "url")))
                .with("worker", array(requiring(worker, "id")))
                .with("quarantine", array(object(all(ID, "id").withAll(EXCUSE))));
        return requiring(root, "id", "manifest")
                .with(
                        "dependentRequired",
                        Json.object().with("temporal", List.of("store")).with("store", List.of("temporal")))
                .with(
                        "description",
                        "The ACL block distributed_run. A block's label is its id, and blocks that repeat are a list.");
    }

    private static Json.Obj plan() {
        Json.Obj scenario = object(Json.object()
                .with("id", ID)
                .with("surface", TEXT)
                .with("fingerprint", TEXT)
                .with("estimated_duration_ms", COUNT)
                .with("estimate_source", choice("history", "timeout")));
        Json.Obj shard = object(Json.object()
                .with("index", COUNT)
                .with("worker_instance", TEXT)
                .with("required_image_digest", orNull(DIGEST))
                .with("required_inventory_digest", DIGEST)
                .with("required_surfaces", array(TEXT))
                .with("required_host_permission_digest", orNull(DIGEST))
                .withAll(all(COUNT, "max_parallel_scenarios", "predicted_duration_ms"))
                .with("scenario_ids", array(ID)));
        return object(heading()
                .withAll(all(COUNT, "created_at_ms", "predicted_duration_ms"))
                .with("eligible_workers", OBJECT.with("additionalProperties", array(TEXT)))
                .with("scenarios", array(scenario).with("minItems", 1).with("maxItems", PlanData.MAX_SCENARIOS))
                .with("shards", array(shard))
                .with("quarantines", array(object(all(ID, "scenario_id").withAll(EXCUSE)))));
    }

    private static Json.Obj report() {
        Json.Obj unjudged = all(COUNT, "infrastructure_failed", "timed_out", "cancelled");
        Json.Obj worker = all(orNull(TEXT), "worker_instance");
        Json.Obj scenario = object(ending().with("disposition", choice(Disposition.values()))
                .withAll(all(orNull(TEXT), "failure_code", "compared_run_id"))
                .with("change", choice(Change.values()))
                .with(
                        "flake",
                        object(all(COUNT, "observations", "passed", "test_failed")
                                .withAll(unjudged)
                                .with("flaky", FLAG)))
                .withAll(worker)
                .with("interrupted_attempts", array(object(worker.with("message", STRING)))));
        Json.Obj issue = object(
                worker.with("shard_index", orNull(COUNT)).withAll(all(STRING, "scenario_id", "code", "message")));
        Json.Obj error = object(
                all(STRING, "code", "message", "expected", "actual").with("owner", choice(Owner.values())),
                "expected",
                "actual");
        return object(heading()
                .withAll(all(TEXT, "run_id", "run_report_path"))
                .withAll(all(orNull(TEXT), "html_report_path", "baseline_run_id"))
                .withAll(all(COUNT, "started_at_ms", "finished_at_ms"))
                .with("status", choice(RunStatus.values()))
                .with("error", orNull(error))
                .with(
                        "counts",
                        object(all(COUNT, "passed", "failed", "quarantined_failed", "quarantined_passed")
                                .withAll(unjudged)))
                .with("scenarios", array(scenario))
                .with("removed_scenarios", array(TEXT))
                .with("shard_issues", array(issue))
                .with("history_record", runRecord()));
    }

    private static Json.Obj runRecord() {
        return object(Json.object()
                .with("run_id", TEXT)
                .with("suite_digest", DIGEST)
                .with("finished_at_ms", COUNT)
                .with("scenarios", array(object(ending().with("fingerprint", TEXT), "fingerprint"))));
    }

    private static Json.Obj heading() {
        return Json.object()
                .with("protocol", constant(PlanData.PROTOCOL))
                .with("plan_id", ID)
                .with("plan_digest", DIGEST)
                .with("suite", STRING)
                .with("suite_digest", DIGEST);
    }

    private static Json.Obj ending() {
        return all(ID, "id").with("outcome", choice(Outcome.values())).with("duration_ms", COUNT);
    }

    private static Json.Obj requiring(Json.Obj properties, String... required) {
        return object(properties).with("required", List.of(required));
    }

    private static Json.Obj orNull(Json.Obj schema) {
        return schema.with("type", List.of(schema.get("type"), "null"));
    }

    @SafeVarargs
    private static <T> Json.Obj choice(T... values) {
        List<Json> choices = new ArrayList<>();
        for (T value : values) {
            choices.add(Json.of(value));
        }
        return STRING.with("enum", choices);
    }
}

package dev.a3stest.distributed;

import static dev.a3stest.distributed.PaperRuns.DIGEST;
import static dev.a3stest.distributed.PaperRuns.LOST;
import static dev.a3stest.distributed.PaperRuns.OTHER_DIGEST;
import static dev.a3stest.distributed.PaperRuns.ended;
import static dev.a3stest.distributed.PaperRuns.failed;
import static dev.a3stest.distributed.PaperRuns.passed;
import static dev.a3stest.distributed.PaperRuns.quarantine;
import static dev.a3stest.distributed.PaperRuns.result;
import static dev.a3stest.testing.Failures.failureOf;
import static dev.a3stest.testing.TestFiles.write;
import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.a3stest.distributed.internal.analysis.Attempted;
import dev.a3stest.distributed.internal.analysis.WorkerIssue;
import dev.a3stest.distributed.internal.history.Outcome;
import dev.a3stest.distributed.internal.plan.PlanData;
import dev.a3stest.distributed.internal.plan.WorkerInfo;
import dev.a3stest.distributed.internal.schema.DistributedSchemas;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.acl.Acl;
import dev.a3stest.internal.acl.Block;
import dev.a3stest.internal.acl.Expr;
import dev.a3stest.internal.codec.JsonParser;
import dev.a3stest.json.Json;
import dev.a3stest.result.ScenarioResult;
import dev.a3stest.testing.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The files under {@code formats/} are what users have on disk. Add fields to them; never rename or remove one. */
class StoredFormatsTest {
    private static final Json SCHEMAS = DistributedSchemas.describe();
    private static final SchemaRegistry REGISTRY =
            SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12);

    @TempDir
    Path folder;

    @Test
    void whatARunWritesMatchesItsSampleAndItsSchema() throws IOException {
        PaperRuns runs = new PaperRuns(folder, quarantine("cart", 1_900_000_000_000L));
        runs.run(passed("cart", 800), passed("search", 100));
        runs.issues = List.of(
                new WorkerIssue("login", "late", LOST.code(), LOST.message()),
                new WorkerIssue("login", "w1", LOST.code(), LOST.message()));
        ScenarioResult lost = result("login", 0, null, LOST, null);
        DistributedResult result = runs.run(
                new Attempted(passed("login", 300).result().after(List.of(lost, lost)), "w2"), failed("cart", 900));
        Map<String, Json> written = Map.of(
                "plan", result.plan().toJson(),
                "report", JsonParser.parse(Files.readString(result.reportPath())),
                "history", JsonParser.parse(Files.readString(runs.stored("runs/run-2.json"))));

        for (var it : written.entrySet()) {
            assertThat(violations(it.getKey(), it.getValue())).isEmpty();
            assertThat(violations(it.getKey(), it.getValue().asObject().with("protocol", "other")))
                    .isNotEmpty();
            assertThat(it.getValue()).isEqualTo(JsonParser.parse(Samples.text(it.getKey() + ".json")));
        }
        assertThat(written.get("report")).isEqualTo(result.toJson());
        assertThat(PlanData.fromJson(JsonParser.parse(Samples.text("plan.json")))
                        .digest())
                .isEqualTo(result.plan().digest());
    }

    @Test
    void aNewerPlanOrConfigIsRefusedAsSuch() throws IOException {
        Json plan = JsonParser.parse(Samples.text("plan.json").replace("distributed-run/2", "distributed-run/3"));
        Path config = Samples.copy("config.acl", folder.resolve("config.acl"));
        Samples.replace(config, "version            = 1", "version = 2");

        assertThat(failureOf(() -> PlanData.fromJson(plan)).code()).isEqualTo("test.run.version_unsupported");
        assertThat(failureOf(() -> DistributedConfig.load(config)).code()).isEqualTo("test.spec.version_unsupported");
    }

    @Test
    void aFirstRunThatWentBadlyMatchesTheSchemaToo() {
        PaperRuns runs = new PaperRuns(folder, "");
        runs.runError = Failure.run("write_failed", "No space left");
        runs.workers = List.of(new WorkerInfo("w", List.of("web"), 1, DIGEST, DIGEST, DIGEST));
        runs.issues = List.of(new WorkerIssue("CANCELLED", null, "test.distributed.worker_unavailable", "None"));
        DistributedResult result = runs.run(Stream.of(Outcome.values())
                .map(it -> new Attempted(ended(it.name(), it, 1).result(), null))
                .toArray(Attempted[]::new));

        assertThat(violations("report", result.toJson())).isEmpty();
        assertThat(violations("plan", result.plan().toJson())).isEmpty();
    }

    @Test
    void aHistoryWithoutFingerprintsGivesEstimatesChangesAndFlakes() throws IOException {
        String old = Samples.text("history-from-a3s-test.json");
        assertThat(violations("history", JsonParser.parse(old))).isEmpty();
        for (String digest : List.of(DIGEST, OTHER_DIGEST)) {
            PaperRuns runs = new PaperRuns(folder.resolve(digest.substring(60)), "");
            runs.suiteDigest = digest;
            write(runs.stored("runs/dist-1700000000000-4242.json"), old);

            assertThat(runs.estimate("cart")).isEqualTo(1200);
            DistributedResult.Entry cart =
                    runs.run(passed("cart", 5)).scenarios().get(0);
            assertThat(cart.change()).isEqualTo(DistributedResult.Change.FIXED);
            assertThat(cart.isFlaky()).isEqualTo(digest.equals(DIGEST));
        }
    }

    @Test
    void theConfigSchemaDescribesExactlyTheFullSample() throws IOException {
        Json.Obj config = jsonOf(Acl.parse(Samples.text("config.acl")).blocks().get(0));

        assertThat(violations("config", config)).isEmpty();
        assertThat(config.fields().keySet())
                .isEqualTo(SCHEMAS.get("config_schema")
                        .get("properties")
                        .asObject()
                        .fields()
                        .keySet());
        assertThat(violations("config", config.with("lease_ms", 1))).isNotEmpty();
    }

    private static Json.Obj jsonOf(Block block) {
        Map<String, Json> fields = new LinkedHashMap<>();
        block.labels().forEach(label -> fields.put("id", Json.of(label)));
        block.body().attributes().forEach(it -> fields.put(it.name(), jsonOf(it.value())));
        block.body()
                .blocks()
                .forEach(
                        it -> fields.put(it.type(), it.labels().isEmpty() ? jsonOf(it) : Json.of(List.of(jsonOf(it)))));
        return new Json.Obj(fields);
    }

    private static Json jsonOf(Expr value) {
        if (value instanceof Expr.Arr list) {
            return Json.of(list.items().stream().map(StoredFormatsTest::jsonOf).toList());
        }
        return value instanceof Expr.Num number ? Json.of(number.value()) : Json.of(((Expr.Str) value).value());
    }

    private static List<?> violations(String format, Json document) {
        return REGISTRY.getSchema(SCHEMAS.get(format + "_schema").toString())
                .validate(document.toString(), InputFormat.JSON);
    }
}

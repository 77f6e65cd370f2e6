package dev.a3stest.distributed.internal.plan;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.a3stest.distributed.internal.format.Fields;
import dev.a3stest.distributed.internal.format.Malformed;
import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import dev.a3stest.internal.Digests;
import dev.a3stest.internal.codec.StoredFormat;
import dev.a3stest.json.Json;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/** A plan. It keeps the JSON that its digest covers, so that fields added by a later version survive a round trip. */
public final class PlanData implements Json.Convertible {
    public static final String PROTOCOL = "a3s.test.distributed-run/2";
    public static final int MAX_SCENARIOS = 4096;

    private static final StoredFormat FORMAT = StoredFormat.named("protocol", PROTOCOL);

    private final Json json;
    private final String id;
    private final String suite;
    private final String suiteDigest;
    private final Instant created;
    private final List<PlannedScenario> scenarios;
    private final List<Shard> shards;
    private final List<Quarantine> quarantines;

    private PlanData(Json json) {
        this.json = json;
        this.id = Fields.text(json, "plan_id");
        this.suite = Fields.text(json, "suite");
        this.suiteDigest = Fields.text(json, "suite_digest");
        this.created = Fields.instant(json, "created_at_ms");
        Map<String, List<String>> workers = new HashMap<>();
        Function<String, List<String>> workersOfSurface = surface ->
                workers.computeIfAbsent(surface, it -> List.copyOf(Fields.texts(json.get("eligible_workers"), it)));
        this.scenarios = Fields.list(json, "scenarios").stream()
                .map(it -> PlannedScenario.fromJson(it, workersOfSurface))
                .toList();
        this.shards = Fields.list(json, "shards").stream().map(Shard::fromJson).toList();
        this.quarantines = Fields.list(json, "quarantines").stream()
                .map(Quarantine::fromJson)
                .toList();
        long distinct = scenarios.stream().map(PlannedScenario::id).distinct().count();
        if (distinct == 0 || distinct > MAX_SCENARIOS || distinct != scenarios.size()) {
            throw new Malformed("scenarios does not hold 1 to " + MAX_SCENARIOS + " scenarios, each once");
        }
    }

    /** Seals a plan with its digest. The scenarios are in dispatch order. */
    public static PlanData of(
            String id,
            String suite,
            String suiteDigest,
            Instant created,
            List<PlannedScenario> scenarios,
            List<Shard> shards,
            List<Quarantine> quarantines) {
        Map<String, List<String>> workers = new TreeMap<>();
        scenarios.forEach(it -> workers.put(it.surface(), it.eligibleWorkers()));
        Json.Obj json = FORMAT.begin()
                .with("plan_id", id)
                .with("plan_digest", "")
                .with("suite", suite)
                .with("suite_digest", suiteDigest)
                .with("created_at_ms", created.toEpochMilli())
                .with("predicted_duration_ms", longest(shards).toMillis())
                .with("eligible_workers", workers)
                .with("scenarios", scenarios)
                .with("shards", shards)
                .with("quarantines", quarantines);
        return new PlanData(json.with("plan_digest", digestOf(json)));
    }

    /** Reads a plan back, or refuses it as {@code plan_invalid} or {@code plan_digest_mismatch}. */
    public static PlanData fromJson(Json json) {
        try {
            if (!FORMAT.admits(json, "The run's plan")) {
                throw new Malformed("its protocol is not " + PROTOCOL);
            } else if (!Fields.text(json, "plan_digest").equals(digestOf(json.asObject()))) {
                throw refusal("plan_digest_mismatch", "it has changed since its digest was taken");
            }
            return new PlanData(json);
        } catch (Malformed e) {
            throw refusal("plan_invalid", String.valueOf(e.getMessage()));
        }
    }

    public String id() {
        return id;
    }

    public String digest() {
        return json.get("plan_digest").asString();
    }

    public String suite() {
        return suite;
    }

    public String suiteDigest() {
        return suiteDigest;
    }

    public Instant created() {
        return created;
    }

    /** In dispatch order: longest estimate first, then by id. */
    public List<PlannedScenario> scenarios() {
        return scenarios;
    }

    public List<Shard> shards() {
        return shards;
    }

    public List<Quarantine> quarantines() {
        return quarantines;
    }

    public Duration predicted() {
        return longest(shards);
    }

    @Override
    public Json toJson() {
        return json;
    }

    private static Duration longest(List<Shard> shards) {
        return shards.stream()
                .map(Shard::predicted)
                .max(Comparator.naturalOrder())
                .orElse(Duration.ZERO);
    }

    private static String digestOf(Json.Obj plan) {
        return Digests.of(plan.with("plan_digest", "").toString().getBytes(UTF_8));
    }

    private static A3sException refusal(String suffix, String problem) {
        return Failure.of(
                        "test.distributed." + suffix,
                        Owner.RUN,
                        "The plan cannot be used: " + problem + ". Start a new run")
                .exception();
    }
}

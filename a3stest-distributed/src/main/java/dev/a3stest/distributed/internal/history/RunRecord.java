package dev.a3stest.distributed.internal.history;

import dev.a3stest.distributed.internal.format.Fields;
import dev.a3stest.distributed.internal.format.Malformed;
import dev.a3stest.distributed.internal.plan.PlanData;
import dev.a3stest.json.Json;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What history keeps of a run. */
record RunRecord(String runId, String suiteDigest, Instant finished, List<Entry> entries) {
    static final Comparator<RunRecord> NEWEST_FIRST = Comparator.comparing(RunRecord::finished)
            .thenComparing(RunRecord::runId)
            .reversed();

    /** The key of an entry that A3S Test 1.0 wrote, which has no fingerprint. */
    static final long NO_KEY = 0;

    static Json jsonOf(ReportData report) {
        return Json.object()
                .with("run_id", report.runId())
                .with("suite_digest", report.plan().suiteDigest())
                .with("finished_at_ms", report.finished().toEpochMilli())
                .with(
                        "scenarios",
                        report.scenarios().stream()
                                .map(it -> Json.object()
                                        .with("id", it.id())
                                        .with("outcome", it.outcome())
                                        .with("duration_ms", it.duration().toMillis())
                                        .with("fingerprint", it.fingerprint()))
                                .toList());
    }

    static RunRecord fromJson(Json json) {
        List<Entry> entries = new ArrayList<>();
        Set<String> ids = new HashSet<>();
        for (Json scenario : Fields.list(json, "scenarios")) {
            // Every run repeats the same ids.
            String id = Fields.text(scenario, "id").intern();
            if (!ids.add(id) || ids.size() > PlanData.MAX_SCENARIOS) {
                throw new Malformed("scenarios holds one twice, or more than " + PlanData.MAX_SCENARIOS);
            }
            String fingerprint = Fields.optionalText(scenario, "fingerprint");
            entries.add(new Entry(
                    id,
                    fingerprint == null ? NO_KEY : keyOf(fingerprint),
                    Outcome.fromJson(scenario.get("outcome")),
                    Fields.whole(scenario, "duration_ms")));
        }
        return new RunRecord(
                Fields.text(json, "run_id"),
                Fields.text(json, "suite_digest"),
                Fields.instant(json, "finished_at_ms"),
                List.copyOf(entries));
    }

    /** A fingerprint in 8 bytes (FNV-1a), since a full history holds 800,000 of them. No verdict depends on it. */
    static long keyOf(String fingerprint) {
        long key = 0xcbf29ce484222325L;
        for (int i = 0; i < fingerprint.length(); i++) {
            key = (key ^ fingerprint.charAt(i)) * 0x100000001b3L;
        }
        return key == NO_KEY ? 1 : key;
    }

    /** One scenario of the run. */
    record Entry(String id, long key, Outcome outcome, long millis) {
        /** Whether its run ended without giving it a chance, which says nothing about the scenario. */
        boolean wasCutOff() {
            return switch (outcome) {
                case CANCELLED -> true;
                case TIMED_OUT, INFRASTRUCTURE_FAILED -> millis == 0;
                case PASSED, TEST_FAILED, INTERRUPTED -> false;
            };
        }
    }
}

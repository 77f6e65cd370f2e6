package dev.a3stest.distributed.internal.artifacts;

import dev.a3stest.distributed.internal.format.Fields;
import dev.a3stest.json.Json;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The filters of {@code list_reports}. No states means all. */
record ReportQuery(
        List<String> states,
        Optional<String> suite,
        Optional<String> runId,
        Optional<Long> after,
        Optional<Long> before) {
    static final int MOST = 100;

    private static final List<String> STATES =
            List.of("passed", "failed", "infrastructure_failed", "timed_out", "cancelled", "interrupted");

    static Json page(Json query, ArtifactIndex index) {
        RequestFields fields = new RequestFields(
                        query.isNull() ? Json.object() : query, "query", ArtifactFault.QUERY_INVALID)
                .only("states", "suite", "run_id", "finished_after_ms", "finished_before_ms", "limit", "cursor");
        ReportQuery filters = of(fields);
        int limit = fields.size("limit", MOST);
        Optional<Cursor> cursor = Cursor.in(fields, filters.toJson());
        List<Entry> found = index.list().entries().stream()
                .filter(filters::matches)
                .filter(entry -> cursor.map(it -> isPast(entry, it)).orElse(true))
                .limit(limit + 1L)
                .toList();
        Entry last = found.size() > limit ? found.get(limit - 1) : null;
        return Json.object()
                .with(
                        "reports",
                        found.stream().limit(limit).map(ReportQuery::describe).toList())
                .with(
                        "next_cursor",
                        last == null ? null : new Cursor(last.finishedMs(), last.runId()).write(filters.toJson()));
    }

    private static ReportQuery of(RequestFields fields) {
        Optional<Long> after = fields.number("finished_after_ms", 0, Fields.LARGEST);
        Optional<Long> before = fields.number("finished_before_ms", 0, Fields.LARGEST);
        if (after.isPresent() && before.isPresent() && after.get() >= before.get()) {
            throw fields.refusal("finished_after_ms", "must be less than finished_before_ms");
        }
        return new ReportQuery(
                states(fields), fields.optionalText("suite"), fields.optionalText("run_id"), after, before);
    }

    private static List<String> states(RequestFields fields) {
        Json given = fields.get("states");
        if (!(given.isNull() || given instanceof Json.Arr)
                || !Json.of(STATES).asList().containsAll(given.asListOrEmpty())) {
            throw fields.refusal("states", "must be a list of " + String.join(", ", STATES));
        }
        return given.asListOrEmpty().stream()
                .map(Json::asString)
                .distinct()
                .sorted()
                .toList();
    }

    private boolean matches(Entry entry) {
        return (states.isEmpty() || states.contains(entry.state()))
                && suite.map(entry.suite()::equals).orElse(true)
                && runId.map(entry.runId()::equals).orElse(true)
                && after.map(it -> entry.finishedMs() > it).orElse(true)
                && before.map(it -> entry.finishedMs() < it).orElse(true);
    }

    private Json toJson() {
        return Json.of(Stream.of(Optional.of(states), suite, runId, after, before)
                .map(filter -> Json.of(filter.orElse(null)))
                .toList());
    }

    private static boolean isPast(Entry entry, Cursor cursor) {
        return entry.finishedMs() < cursor.number()
                || (entry.finishedMs() == cursor.number() && entry.runId().compareTo(cursor.name()) > 0);
    }

    private static Json describe(Entry entry) {
        return Json.object()
                .with(
                        "job",
                        entry.job()
                                .with("run_id", entry.runId())
                                .with("suite", entry.suite())
                                .with("state", entry.state())
                                .with("finished_at_ms", entry.finishedMs()))
                .with("payload_state", entry.retained() ? "retained" : "pruned")
                .with("indexed_at_ms", entry.indexedMs())
                .with("artifact_count", entry.count())
                .with("artifact_bytes", entry.bytes())
                .with("omitted_count", entry.omitted());
    }
}

package dev.a3stest.distributed.internal.artifacts;

import dev.a3stest.distributed.internal.format.Fields;
import dev.a3stest.distributed.internal.store.Blob;
import dev.a3stest.json.Json;
import java.util.Comparator;

/**
 * What the index keeps of a run, also after its bytes are gone.
 *
 * @param files the list of its evidence, one file a line, which is among its blobs
 * @param count of the report and the listed evidence
 * @param omitted the files that did not fit in the list
 */
record Entry(
        String runId,
        String suite,
        String planDigest,
        String state,
        long finishedMs,
        long indexedMs,
        Blob report,
        Blob files,
        long count,
        long bytes,
        long omitted,
        boolean retained) {
    static final Comparator<Entry> NEWEST_FIRST =
            Comparator.comparingLong(Entry::finishedMs).reversed().thenComparing(Entry::runId);

    private static final String FORMAT = "a3stest.artifact-index/1";

    /** Throws {@link IllegalArgumentException} or {@link IllegalStateException} for anything else. */
    static Entry fromJson(Json json) {
        if (!json.get("format").equals(Json.of(FORMAT))) {
            throw new IllegalArgumentException("Its format is " + json.get("format") + ", not " + FORMAT);
        }
        return new Entry(
                json.get("run_id").asString(),
                json.get("suite").asString(),
                json.get("plan_digest").asString(),
                json.get("state").asString(),
                Fields.whole(json, "finished_at_ms"),
                Fields.whole(json, "indexed_at_ms"),
                Blob.fromJson(json.get("report")),
                Blob.fromJson(json.get("files")),
                Fields.whole(json, "artifact_count"),
                Fields.whole(json, "artifact_bytes"),
                Fields.whole(json, "omitted_count"),
                json.get("retained").asBoolean());
    }

    Json toJson() {
        return Json.object()
                .with("format", FORMAT)
                .with("run_id", runId)
                .with("suite", suite)
                .with("plan_digest", planDigest)
                .with("state", state)
                .with("finished_at_ms", finishedMs)
                .with("indexed_at_ms", indexedMs)
                .with("report", report)
                .with("files", files)
                .with("artifact_count", count)
                .with("artifact_bytes", bytes)
                .with("omitted_count", omitted)
                .with("retained", retained);
    }

    /** How the protocol names it. */
    Json.Obj job() {
        return Json.object().with("job_id", runId).with("dispatch_id", runId).with("request_digest", planDigest);
    }

    Entry pruned() {
        return new Entry(
                runId, suite, planDigest, state, finishedMs, indexedMs, report, files, count, bytes, omitted, false);
    }
}

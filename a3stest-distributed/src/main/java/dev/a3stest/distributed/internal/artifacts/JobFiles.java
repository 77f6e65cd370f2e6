package dev.a3stest.distributed.internal.artifacts;

import dev.a3stest.distributed.internal.store.Blob;
import dev.a3stest.distributed.internal.store.ChunkReader;
import dev.a3stest.distributed.internal.store.Recent;
import dev.a3stest.distributed.internal.store.Store;
import dev.a3stest.distributed.internal.store.StoreFault;
import dev.a3stest.distributed.internal.store.StoredFile;
import dev.a3stest.failure.A3sException;
import dev.a3stest.internal.artifact.ArtifactPaths;
import dev.a3stest.json.Json;
import java.util.Base64;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The operations on one run's files: {@code list_artifacts} and {@code read}. */
final class JobFiles {
    static final int MOST_LISTED = 256;
    static final int MOST_CHUNK_BYTES = 1 << 20;

    private static final int LISTS_TO_REMEMBER = 4;

    private final ArtifactIndex index;
    private final ChunkReader chunks;
    private final Recent<Blob, List<StoredFile>> lists = new Recent<>(LISTS_TO_REMEMBER);

    JobFiles(Store store, ArtifactIndex index) {
        this.index = index;
        this.chunks = new ChunkReader(store);
    }

    /** The report comes first, then the evidence by path. */
    Json page(RequestFields command) {
        command.only("operation", "job_id", "dispatch_id", "expected_request_digest", "limit", "cursor");
        int limit = command.refusedAs(ArtifactFault.QUERY_INVALID).size("limit", MOST_LISTED);
        Entry entry = job(command);
        Json query = entry.job().with("files", entry.files());
        long start = Cursor.in(command, query).map(Cursor::number).orElse(0L);
        List<StoredFile> evidence = evidenceOf(entry);
        if (start < 0 || start > evidence.size()) {
            throw Cursor.invalid();
        }
        int end = (int) Math.min(start + limit, evidence.size() + 1L);
        List<Json> files = IntStream.range((int) start, end)
                .mapToObj(at -> describe(at == 0 ? reportOf(entry) : evidence.get(at - 1)))
                .toList();
        return entry.job()
                .with("artifacts", files)
                .with("next_cursor", end > evidence.size() ? null : new Cursor(end, "").write(query));
    }

    Json chunk(RequestFields command) {
        command.only(
                "operation", "job_id", "dispatch_id", "expected_request_digest", "artifact", "offset", "max_bytes");
        RequestFields range = command.refusedAs(ArtifactFault.CHUNK_INVALID);
        int mostBytes = range.size("max_bytes", MOST_CHUNK_BYTES);
        Entry entry = job(command);
        StoredFile file =
                select(entry, new RequestFields(command.get("artifact"), "artifact", ArtifactFault.REQUEST_INVALID));
        long offset = range.number("offset", 0, file.blob().bytes()).orElse(0L);
        byte[] contents = fromStore(entry, () -> chunks.read(entry.runId(), file.blob(), offset, mostBytes));
        return entry.job()
                .with("artifact", describe(file))
                .with("offset", offset)
                .with("contents_base64", Base64.getEncoder().encodeToString(contents))
                .with("eof", offset + contents.length == file.blob().bytes());
    }

    private Entry job(RequestFields command) {
        String jobId = command.text("job_id");
        String dispatchId = command.text("dispatch_id");
        String digest = command.text("expected_request_digest");
        Entry entry = index.find(jobId)
                .orElseThrow(() -> ArtifactFault.JOB_NOT_FOUND.exception(
                        "The index has no finished run " + Json.of(jobId) + ". list_reports gives those it has"));
        if (!dispatchId.equals(jobId)) {
            throw ArtifactFault.DISPATCH_MISMATCH.exception("The dispatch_id of this job is " + jobId);
        } else if (!digest.equals(entry.planDigest())) {
            throw ArtifactFault.REQUEST_MISMATCH.exception("The request_digest of this job is " + entry.planDigest());
        } else if (!entry.retained()) {
            throw pruned(entry);
        }
        return entry;
    }

    private StoredFile select(Entry entry, RequestFields artifact) {
        String digest = artifact.only("kind", "sha256", "path").text("sha256");
        RequestFields place = artifact.refusedAs(ArtifactFault.PATH_INVALID);
        StoredFile file = switch (artifact.text("kind")) {
            case "report" -> {
                if (!place.get("path").isNull()) {
                    throw place.refusal("path", "is only for evidence");
                }
                yield reportOf(entry);
            }
            case "evidence" -> evidenceAt(entry, place);
            default -> throw artifact.refusal("kind", "must be report or evidence");
        };
        if (!digest.equals(file.blob().sha256())) {
            throw ArtifactFault.DIGEST_MISMATCH.exception(
                    "The sha256 of this file is " + file.blob().sha256());
        }
        return file;
    }

    private StoredFile evidenceAt(Entry entry, RequestFields place) {
        String path = place.text("path");
        List<StoredFile> evidence = evidenceOf(entry);
        // A path is only ever looked up in the list. It never reaches a file system.
        int at = Collections.binarySearch(
                evidence, new StoredFile(path, entry.report(), ""), Comparator.comparing(StoredFile::path));
        if (at >= 0) {
            return evidence.get(at);
        }
        throw ArtifactPaths.problem(path)
                .map(problem -> place.refusal("path", problem))
                .orElseGet(() -> ArtifactFault.NOT_FOUND.exception(
                        "This job has no file " + Json.of(path) + ". list_artifacts gives those it has"));
    }

    private List<StoredFile> evidenceOf(Entry entry) {
        return lists.get(entry.files(), () -> fromStore(entry, () -> index.evidenceOf(entry)));
    }

    private <T> T fromStore(Entry entry, Supplier<T> read) {
        try {
            return read.get();
        } catch (A3sException e) {
            if (StoreFault.BLOB_CORRUPT.is(e)) {
                throw ArtifactFault.DIGEST_MISMATCH.exception(e.failure().message());
            } else if (StoreFault.BLOB_MISSING.is(e)) {
                throw index.find(entry.runId()).filter(Entry::retained).isPresent()
                        ? ArtifactFault.NOT_FOUND.exception("The index names bytes that the store no longer has")
                        : pruned(entry);
            }
            throw e;
        }
    }

    private static A3sException pruned(Entry entry) {
        return ArtifactFault.PAYLOAD_PRUNED.exception("Retention has deleted the files of " + entry.runId());
    }

    /** The one file that has no path. */
    private static StoredFile reportOf(Entry entry) {
        return new StoredFile("", entry.report(), "application/json");
    }

    private static Json describe(StoredFile file) {
        boolean isReport = file.path().isEmpty();
        return Json.object()
                .with("kind", isReport ? "report" : "evidence")
                .with("path", isReport ? null : file.path())
                .withAll(file.blob().toJson())
                .with("media_type", file.mediaType());
    }
}

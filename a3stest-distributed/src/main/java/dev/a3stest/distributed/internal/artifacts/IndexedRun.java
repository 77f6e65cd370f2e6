package dev.a3stest.distributed.internal.artifacts;

import dev.a3stest.distributed.internal.store.Blob;
import dev.a3stest.distributed.internal.store.StoredFile;
import java.time.Instant;
import java.util.List;

/**
 * A finished run, whose report and evidence are among its blobs.
 *
 * @param state the run's status
 */
public record IndexedRun(
        String runId,
        String suite,
        String planDigest,
        String state,
        Instant finished,
        Blob report,
        List<StoredFile> evidence) {
    public IndexedRun {
        evidence = List.copyOf(evidence);
    }
}

package dev.a3stest.distributed.internal.artifacts;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.a3stest.distributed.internal.store.Blobs;
import dev.a3stest.distributed.internal.store.Store;
import dev.a3stest.distributed.internal.store.StoredFile;
import dev.a3stest.internal.Digests;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Finished runs in a folder store. Each has a report of 6 bytes, and each file holds its own path. */
final class Runs {
    static final String PLAN = Digests.of(new byte[0]);
    static final byte[] REPORT = "report".getBytes(UTF_8);
    static final Retention USUAL = new Retention(256, 1 << 30, Duration.ofDays(7), 1000, Duration.ofDays(90));

    final Store store;
    final ArtifactIndex index;

    Runs(Path folder) {
        store = Store.open(folder.toString(), Map.of());
        index = new ArtifactIndex(store);
    }

    void add(String runId, String state, Instant finished, String... paths) {
        Blobs blobs = store.blobsOf(runId);
        List<StoredFile> files = Stream.of(paths)
                .map(path -> new StoredFile(path, blobs.put(path.getBytes(UTF_8)), "text/plain"))
                .toList();
        index.add(new IndexedRun(runId, "shop", PLAN, state, finished, blobs.put(REPORT), files));
    }
}

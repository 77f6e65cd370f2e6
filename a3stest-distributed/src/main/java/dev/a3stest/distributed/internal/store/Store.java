package dev.a3stest.distributed.internal.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.json.Json;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A folder or a bucket, in which each run has its blobs under {@code runs/<run id>/sha256}. Thread-safe. */
public final class Store implements AutoCloseable {
    private static final Pattern RUN_ID = Pattern.compile("[A-Za-z0-9_-][A-Za-z0-9._-]{0,199}");
    private static final Pattern SCHEME = Pattern.compile("([A-Za-z][A-Za-z0-9+.-]+):/.*", Pattern.DOTALL);
    private static final String RUNS = "runs";

    private final Shelf shelf;

    Store(Shelf shelf) {
        this.shelf = shelf;
    }

    /**
     * Checks the URL, and asks nothing of the store yet.
     *
     * @param url {@code s3://bucket/prefix}, {@code file:///folder}, or a folder's path
     * @param env has the {@code AWS_} variables
     */
    public static Store open(String url, Map<String, String> env) {
        Matcher written = SCHEME.matcher(url);
        String scheme = written.matches() ? written.group(1) : "";
        // No message repeats a URL that was refused, as it may hold a password.
        return new Store(
                switch (scheme) {
                    case "", "file" -> new FolderShelf(folder(url, !scheme.isEmpty()));
                    case "s3" -> S3Shelf.of(url, env);
                    default ->
                        throw StoreFault.STORE_INVALID.exception("A store is a folder or s3://bucket/prefix, not a URL"
                                + " that begins with " + scheme + ". An S3 server's address goes in AWS_ENDPOINT_URL");
                });
    }

    public static boolean isRunId(String text) {
        return RUN_ID.matcher(text).matches();
    }

    public Blobs blobsOf(String runId) {
        return runBlobs(runId);
    }

    /** Writes, reads and deletes a few bytes, so that a store that will not work is known before any work is done. */
    public void probe() {
        String folder = "probes";
        RunBlobs probes = new RunBlobs(shelf, folder);
        Blob written = probes.put(UUID.randomUUID().toString().getBytes(UTF_8));
        probes.read(written);
        try {
            shelf.delete(List.of(folder + "/" + Sha256.hex(written.sha256())));
        } catch (A3sException e) {
            // Only retention needs the right to delete.
            if (!StoreFault.STORE_REFUSED.is(e)) {
                throw e;
            }
        }
    }

    /** The runs that may have blobs. */
    public List<String> runIds() {
        return shelf.folders(RUNS).stream().filter(Store::isRunId).toList();
    }

    /** The run's blobs, and what a writer that was killed has left among them. */
    public List<Shelf.Item> itemsOf(String runId) {
        return shelf.items(folderOf(runId));
    }

    /** The first bytes of what a key holds. No digest vouches for them. */
    public Optional<byte[]> document(String key, int mostBytes) {
        return shelf.open(key).map(opened -> {
            try (opened) {
                return opened.readNBytes(mostBytes);
            } catch (IOException e) {
                throw RunBlobs.unavailable(shelf, e);
            }
        });
    }

    public Shelf shelf() {
        return shelf;
    }

    @Override
    public void close() {
        shelf.close();
    }

    @Override
    public String toString() {
        return shelf.toString();
    }

    RunBlobs runBlobs(String runId) {
        return new RunBlobs(shelf, folderOf(runId));
    }

    private static String folderOf(String runId) {
        if (!isRunId(runId)) {
            throw Failure.spec("option_invalid", "A run's id is letters, digits, -, _ and dots, not " + Json.of(runId))
                    .exception();
        }
        return RUNS + "/" + runId + "/sha256";
    }

    private static Path folder(String text, boolean isUrl) {
        try {
            if (!text.isBlank()) {
                return isUrl ? Path.of(URI.create(text.replace(" ", "%20"))) : Path.of(text);
            }
        } catch (IllegalArgumentException e) {
            // Told below.
        }
        throw StoreFault.STORE_INVALID.exception(
                "The store names no folder. Write a path, or a URL like file:///mnt/shared/store");
    }
}

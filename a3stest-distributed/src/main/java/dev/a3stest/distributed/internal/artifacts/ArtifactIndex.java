package dev.a3stest.distributed.internal.artifacts;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.a3stest.distributed.internal.store.Blob;
import dev.a3stest.distributed.internal.store.Shelf;
import dev.a3stest.distributed.internal.store.Store;
import dev.a3stest.distributed.internal.store.StoredFile;
import dev.a3stest.internal.codec.JsonParser;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The finished runs of a store, each in {@code index/<run id>.json}, so that no two writers share a file. Thread-safe. */
public final class ArtifactIndex {
    /** A run's listed files, with its report: 32 for each scenario of the largest suite. */
    static final int MOST_FILES = 131_072;

    private static final int MOST_ENTRY_BYTES = 1 << 20;
    private static final String FOLDER = "index";
    private static final Pattern KEY = Pattern.compile(FOLDER + "/(.*)\\.json");

    private final Store store;
    private final int mostFiles;
    private Map<Shelf.Item, Entry> known = Map.of();

    public ArtifactIndex(Store store) {
        this(store, MOST_FILES);
    }

    ArtifactIndex(Store store, int mostFiles) {
        this.store = store;
        this.mostFiles = mostFiles;
    }

    /** Adding a run again replaces it. Evidence past the cap is counted, and not listed. */
    public void add(IndexedRun run) {
        Map<String, StoredFile> byPath = new TreeMap<>();
        run.evidence().forEach(file -> byPath.put(file.path(), file));
        List<StoredFile> listed = byPath.values().stream().limit(mostFiles - 1L).toList();
        String lines = listed.stream().map(ArtifactIndex::line).collect(Collectors.joining());
        write(new Entry(
                run.runId(),
                run.suite(),
                run.planDigest(),
                run.state(),
                run.finished().toEpochMilli(),
                System.currentTimeMillis(),
                run.report(),
                store.blobsOf(run.runId()).put(lines.getBytes(UTF_8)),
                listed.size() + 1L,
                run.report().bytes()
                        + listed.stream().mapToLong(it -> it.blob().bytes()).sum(),
                byPath.size() - listed.size(),
                true));
    }

    /** Empty also for an entry that is damaged, or from a newer version. */
    Optional<Entry> find(String runId) {
        return Store.isRunId(runId) ? read(runId) : Optional.empty();
    }

    /** Reads only the entries that have changed since the last call. */
    synchronized Listing list() {
        Map<Shelf.Item, Entry> found = new HashMap<>();
        Set<String> unreadable = new HashSet<>();
        for (Shelf.Item item : store.shelf().items(FOLDER)) {
            Matcher key = KEY.matcher(item.key());
            if (key.matches() && Store.isRunId(key.group(1))) {
                String runId = key.group(1);
                Optional.ofNullable(known.get(item))
                        .or(() -> read(runId))
                        .ifPresentOrElse(entry -> found.put(item, entry), () -> unreadable.add(runId));
            }
        }
        known = found;
        return new Listing(found.values().stream().sorted(Entry.NEWEST_FIRST).toList(), unreadable);
    }

    /** In the order of their paths. */
    List<StoredFile> evidenceOf(Entry entry) {
        return new String(store.blobsOf(entry.runId()).read(entry.files()), UTF_8)
                .lines()
                .map(JsonParser::parse)
                .map(it -> new StoredFile(
                        it.get("path").asString(),
                        Blob.fromJson(it),
                        it.get("media_type").asString()))
                .toList();
    }

    void write(Entry entry) {
        store.shelf().put(key(entry.runId()), entry.toJson().toString().getBytes(UTF_8));
    }

    void remove(Entry entry) {
        store.shelf().delete(List.of(key(entry.runId())));
    }

    private Optional<Entry> read(String runId) {
        Optional<byte[]> text = store.document(key(runId), MOST_ENTRY_BYTES);
        try {
            return text.map(it -> Entry.fromJson(JsonParser.parse(new String(it, UTF_8))))
                    .filter(entry -> entry.runId().equals(runId));
        } catch (IllegalArgumentException | IllegalStateException e) {
            return Optional.empty();
        }
    }

    private static String line(StoredFile file) {
        return file.blob().toJson().with("path", file.path()).with("media_type", file.mediaType()) + "\n";
    }

    private static String key(String runId) {
        return FOLDER + "/" + runId + ".json";
    }

    /**
     * @param entries newest first
     * @param unreadable the runs whose entries are damaged, or from a newer version
     */
    record Listing(List<Entry> entries, Set<String> unreadable) {}
}

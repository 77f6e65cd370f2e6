package dev.a3stest.distributed.internal.artifacts;

import dev.a3stest.distributed.internal.store.Shelf;
import dev.a3stest.distributed.internal.store.Store;
import dev.a3stest.failure.A3sException;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Applies retention to a store. What a sweep leaves undone, the next one finishes. */
final class Sweeper {
    /** Twice the longest deadline of a run, which leaves a day for clocks that differ. */
    private static final Duration SURELY_OVER = Duration.ofDays(2);

    private final Store store;
    private final ArtifactIndex index;
    private final Retention retention;
    private final Consumer<String> notices;

    Sweeper(Store store, ArtifactIndex index, Retention retention, Consumer<String> notices) {
        this.store = store;
        this.index = index;
        this.retention = retention;
        this.notices = notices;
    }

    void sweep(Instant now) {
        attempt(() -> {
            Set<String> stored = new HashSet<>(store.runIds());
            ArtifactIndex.Listing listing = index.list();
            sweepIndexed(listing.entries(), stored, now);
            for (String runId : listing.unreadable()) {
                notices.accept("The index entry of " + runId + " is damaged or from a newer version, so that run is"
                        + " neither served nor pruned. To be rid of it, delete index/" + runId + ".json");
            }
            listing.entries().forEach(entry -> stored.remove(entry.runId()));
            stored.removeAll(listing.unreadable());
            stored.forEach(runId -> attempt(() -> sweepUnindexed(runId, now)));
        });
    }

    private void sweepIndexed(List<Entry> newestFirst, Set<String> stored, Instant now) {
        int rank = 0;
        int runs = 0;
        long bytes = 0;
        for (Entry entry : newestFirst) {
            rank++;
            if (entry.retained()) {
                runs++;
                bytes += entry.bytes();
            }
            Duration age = Duration.between(Instant.ofEpochMilli(entry.finishedMs()), now);
            boolean keepsEntry = rank <= retention.indexRuns() && age.compareTo(retention.indexAge()) <= 0;
            boolean keepsBytes = entry.retained()
                    && runs <= retention.runs()
                    && bytes <= retention.bytes()
                    && age.compareTo(retention.age()) <= 0;
            if (!keepsBytes || !keepsEntry) {
                attempt(() -> prune(entry, stored.contains(entry.runId()), keepsEntry));
            }
        }
    }

    /** In this order, the index never offers bytes that are gone. */
    private void prune(Entry entry, boolean hasBlobs, boolean keepsEntry) {
        if (entry.retained()) {
            index.write(entry.pruned());
        }
        if (hasBlobs) {
            delete(store.itemsOf(entry.runId()));
        }
        if (!keepsEntry) {
            index.remove(entry);
        }
    }

    /** Its coordinator died and was never resumed, or it is still going. */
    private void sweepUnindexed(String runId, Instant now) {
        Instant cutoff = now.minus(Collections.max(List.of(SURELY_OVER, retention.age())));
        List<Shelf.Item> items = store.itemsOf(runId);
        // It may have been resumed and indexed since this sweep began.
        if (items.stream().allMatch(item -> item.modified().isBefore(cutoff))
                && index.find(runId).isEmpty()) {
            delete(items);
        }
    }

    private void delete(List<Shelf.Item> items) {
        store.shelf().delete(items.stream().map(Shelf.Item::key).toList());
    }

    /** One run that cannot be deleted does not keep the others. */
    private void attempt(Runnable work) {
        if (Thread.currentThread().isInterrupted()) {
            return;
        }
        try {
            work.run();
        } catch (RuntimeException e) {
            if (!Thread.currentThread().isInterrupted()) {
                notices.accept("Retention will try again later: " + (e instanceof A3sException ? e.getMessage() : e));
            }
        }
    }
}

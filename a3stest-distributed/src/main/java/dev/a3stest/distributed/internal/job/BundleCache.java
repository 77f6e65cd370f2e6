package dev.a3stest.distributed.internal.job;

import dev.a3stest.distributed.internal.bundle.Bundle;
import dev.a3stest.distributed.internal.store.Blob;
import dev.a3stest.distributed.internal.store.Blobs;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The bundles that jobs are using, and the few that were used last. Each is fetched once. */
final class BundleCache implements AutoCloseable {
    private static final int MAX_IDLE = 3;

    private final Map<Blob, Entry> entries = new LinkedHashMap<>(16, 0.75f, /* accessOrder= */ true);
    private int maxIdle = MAX_IDLE;

    /** Keeps the bundle's files in place until it is closed. */
    synchronized Entry borrow(Blob blob) {
        Entry entry = entries.computeIfAbsent(blob, Entry::new);
        entry.users++;
        return entry;
    }

    /** A bundle that is still in use goes when its last job ends. */
    @Override
    public synchronized void close() {
        maxIdle = 0;
        trim();
    }

    private synchronized void release(Entry entry) {
        entry.users--;
        trim();
    }

    private void trim() {
        List<Entry> idle = entries.values().stream().filter(it -> it.users == 0).toList();
        for (Entry oldest : idle.subList(0, Math.max(0, idle.size() - maxIdle))) {
            entries.remove(oldest.blob);
            oldest.folder.close();
        }
    }

    final class Entry implements AutoCloseable {
        private final Blob blob;
        private final Scratch folder = new Scratch();
        private int users;
        private @Nullable Bundle bundle;

        private Entry(Blob blob) {
            this.blob = blob;
        }

        synchronized Bundle bundle(Blobs blobs) {
            if (bundle == null) {
                bundle = Bundle.unpack(blobs, blob, folder.resolve("inputs"));
            }
            return bundle;
        }

        @Override
        public void close() {
            release(this);
        }
    }
}

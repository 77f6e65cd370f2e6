package dev.a3stest.distributed.internal.store;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Bytes under keys such as {@code a/b/c}: what a folder and a bucket have in common. Thread-safe. It checks no digest.
 * A fault is a {@link StoreFault}, and {@code toString()} names the place, without credentials.
 */
public interface Shelf extends AutoCloseable {
    /** Replaces what the key holds, whole or not at all. The contents may be opened more than once. */
    void put(String key, long bytes, Supplier<InputStream> contents);

    default void put(String key, byte[] contents) {
        put(key, contents.length, () -> new ByteArrayInputStream(contents));
    }

    /** Empty if the key holds nothing. */
    Optional<InputStream> open(String key);

    /** The same from the offset. The stream may go on past the length, which is not 0. */
    Optional<InputStream> open(String key, long offset, long length);

    /** What lies directly in the folder, in no order. */
    List<Item> items(String folder);

    /** The names of the folders directly in this one. */
    List<String> folders(String folder);

    /** A key that holds nothing is no fault. */
    void delete(List<String> keys);

    @Override
    void close();

    /** A key that holds bytes. Its version changes when they do. */
    record Item(String key, Instant modified, String version) {}
}

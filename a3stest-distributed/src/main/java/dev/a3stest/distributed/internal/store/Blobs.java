package dev.a3stest.distributed.internal.store;

import java.nio.file.Path;

/**
 * The blobs of one run. Every read checks the length and the digest, and refuses other bytes as {@code
 * test.distributed.blob_corrupt}. A store that cannot be reached is a retryable {@code store_unavailable}. {@link
 * StoreFault} has the other codes.
 */
public interface Blobs {
    Blob put(byte[] contents);

    Blob put(Path file);

    byte[] read(Blob blob);

    /** Writes the file whole, or not at all. */
    void copy(Blob blob, Path file);
}

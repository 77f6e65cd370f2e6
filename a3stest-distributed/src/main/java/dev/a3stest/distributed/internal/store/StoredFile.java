package dev.a3stest.distributed.internal.store;

/**
 * A file of a run, whose bytes are in the store.
 *
 * @param path relative, with forward slashes
 */
public record StoredFile(String path, Blob blob, String mediaType) {}

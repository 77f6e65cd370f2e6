package dev.a3stest.distributed.internal.store;

/**
 * Names some bytes.
 *
 * @param sha256 {@code sha256:} and 64 hex digits
 */
public record Blob(String sha256, long bytes) {}

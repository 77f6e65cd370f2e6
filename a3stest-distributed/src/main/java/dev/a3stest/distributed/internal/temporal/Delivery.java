package dev.a3stest.distributed.internal.temporal;

import dev.a3stest.distributed.internal.store.Blob;
import org.jspecify.annotations.Nullable;

/**
 * The output of one scenario's activity: where its result is, or why there is none.
 *
 * @param worker null if no worker finished it
 */
public record Delivery(
        @Nullable String worker,
        @Nullable Blob result,
        @Nullable Fault fault,
        Attempts interrupted) {}

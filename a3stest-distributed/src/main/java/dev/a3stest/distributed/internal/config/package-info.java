/** Reads a {@code distributed_run} block. */
@NullMarked
package dev.a3stest.distributed.internal.config;

import org.jspecify.annotations.NullMarked;

/** The index of finished runs, its retention, and the protocol that serves it. */
@NullMarked
package dev.a3stest.distributed.internal.artifacts;

import org.jspecify.annotations.NullMarked;

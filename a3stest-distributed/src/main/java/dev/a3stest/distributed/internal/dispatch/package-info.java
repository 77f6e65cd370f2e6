/** A coordinator's side of a run: finding workers, and following the run to its end. */
@NullMarked
package dev.a3stest.distributed.internal.dispatch;

import org.jspecify.annotations.NullMarked;

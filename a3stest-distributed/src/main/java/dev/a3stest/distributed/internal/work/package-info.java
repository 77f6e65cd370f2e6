/** A worker's side of a run: its lanes, and one attempt at a scenario. */
@NullMarked
package dev.a3stest.distributed.internal.work;

import org.jspecify.annotations.NullMarked;

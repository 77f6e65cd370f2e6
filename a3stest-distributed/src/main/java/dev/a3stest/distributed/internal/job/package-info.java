/** One scenario on a worker, and its result on the way back. */
@NullMarked
package dev.a3stest.distributed.internal.job;

import org.jspecify.annotations.NullMarked;

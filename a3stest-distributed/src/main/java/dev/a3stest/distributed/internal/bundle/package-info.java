/** The files that a suite needs, on their way from the coordinator to the workers. */
@NullMarked
package dev.a3stest.distributed.internal.bundle;

import org.jspecify.annotations.NullMarked;

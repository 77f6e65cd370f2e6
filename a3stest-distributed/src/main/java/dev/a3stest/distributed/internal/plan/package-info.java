/** A run's plan, and the workers, pins and quarantines that it names. */
@NullMarked
package dev.a3stest.distributed.internal.plan;

import org.jspecify.annotations.NullMarked;

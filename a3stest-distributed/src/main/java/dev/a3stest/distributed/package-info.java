/**
 * Runs a suite across many machines. A {@link dev.a3stest.distributed.Coordinator} hands its scenarios, through
 * Temporal, to every {@link dev.a3stest.distributed.Worker} of a {@link dev.a3stest.distributed.Cluster}.
 */
@NullMarked
package dev.a3stest.distributed;

import org.jspecify.annotations.NullMarked;

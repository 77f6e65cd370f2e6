package dev.a3stest.distributed.internal.temporal;

import dev.a3stest.distributed.internal.store.Blob;

/**
 * Where a worker finds what all scenarios of a run share.
 *
 * @param terms the run's {@link Terms}
 */
public record RunInputs(String runId, Blob bundle, Blob terms) {}

package dev.a3stest.distributed.internal.job;

import dev.a3stest.distributed.internal.store.Blob;

/** All that a worker is told of its work: one scenario of a bundle, for one run. */
public record Job(String runId, Blob bundle, String scenarioId) {}

package dev.a3stest.distributed.internal.analysis;

import org.jspecify.annotations.Nullable;

/** Trouble with a worker. A scenario's issues with the code {@link Attempted#INTERRUPTED} name, in order, the workers it lost. */
public record WorkerIssue(String scenarioId, @Nullable String worker, String code, String message) {}

package dev.a3stest.distributed.internal.temporal;

/** The input of one scenario's activity. */
public record Assignment(RunInputs inputs, String surface, String scenarioId) {}

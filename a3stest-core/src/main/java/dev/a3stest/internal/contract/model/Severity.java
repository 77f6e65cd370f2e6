package dev.a3stest.internal.contract.model;

/** How much a finding weighs. Only a blocking one fails a step; the others are advice. */
public enum Severity {
    BLOCKING,
    IMPORTANT,
    SUGGESTION
}

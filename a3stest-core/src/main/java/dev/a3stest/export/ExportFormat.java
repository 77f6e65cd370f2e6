package dev.a3stest.export;

/** The language of an exported test. New constants will come. */
public enum ExportFormat {
    /** A suite for {@code a3s-test run}. */
    ACL,
    /** A JUnit 5 class. */
    JUNIT
}

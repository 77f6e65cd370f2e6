/**
 * Reads and admits suites. Start from {@link dev.a3stest.suite.SuiteLoader}. {@link dev.a3stest.suite.SuiteAcl} writes
 * a suite back, and {@link dev.a3stest.suite.ActionJson} reads and writes one action.
 */
@NullMarked
package dev.a3stest.suite;

import org.jspecify.annotations.NullMarked;

/** Renders a run's result: as one HTML page for people, and as JUnit XML for CI servers. */
@NullMarked
package dev.a3stest.internal.report;

import org.jspecify.annotations.NullMarked;

/**
 * How a run, its scenarios and their steps went. Start from {@link dev.a3stest.result.RunResult}, whose JSON form is
 * the run's report. These records will gain components: read them by their accessors.
 */
@NullMarked
package dev.a3stest.result;

import org.jspecify.annotations.NullMarked;

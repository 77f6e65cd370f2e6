/** Whether the cost of any work grows faster than its input. */
@NullMarked
package dev.a3stest.benchmarks.scaling;

import org.jspecify.annotations.NullMarked;

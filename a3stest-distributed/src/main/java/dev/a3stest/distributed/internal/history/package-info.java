/** The reports of runs, and what they tell about each scenario's past. */
@NullMarked
package dev.a3stest.distributed.internal.history;

import org.jspecify.annotations.NullMarked;

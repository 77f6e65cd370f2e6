/** Makes a plan from a suite, its history and the workers at hand. */
@NullMarked
package dev.a3stest.distributed.internal.planner;

import org.jspecify.annotations.NullMarked;

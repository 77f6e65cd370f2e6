/** Judges a run's results against its quarantines and its history. */
@NullMarked
package dev.a3stest.distributed.internal.analysis;

import org.jspecify.annotations.NullMarked;

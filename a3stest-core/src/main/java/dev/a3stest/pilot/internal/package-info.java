/** The schemas of what a model is asked and may answer. */
@NullMarked
package dev.a3stest.pilot.internal;

import org.jspecify.annotations.NullMarked;

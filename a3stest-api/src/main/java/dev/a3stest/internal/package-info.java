/** Helpers that a3stest's own modules and drivers share. Not for users: anything here may change. */
@NullMarked
package dev.a3stest.internal;

import org.jspecify.annotations.NullMarked;

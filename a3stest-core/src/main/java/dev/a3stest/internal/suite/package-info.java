/** Finds the suites that a user names, and prints an admitted one. */
@NullMarked
package dev.a3stest.internal.suite;

import org.jspecify.annotations.NullMarked;

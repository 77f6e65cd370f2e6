/**
 * The {@code a3s-test} command. Launch {@link dev.a3stest.cli.Main} as a process: it is no library, and it exits the
 * JVM.
 */
@NullMarked
package dev.a3stest.cli;

import org.jspecify.annotations.NullMarked;

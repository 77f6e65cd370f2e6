/** The commands {@code distributed} and {@code worker}. */
@NullMarked
package dev.a3stest.cli.internal.distributed;

import org.jspecify.annotations.NullMarked;

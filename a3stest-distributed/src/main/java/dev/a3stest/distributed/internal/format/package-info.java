/** Reads the fields of stored JSON, which may be damaged. */
@NullMarked
package dev.a3stest.distributed.internal.format;

import org.jspecify.annotations.NullMarked;

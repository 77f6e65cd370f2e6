/** The JSON Schemas that {@code distributed schema} prints. */
@NullMarked
package dev.a3stest.distributed.internal.schema;

import org.jspecify.annotations.NullMarked;

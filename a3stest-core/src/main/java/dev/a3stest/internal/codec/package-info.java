/** Reads JSON text, and builds the documents that are stored and served. */
@NullMarked
package dev.a3stest.internal.codec;

import org.jspecify.annotations.NullMarked;

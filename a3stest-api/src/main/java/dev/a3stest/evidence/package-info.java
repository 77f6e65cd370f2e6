/**
 * What a step leaves behind. Start from {@link dev.a3stest.evidence.Output}, which holds its data and its files.
 */
@NullMarked
package dev.a3stest.evidence;

import org.jspecify.annotations.NullMarked;

/** Reads the blocks of a config that name a provider. */
@NullMarked
package dev.a3stest.provider.internal;

import org.jspecify.annotations.NullMarked;

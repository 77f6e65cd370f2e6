/** What only the Web driver offers to core: the review overlay and its mail. */
@NullMarked
package dev.a3stest.spi.internal;

import org.jspecify.annotations.NullMarked;

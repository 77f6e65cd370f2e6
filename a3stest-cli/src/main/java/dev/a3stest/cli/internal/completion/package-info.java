/** Shell completion, written from the commands themselves. */
@NullMarked
package dev.a3stest.cli.internal.completion;

import org.jspecify.annotations.NullMarked;

/** The programs that a local cluster starts. */
@NullMarked
package dev.a3stest.distributed.internal.tools;

import org.jspecify.annotations.NullMarked;

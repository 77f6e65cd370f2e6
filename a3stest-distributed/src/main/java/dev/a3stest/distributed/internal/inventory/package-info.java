/** What a machine can run, in the form that A3S Test 1.0 gives it. */
@NullMarked
package dev.a3stest.distributed.internal.inventory;

import org.jspecify.annotations.NullMarked;

/** Where inputs and evidence wait between machines, named by their SHA-256. */
@NullMarked
package dev.a3stest.distributed.internal.store;

import org.jspecify.annotations.NullMarked;

/** What coordinator and workers say to each other through Temporal, and the workflow of a run. */
@NullMarked
package dev.a3stest.distributed.internal.temporal;

import org.jspecify.annotations.NullMarked;

/** Surface contracts: what a page must hold, and the sources that say so. Start at {@link Contracts}. */
@NullMarked
package dev.a3stest.internal.contract.model;

import org.jspecify.annotations.NullMarked;

/** What drafting and reviewing share: the wire format, candidates and conflicts, and the files. */
@NullMarked
package dev.a3stest.contract.internal;

import org.jspecify.annotations.NullMarked;

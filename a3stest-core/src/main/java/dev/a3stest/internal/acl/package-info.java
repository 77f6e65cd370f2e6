/** The ACL language: text to a syntax tree and back. It knows nothing of suites. Start from {@link dev.a3stest.internal.acl.Acl}. */
@NullMarked
package dev.a3stest.internal.acl;

import org.jspecify.annotations.NullMarked;

/**
 * The text that steps enter and look for. Start from {@link dev.a3stest.text.Value} for variables and secrets, and from
 * {@link dev.a3stest.text.TextMatch} for comparisons. The other types let a driver read text and URLs as a3stest does.
 */
@NullMarked
package dev.a3stest.text;

import org.jspecify.annotations.NullMarked;

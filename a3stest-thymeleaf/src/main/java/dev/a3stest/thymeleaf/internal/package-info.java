/** Finds where templates were written, and stamps their elements. */
@NullMarked
package dev.a3stest.thymeleaf.internal;

import org.jspecify.annotations.NullMarked;

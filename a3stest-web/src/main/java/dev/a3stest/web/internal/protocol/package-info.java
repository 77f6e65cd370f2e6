/** Speaking the DevTools protocol through Playwright. */
@NullMarked
package dev.a3stest.web.internal.protocol;

import org.jspecify.annotations.NullMarked;

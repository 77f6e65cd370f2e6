/** a3stest beside plain Playwright and Selenium, taking turns at the same work in one run. */
@NullMarked
package dev.a3stest.benchmarks.comparison;

import org.jspecify.annotations.NullMarked;

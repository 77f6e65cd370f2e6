/**
 * The Web driver. {@link dev.a3stest.web.WebDriverProvider} is found as a service, so a test names nothing here. Its
 * settings are among the {@link dev.a3stest.option.Settings}.
 */
@NullMarked
package dev.a3stest.web;

import org.jspecify.annotations.NullMarked;

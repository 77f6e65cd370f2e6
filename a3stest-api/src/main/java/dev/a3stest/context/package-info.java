/**
 * Page context: a page's elements with their geometry, locators, components and sources. Start from {@link
 * dev.a3stest.Session#inspect()}, which gives a {@link dev.a3stest.context.PageContext}.
 */
@NullMarked
package dev.a3stest.context;

import org.jspecify.annotations.NullMarked;

/**
 * The settings of a session. Start from {@link dev.a3stest.option.SessionOptions#defaults};
 * {@link dev.a3stest.option.Settings} lists those that are built in.
 */
@NullMarked
package dev.a3stest.option;

import org.jspecify.annotations.NullMarked;

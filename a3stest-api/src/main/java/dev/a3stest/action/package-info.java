/**
 * Everything that a step can do, as the records of {@link dev.a3stest.action.Action}. A session has a method for the
 * usual ones, and {@link dev.a3stest.Session#perform} takes them all.
 */
@NullMarked
package dev.a3stest.action;

import org.jspecify.annotations.NullMarked;

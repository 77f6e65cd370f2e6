/**
 * Start from {@link dev.a3stest.Session}, which drives one interface. Get one from JUnit with {@code @A3sTest}, or from
 * {@code Sessions} in a3stest-core. Name elements with {@link dev.a3stest.target.Targets}.
 *
 * <p>Throughout the API, a value is made by {@code of}, options begin at {@code defaults()} and are copied by {@code
 * with...}, {@code load} reads a file and {@code parse} a text. What may be absent is a nullable component in a record,
 * and an {@code Optional} from any other method. Nothing else is null unless it is marked so.
 *
 * <p>Later releases only add. A record may gain components and keeps its constructors, so do not take one apart with a
 * record pattern. An interface that you implement gains only default methods. Each enum and sealed type says whether it
 * will grow; give a switch over one that does a default. Packages named {@code internal}, and those below them, are no
 * API.
 */
@NullMarked
package dev.a3stest;

import org.jspecify.annotations.NullMarked;

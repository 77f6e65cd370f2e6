/**
 * Rectangles, layout relations and the hit grid. Judging them allocates nothing. A test starts from
 * {@link dev.a3stest.geometry.LayoutRelation}, and a driver from {@link dev.a3stest.geometry.Rect}.
 */
@NullMarked
package dev.a3stest.geometry;

import org.jspecify.annotations.NullMarked;

/**
 * Why a step did not pass. Start from {@link dev.a3stest.failure.Failure}, which has a stable code and, separately, an
 * owner. A session throws it inside a {@link dev.a3stest.failure.ProductFailure} or an
 * {@link dev.a3stest.failure.A3sException}.
 */
@NullMarked
package dev.a3stest.failure;

import org.jspecify.annotations.NullMarked;

/**
 * What a model is asked about a screenshot, and what it answers. Implement
 * {@link dev.a3stest.provider.advice.GroundingProvider} or {@link dev.a3stest.provider.advice.AuditProvider} to bring
 * your own.
 */
@NullMarked
package dev.a3stest.provider.advice;

import org.jspecify.annotations.NullMarked;

/**
 * What a language model is asked and what it answers. Implement {@link dev.a3stest.provider.llm.LlmProvider} to bring
 * your own; {@code Providers} in a3stest-core has those that are built in.
 */
@NullMarked
package dev.a3stest.provider.llm;

import org.jspecify.annotations.NullMarked;

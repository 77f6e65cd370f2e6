/**
 * The built-in providers of models, advice and contract drafts. Start from {@link dev.a3stest.provider.Providers}, with
 * an {@link dev.a3stest.provider.Endpoint} or a model of your own.
 */
@NullMarked
package dev.a3stest.provider;

import org.jspecify.annotations.NullMarked;

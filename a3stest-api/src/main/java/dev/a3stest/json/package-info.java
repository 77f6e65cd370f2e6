/**
 * Free-form data, without a JSON library in any signature. Start from {@link dev.a3stest.json.Json}.
 */
@NullMarked
package dev.a3stest.json;

import org.jspecify.annotations.NullMarked;

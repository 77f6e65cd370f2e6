package dev.a3stest.spi.internal;

import dev.a3stest.json.Json;

/**
 * Findings, or answers to them, as a surface sent them.
 *
 * @param body in the format {@code a3s.test.repair/1}; core checks all of it
 * @param fromPerson whether a person's own input sent it, and neither a script nor the session's input
 */
public record Mail(Json body, boolean fromPerson) {}

package dev.a3stest.internal.contract;

import dev.a3stest.internal.contract.model.Element;
import dev.a3stest.internal.contract.model.Severity;
import dev.a3stest.json.Json;
import org.jspecify.annotations.Nullable;

/**
 * One difference between a page and its contract.
 *
 * @param rule what follows {@code contract.} in its rule id
 * @param element null if it is about the whole page
 * @param details the fields that only some findings have, such as {@code source}
 */
record Finding(
        String rule,
        Severity severity,
        String message,
        Json expected,
        Json actual,
        @Nullable Element element,
        Json.Obj details) {

    static Finding ofPage(String rule, String message, Object expected, @Nullable Object actual) {
        return new Finding(rule, Severity.IMPORTANT, message, Json.of(expected), Json.of(actual), null, Json.object());
    }

    String elementId() {
        return element == null ? "" : element.id();
    }

    Finding with(String name, @Nullable Object value) {
        return value == null
                ? this
                : new Finding(rule, severity, message, expected, actual, element, details.with(name, value.toString()));
    }

    Finding at(Node node) {
        return with("observed_node_id", node.id).with("source", node.source);
    }
}

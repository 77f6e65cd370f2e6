package dev.a3stest.provider.contract;

import dev.a3stest.json.Json;

/** A quote and its place in bytes, the end exclusive. {@link SourceFile#span} finds one. */
public record Span(String sourceId, String quote, int start, int end) implements Json.Convertible {
    @Override
    public Json.Obj toJson() {
        return Json.object()
                .with("source_id", sourceId)
                .with("quote", quote)
                .with("start", start)
                .with("end", end);
    }
}

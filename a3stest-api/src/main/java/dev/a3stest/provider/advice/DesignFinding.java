package dev.a3stest.provider.advice;

import dev.a3stest.geometry.Rect;
import dev.a3stest.json.Json;

/**
 * One opinion about a page's design.
 *
 * @param id unique within its answer
 * @param confidence from 0 to 100
 */
public record DesignFinding(
        String id,
        DesignDimension dimension,
        Priority priority,
        String summary,
        String rationale,
        String recommendation,
        int confidence,
        Place target)
        implements Json.Convertible {
    /** How much it matters, in the provider's view. No constants will be added. */
    public enum Priority {
        /** To be dealt with first. */
        HIGH,
        /** Worth a change. */
        MEDIUM,
        /** A matter of polish. */
        LOW
    }

    /** What a finding is about. New cases will come. */
    public sealed interface Place extends Json.Convertible {
        /** The page as a whole. */
        record Page() implements Place {
            @Override
            public Json.Obj toJson() {
                return Json.object().with("kind", "page");
            }
        }

        /** A visible node of the request's page context. */
        record Node(String id) implements Place {
            @Override
            public Json.Obj toJson() {
                return Json.object().with("kind", "node").with("node_id", id);
            }
        }

        /** A part of the screenshot, in fractions of its width and height. */
        record Region(Rect box) implements Place {
            @Override
            public Json.Obj toJson() {
                return Json.object().with("kind", "region").with("region", box);
            }
        }
    }

    @Override
    public Json.Obj toJson() {
        return Json.object()
                .with("id", id)
                .with("dimension", dimension)
                .with("priority", priority)
                .with("summary", summary)
                .with("rationale", rationale)
                .with("recommendation", recommendation)
                .with("confidence", confidence)
                .with("target", target);
    }
}

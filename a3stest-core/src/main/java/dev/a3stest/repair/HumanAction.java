package dev.a3stest.repair;

import dev.a3stest.json.Json;
import org.jspecify.annotations.Nullable;

/**
 * What a person does about a finding that was sent.
 *
 * @param requestId makes the action safe to repeat
 * @param message needed for a reply
 */
public record HumanAction(
        String requestId,
        String findingId,
        Kind action,
        @Nullable String message) implements Json.Convertible {
    @Override
    public Json.Obj toJson() {
        return Json.object()
                .with("requestId", requestId)
                .with("findingId", findingId)
                .with("action", action)
                .with("message", message);
    }

    /** The things that only a person may do. New constants will come. */
    public enum Kind {
        /** Answers a finding that needs input, which queues it again. */
        REPLY,
        /** Takes a verified repair. */
        ACCEPT,
        /** Turns a verified repair down. */
        DISMISS,
        /** Asks for another attempt. */
        REOPEN
    }
}

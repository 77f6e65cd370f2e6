package dev.a3stest.agent;

import dev.a3stest.json.Json;
import org.jspecify.annotations.Nullable;

/**
 * A requirement that an agent keeps track of. A session cannot pass while one is pending or failed. Recording an id again
 * replaces the point.
 *
 * @param evidence what showed the status, in words
 * @param screenshot a picture that the session has saved, by its path in the artifact folder
 */
public record CriticalPoint(
        String id,
        String description,
        Status status,
        @Nullable String evidence,
        @Nullable String screenshot) implements Json.Convertible {
    private static final int MAX_BYTES = 4096;

    /**
     * Refuses an id that is not 1 to 48 letters, digits, dashes and underscores, and a text that is blank or longer
     * than 4 KiB.
     */
    public CriticalPoint {
        SessionFault.CRITICAL_POINT_INVALID.requireId("A critical point's id", id);
        SessionFault.CRITICAL_POINT_INVALID.requireText("Its description", description, MAX_BYTES);
        if (evidence != null) {
            SessionFault.CRITICAL_POINT_INVALID.requireText("Its evidence", evidence, MAX_BYTES);
        }
    }

    /** A point without evidence. */
    public CriticalPoint(String id, String description, Status status) {
        this(id, description, status, null, null);
    }

    @Override
    public Json.Obj toJson() {
        return Json.object()
                .with("id", id)
                .with("description", description)
                .with("status", status)
                .with("evidence", evidence)
                .with("screenshot", screenshot);
    }

    /** What the agent has found so far. No constants will be added. */
    public enum Status {
        /** Not yet checked, which keeps the session from passing. */
        PENDING,
        /** Seen to hold. */
        PASSED,
        /** Seen not to hold, which keeps the session from passing. */
        FAILED
    }
}

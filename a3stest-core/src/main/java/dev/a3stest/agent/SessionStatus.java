package dev.a3stest.agent;

import dev.a3stest.json.Json;
import java.util.Locale;

/** Where a session stands. It leaves {@link #ACTIVE} once, and for good. No constants will be added. */
public enum SessionStatus {
    /** Its surface is open, and it takes turns. */
    ACTIVE,
    /** The agent finished it as passed, and its checks bore that out. */
    PASSED,
    /** The agent finished it as failed, or it could not be started or cleaned up. */
    FAILED,
    /** It ended without a verdict: on request, after idling, or because its process was lost. */
    ABORTED;

    static SessionStatus of(Json name) {
        return valueOf(name.asString().toUpperCase(Locale.ROOT));
    }
}

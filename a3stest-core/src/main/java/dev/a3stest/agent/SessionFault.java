package dev.a3stest.agent;

import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import dev.a3stest.internal.Kinds;
import dev.a3stest.internal.acl.Wording;
import java.nio.charset.StandardCharsets;

/** Why a session refuses a request. Each is the code {@code test.session.<name>}. */
enum SessionFault {
    ID_INVALID,
    GOAL_INVALID,
    CRITERIA_INVALID,
    SUMMARY_INVALID,
    CONFIG_INVALID,
    ALREADY_EXISTS,
    NOT_FOUND,
    CLOSED,
    HELD_ELSEWHERE(Owner.RUN),
    STORE_INVALID(Owner.RUN),
    RUNNER_ACTION_DENIED,
    UPLOAD_DENIED,
    BATCH_INVALID,
    OBSERVATION_REQUIRED,
    STALE_OBSERVATION,
    CRITICAL_POINT_INVALID,
    CRITICAL_POINT_UNMET,
    EVIDENCE_REQUIRED;

    private final Owner owner;

    SessionFault() {
        this(Owner.SPEC);
    }

    SessionFault(Owner owner) {
        this.owner = owner;
    }

    A3sException refusal(String message) {
        return Failure.of("test.session." + Kinds.of(this), owner, message).exception();
    }

    void requireText(String what, String text, int maxBytes) {
        if (text.isBlank()) {
            throw refusal(what + " cannot be blank");
        } else if (text.getBytes(StandardCharsets.UTF_8).length > maxBytes) {
            throw refusal(what + " is longer than " + maxBytes + " bytes");
        }
    }

    void requireId(String what, String id) {
        if (!id.matches("[A-Za-z0-9_-]{1,48}")) {
            throw refusal(what + " is 1 to 48 letters, digits, dashes and underscores, not " + Wording.quote(id));
        }
    }
}

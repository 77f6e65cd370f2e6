package dev.a3stest.agent;

import java.util.List;

/** What a session is to achieve, in at most 64 KiB, and 1 to 64 criteria of at most 16 KiB that would show it. */
public record Goal(String instruction, List<String> successCriteria) {
    /** Refuses a blank text, and anything beyond those limits. */
    public Goal {
        SessionFault.GOAL_INVALID.requireText("The goal", instruction, 64 << 10);
        if (successCriteria.isEmpty() || successCriteria.size() > 64) {
            throw SessionFault.CRITERIA_INVALID.refusal(
                    "A session needs 1 to 64 success criteria, not " + successCriteria.size());
        }
        successCriteria.forEach(it -> SessionFault.CRITERIA_INVALID.requireText("A success criterion", it, 16 << 10));
        successCriteria = List.copyOf(successCriteria);
    }

    /** A goal with these criteria, of which there must be at least one. */
    public static Goal of(String instruction, String... successCriteria) {
        return new Goal(instruction, List.of(successCriteria));
    }
}

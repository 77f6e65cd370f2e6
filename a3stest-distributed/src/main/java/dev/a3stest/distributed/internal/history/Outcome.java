package dev.a3stest.distributed.internal.history;

import dev.a3stest.distributed.internal.format.Malformed;
import dev.a3stest.json.Json;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How a scenario ended. */
public enum Outcome {
    PASSED,
    TEST_FAILED,
    INFRASTRUCTURE_FAILED,
    TIMED_OUT,
    CANCELLED,
    INTERRUPTED;

    private static final Map<Json, Outcome> BY_JSON =
            Stream.of(values()).collect(Collectors.toUnmodifiableMap(Json::of, it -> it));

    static Outcome fromJson(Json json) {
        Outcome outcome = BY_JSON.get(json);
        if (outcome == null) {
            throw new Malformed("a scenario has no known outcome");
        }
        return outcome;
    }

    /** Whether it says something about the product. */
    public boolean isVerdict() {
        return this == PASSED || this == TEST_FAILED;
    }
}

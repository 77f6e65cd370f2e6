package dev.a3stest.distributed.internal.history;

import dev.a3stest.json.Json;
import java.util.Collections;
import java.util.List;

/** A scenario's latest outcomes, counted. An interruption counts as infrastructure. */
public record Flake(int observations, int passed, int testFailed, int infrastructureFailed, int timedOut, int cancelled)
        implements Json.Convertible {

    public static Flake of(List<Outcome> outcomes) {
        return new Flake(
                outcomes.size(),
                Collections.frequency(outcomes, Outcome.PASSED),
                Collections.frequency(outcomes, Outcome.TEST_FAILED),
                Collections.frequency(outcomes, Outcome.INFRASTRUCTURE_FAILED)
                        + Collections.frequency(outcomes, Outcome.INTERRUPTED),
                Collections.frequency(outcomes, Outcome.TIMED_OUT),
                Collections.frequency(outcomes, Outcome.CANCELLED));
    }

    public boolean flaky() {
        return passed > 0 && testFailed > 0;
    }

    @Override
    public Json toJson() {
        return Json.object()
                .with("observations", observations)
                .with("passed", passed)
                .with("test_failed", testFailed)
                .with("infrastructure_failed", infrastructureFailed)
                .with("timed_out", timedOut)
                .with("cancelled", cancelled)
                .with("flaky", flaky());
    }
}

package dev.a3stest.distributed.internal.history;

import dev.a3stest.json.Json;
import java.util.Collections;
import java.util.List;

/** A run's scenarios, each counted once. */
record Counts(
        int passed,
        int failed,
        int quarantinedFailed,
        int quarantinedPassed,
        int infrastructureFailed,
        int timedOut,
        int cancelled)
        implements Json.Convertible {

    static Counts of(List<ScenarioReport> scenarios) {
        List<Disposition> dispositions =
                scenarios.stream().map(ScenarioReport::disposition).toList();
        Flake required = Flake.of(scenarios.stream()
                .filter(it -> it.disposition() == Disposition.REQUIRED)
                .map(ScenarioReport::outcome)
                .toList());
        return new Counts(
                required.passed(),
                required.testFailed(),
                Collections.frequency(dispositions, Disposition.QUARANTINED_FAILURE),
                Collections.frequency(dispositions, Disposition.QUARANTINED_PASS),
                required.infrastructureFailed(),
                required.timedOut(),
                required.cancelled());
    }

    @Override
    public Json toJson() {
        return Json.object()
                .with("passed", passed)
                .with("failed", failed)
                .with("quarantined_failed", quarantinedFailed)
                .with("quarantined_passed", quarantinedPassed)
                .with("infrastructure_failed", infrastructureFailed)
                .with("timed_out", timedOut)
                .with("cancelled", cancelled);
    }
}

package dev.a3stest.distributed.internal.config;

import dev.a3stest.distributed.internal.plan.Pin;
import dev.a3stest.distributed.internal.plan.Quarantine;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/**
 * A config, less its cluster, with every default filled in.
 *
 * @param inputRoot absolute, like {@code historyRoot}
 * @param manifest the suite, from {@code inputRoot}, like the additional inputs
 * @param deadline how long the whole run may take
 * @param lease how long a silent worker keeps a scenario
 * @param workerWait how long a surface may have no eligible worker
 */
public record ConfigData(
        String id,
        Path inputRoot,
        Path historyRoot,
        String manifest,
        List<String> additionalInputs,
        int historyWindow,
        int historyMaxRuns,
        Duration historyMaxAge,
        Duration deadline,
        Duration lease,
        Duration workerWait,
        List<Pin> pins,
        List<Quarantine> quarantines) {
    public ConfigData {
        additionalInputs = List.copyOf(additionalInputs);
        pins = List.copyOf(pins);
        quarantines = List.copyOf(quarantines);
    }
}

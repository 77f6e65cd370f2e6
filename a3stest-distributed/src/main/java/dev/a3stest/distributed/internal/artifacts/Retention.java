package dev.a3stest.distributed.internal.artifacts;

import dev.a3stest.failure.Failure;
import dev.a3stest.json.Json;
import java.time.Duration;
import java.util.List;

/**
 * How long finished runs are kept. The oldest go first.
 *
 * @param runs how many keep their bytes, which also end at {@code bytes} and {@code age}
 * @param indexRuns how many stay in the index, which also ends at {@code indexAge}
 */
public record Retention(int runs, long bytes, Duration age, int indexRuns, Duration indexAge) {
    private static final Duration LONGEST = Duration.ofDays(36_500);

    public Retention {
        require(runs >= 1 && indexRuns >= 1 && bytes >= 1, "Retention keeps at least one run and one byte");
        for (Duration time : List.of(age, indexAge)) {
            require(
                    time.compareTo(Duration.ofSeconds(1)) >= 0 && time.compareTo(LONGEST) <= 0,
                    "Retention's ages are from 1 second to 100 years");
        }
        require(
                indexRuns >= runs && indexAge.compareTo(age) >= 0,
                "The index must be kept as long as the bytes, but it has " + indexRuns + " runs for "
                        + indexAge.toSeconds() + " s, and they have " + runs + " runs for " + age.toSeconds() + " s");
    }

    Json toJson() {
        return Json.object()
                .with("max_retained_jobs", runs)
                .with("max_retained_bytes", bytes)
                .with("max_retention_age_ms", age.toMillis())
                .with("max_indexed_jobs", indexRuns)
                .with("max_index_age_ms", indexAge.toMillis());
    }

    private static void require(boolean holds, String rule) {
        if (!holds) {
            throw Failure.spec("option_invalid", rule).exception();
        }
    }
}

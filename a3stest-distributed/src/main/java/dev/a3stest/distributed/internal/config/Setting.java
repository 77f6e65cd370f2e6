package dev.a3stest.distributed.internal.config;

import dev.a3stest.distributed.internal.format.Fields;
import dev.a3stest.internal.config.ConfigBlock;
import dev.a3stest.internal.provider.Schemas;
import dev.a3stest.json.Json;
import java.time.Duration;
import java.util.Locale;

/** The numbers of a config, each with its default and its range. The reader and the schema both come from here. */
public enum Setting {
    HISTORY_WINDOW(20, 1, 100),
    HISTORY_MAX_RUNS(100, 1, 200),
    HISTORY_MAX_AGE_MS(Duration.ofDays(90).toMillis(), 1000, Fields.LARGEST),
    JOB_TIMEOUT_MS(600_000, 1000, 86_400_000),
    LEASE_MS(10_000, 1000, 600_000),
    WORKER_WAIT_MS(15_000, 0, 86_400_000),
    POLL_INTERVAL_MS(250, 1, 86_400_000),
    HTTP_TIMEOUT_MS(30_000, 1, 86_400_000),
    /** Of a {@code worker} block. */
    MAX_PARALLEL_SCENARIOS(1, 1, 64);

    private final long usual;
    private final long least;
    private final long most;

    Setting(long usual, long least, long most) {
        this.usual = usual;
        this.least = least;
        this.most = most;
    }

    public String attribute() {
        return name().toLowerCase(Locale.ROOT);
    }

    public Json schema() {
        return Schemas.COUNT.with("minimum", least).with("maximum", most).with("default", usual);
    }

    int count(ConfigBlock block) {
        return (int) read(block);
    }

    Duration time(ConfigBlock block) {
        return Duration.ofMillis(read(block));
    }

    private long read(ConfigBlock block) {
        return block.integer(attribute(), least, most).orElse(usual);
    }
}

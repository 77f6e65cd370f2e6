package dev.a3stest.distributed.internal.artifacts;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SweeperTest {
    private static final Duration DAY = Duration.ofDays(1);
    private static final Duration YEAR = Duration.ofDays(365);

    private final Instant now = Instant.ofEpochMilli(System.currentTimeMillis());
    private final List<String> notices = new ArrayList<>();

    @TempDir
    Path folder;

    private Runs runs;

    @BeforeEach
    void openStore() {
        runs = new Runs(folder);
    }

    @Test
    void theOldestGoFirstByEachLimit() {
        IntStream.rangeClosed(1, 5).forEach(days -> runs.add("r" + days, "passed", now.minus(Duration.ofDays(days))));

        assertThat(sweep(new Retention(4, 999, YEAR, 9, YEAR), now)).isEqualTo("r1 r2 r3 r4 (r5)");
        assertThat(sweep(new Retention(4, 18, YEAR, 9, YEAR), now)).isEqualTo("r1 r2 r3 (r4) (r5)");
        assertThat(sweep(new Retention(4, 999, DAY.multipliedBy(2), 4, YEAR), now))
                .isEqualTo("r1 r2 (r3) (r4)");
        assertThat(sweep(new Retention(4, 999, DAY, 9, DAY), now)).isEqualTo("r1");
        assertThat(runs.store.runIds()).containsExactly("r1");
        assertThat(notices).isEmpty();
    }

    @Test
    void aRunThatWasNeverIndexedStaysWhileItMayBeGoing() {
        runs.store.blobsOf("going").put(Runs.REPORT);
        Retention brief = new Retention(1, 1, Duration.ofSeconds(1), 1, DAY);

        sweep(brief, now.plus(Duration.ofHours(47)));
        sweep(Runs.USUAL, now.plus(Duration.ofDays(6)));
        assertThat(runs.store.runIds()).containsExactly("going");

        sweep(brief, now.plus(Duration.ofHours(49)));
        assertThat(runs.store.runIds()).isEmpty();
    }

    @Test
    void whatItCannotReadOrDidNotWriteIsLeftAlone() throws IOException {
        runs.add("newer", "passed", now);
        Files.writeString(folder.resolve("index/newer.json"), "{\"format\":\"a3stest.artifact-index/2\"}");
        Path foreign = Files.createFile(
                Files.createDirectory(folder.resolve("runs/local")).resolve("report.html"));

        sweep(Runs.USUAL, now.plus(YEAR));

        assertThat(runs.store.itemsOf("newer")).hasSize(2);
        assertThat(foreign).exists();
        assertThat(notices).singleElement().asString().contains("index/newer.json");
    }

    /** The index afterwards, with pruned runs in brackets. */
    private String sweep(Retention retention, Instant at) {
        new Sweeper(runs.store, runs.index, retention, notices::add).sweep(at);
        List<Entry> entries = runs.index.list().entries();
        assertThat(entries)
                .allMatch(it -> it.retained() != runs.store.itemsOf(it.runId()).isEmpty());
        return entries.stream()
                .map(it -> it.retained() ? it.runId() : "(" + it.runId() + ")")
                .collect(Collectors.joining(" "));
    }
}

package dev.a3stest.distributed;

import static dev.a3stest.distributed.PaperRuns.TIMEOUT;
import static dev.a3stest.distributed.PaperRuns.ended;
import static dev.a3stest.distributed.PaperRuns.failed;
import static dev.a3stest.distributed.PaperRuns.passed;
import static dev.a3stest.distributed.PaperRuns.suite;
import static dev.a3stest.testing.Failures.failureOf;
import static dev.a3stest.testing.TestFiles.write;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.distributed.internal.analysis.Analysis;
import dev.a3stest.distributed.internal.analysis.Attempted;
import dev.a3stest.distributed.internal.history.History;
import dev.a3stest.distributed.internal.history.Outcome;
import dev.a3stest.distributed.internal.history.ReportData;
import dev.a3stest.json.Json;
import dev.a3stest.testing.Processes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HistoryTest {
    @TempDir
    Path folder;

    @Test
    void runsArePrunedByCountAndByAgeWithTheirReports() throws IOException {
        PaperRuns runs = new PaperRuns(folder, "history_max_runs = 3\nhistory_max_age_ms = 100000");
        IntStream.range(0, 5).forEach(it -> runs.run(passed("a", 5)));
        assertThat(names(runs, "runs"))
                .containsExactly("run-3.json", "run-4.json", "run-5.json")
                .isEqualTo(names(runs, "reports"));

        runs.now = runs.now.plusSeconds(100);
        assertThat(runs.estimate("a")).isEqualTo(TIMEOUT.toMillis());
        assertThat(names(runs, "runs")).hasSize(3);
        assertThat(runs.run(passed("a", 5)).baselineRunId()).isEmpty();
        assertThat(names(runs, "runs")).containsExactly("run-6.json").isEqualTo(names(runs, "reports"));
    }

    @Test
    void theRunJustSavedStaysThoughTheClockWentBack() {
        PaperRuns runs = new PaperRuns(folder, "history_max_runs = 1");
        runs.run(passed("a", 5));
        runs.now = runs.now.minusSeconds(3600);

        assertThat(runs.run(passed("a", 5)).reportPath()).exists();
    }

    @Test
    void aRunThatIsSavedAgainIsNotComparedWithItselfOrWithLaterRuns() throws IOException {
        PaperRuns runs = new PaperRuns(folder, "");
        runs.run(passed("a", 5));
        Json first = runs.run(failed("a", 5)).toJson();
        runs.run(failed("a", 5));

        assertThat(runs.runAs("run-2", failed("a", 5)).toJson().get("scenarios"))
                .isEqualTo(first.get("scenarios"));
        assertThat(names(runs, "runs")).hasSize(3);
    }

    @Test
    void aFileThatCannotBeReadIsSkippedWithANoticeAndKept() throws IOException {
        PaperRuns runs = new PaperRuns(folder, "history_max_runs = 1");
        runs.run(passed("a", 5));
        String good = Files.readString(runs.stored("runs/run-1.json"));
        Map<String, String> damaged = Map.of(
                "empty", "",
                "torn", good.substring(0, good.length() / 2),
                "deep", "[".repeat(5000),
                "list", "[]",
                "newer", good.replace("history/1", "history/2"),
                "outcome", good.replace("passed", "fine"),
                "negative", good.replace("\"duration_ms\":5", "\"duration_ms\":-5"),
                "endless", good.replace("\"duration_ms\":5", "\"duration_ms\":1e999"));
        damaged.forEach((name, text) -> write(runs.stored("runs/" + name + ".json"), text.replace("run-1", name)));
        write(runs.stored("runs/copy.json"), good);
        Files.createDirectory(runs.stored("runs/folder.json"));
        Path draft = write(runs.stored("runs/.writing-1"), "{");

        assertThat(runs.run(failed("a", 5)).baselineRunId()).contains("run-1");
        assertThat(runs.notices)
                .hasSize(damaged.size() + 2)
                .contains("Skipped the history file " + runs.stored("runs/newer.json") + ": its format is"
                        + " \"a3s.test.distributed-history/2\", and this version reads a3s.test.distributed-history/1."
                        + " It stays until you delete it");
        assertThat(names(runs, "runs")).hasSize(damaged.size() + 3).doesNotContain("run-1.json");
        assertThat(draft).doesNotExist();
    }

    @Test
    void planningWritesNothing() {
        PaperRuns runs = new PaperRuns(folder, "");
        runs.plan(suite("a"));

        assertThat(folder.resolve(".a3s-test")).doesNotExist();
    }

    @Test
    void aCancelledThreadStillSavesItsReport() throws IOException {
        PaperRuns runs = new PaperRuns(folder, "");
        List<Attempted> results = List.of(ended("a", Outcome.CANCELLED, 0));
        try (History history = History.lock(runs.config, runs.now)) {
            ReportData report = Analysis.of(
                    runs.config, runs.plan(suite("a")), history, runs.runResult("r", results), results, List.of());
            Thread.currentThread().interrupt();
            history.save(report);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }

        assertThat(names(runs, "reports")).containsExactly("r.json");
    }

    @Test
    void aRunIdCannotNameAFileElsewhere() {
        PaperRuns runs = new PaperRuns(folder, "");

        assertThat(failureOf(() -> runs.runAs("../up", passed("a", 5))).code())
                .isEqualTo("test.spec.identifier_invalid");
    }

    @Test
    void aSecondRunIsRefusedUntilTheFirstIsKilled() throws IOException {
        PaperRuns runs = new PaperRuns(folder, "");
        Process holder = new ProcessBuilder(
                        Processes.java(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Holder.class.getName(),
                        folder.resolve("run.acl").toString())
                .start();
        try {
            assertThat(holder.getInputStream().read()).isEqualTo('!');
            assertThat(failureOf(() -> runs.run(passed("a", 5))).code()).isEqualTo("test.distributed.history_locked");
            assertThat(runs.plan(suite("a")).scenarios()).hasSize(1);
        } finally {
            holder.destroyForcibly().onExit().join();
        }

        assertThat(runs.run(passed("a", 5)).exitCode()).isZero();
    }

    private static List<String> names(PaperRuns runs, String folder) throws IOException {
        try (Stream<Path> files = Files.list(runs.stored(folder))) {
            return files.map(it -> String.valueOf(it.getFileName())).sorted().toList();
        }
    }

    /** Holds a config's history until its input ends. */
    static final class Holder {
        private Holder() {}

        public static void main(String[] args) throws IOException {
            try (History history =
                    History.lock(DistributedConfig.load(Path.of(args[0])).data(), Instant.now())) {
                System.out.println("!" + history.notices());
                System.in.readAllBytes();
            }
        }
    }
}

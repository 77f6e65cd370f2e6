package dev.a3stest.distributed.internal.history;

import static java.util.Objects.requireNonNull;

import dev.a3stest.distributed.internal.config.ConfigData;
import dev.a3stest.distributed.internal.format.Malformed;
import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import dev.a3stest.internal.artifact.Disk;
import dev.a3stest.internal.artifact.ProcessLock;
import dev.a3stest.json.Json;
import dev.a3stest.result.RunResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The retained runs of one config. Files are read one at a time, and only 32 bytes of each scenario stay in memory. */
public final class History implements AutoCloseable {
    public static final String PROTOCOL = "a3s.test.distributed-history/1";

    private final ConfigData config;
    private final Instant now;
    private final HistoryFiles files;
    private final TreeSet<RunRecord> retained = new TreeSet<>(RunRecord.NEWEST_FIRST);
    /** Runs that were read whole, and are too old or too many. The next save deletes them. */
    private final Set<String> surplus = new TreeSet<>();

    private final List<String> notices = new ArrayList<>();
    private @Nullable ProcessLock lock;

    private History(ConfigData config, Instant now) {
        this.config = config;
        this.now = now;
        this.files = new HistoryFiles(config.historyRoot());
    }

    /** Reads the history as it is, without a lock. It writes nothing, and cannot {@link #save}. */
    public static History read(ConfigData config, Instant now) {
        History history = new History(config, now);
        history.load();
        return history;
    }

    /** Reads the history, and keeps every other run out until it is closed or this process ends. */
    public static History lock(ConfigData config, Instant now) {
        History history = new History(config, now);
        history.lock = acquire(config.historyRoot());
        try {
            history.files.prepare();
            history.load();
            return history;
        } catch (RuntimeException | Error e) {
            history.close();
            throw e;
        }
    }

    /** What the user should hear of: files that were skipped, and after a save, any that could not be pruned. */
    public List<String> notices() {
        return List.copyOf(notices);
    }

    /** What every retained run tells about these scenarios. */
    public Past past(String suiteDigest, Collection<String> scenarioIds) {
        return new Past(List.copyOf(retained), suiteDigest, scenarioIds);
    }

    /** The same from the runs before this one, which may itself have been saved already, and then resumed. */
    public Past before(RunResult run, String suiteDigest, Collection<String> scenarioIds) {
        Instant end = retained.stream()
                .filter(it -> it.runId().equals(run.runId()))
                .findFirst()
                .map(RunRecord::finished)
                .orElse(ReportData.endOf(run));
        List<RunRecord> earlier = retained.stream()
                .filter(it -> !it.runId().equals(run.runId()) && !it.finished().isAfter(end))
                .toList();
        return new Past(earlier, suiteDigest, scenarioIds);
    }

    /** Where {@link #save} puts a run's report. */
    public Path reportOf(String runId) {
        return files.reportOf(runId);
    }

    /**
     * Stores the run, in place of any with its id, and prunes the others.
     *
     * @return the report's file
     */
    public Path save(ReportData report) {
        if (lock == null) {
            throw new IllegalStateException("Only a locked history can be saved to");
        }
        Json json = report.toJson();
        Path file = files.write(report.runId(), json);
        retained.removeIf(it -> it.runId().equals(report.runId()));
        surplus.remove(report.runId());
        // Room is made first, so that the run that was just saved stays, whatever the clocks said.
        keepNewest(config.historyMaxRuns() - 1);
        retained.add(RunRecord.fromJson(json.get("history_record")));
        prune();
        return file;
    }

    @Override
    public void close() {
        ProcessLock held = lock;
        lock = null;
        if (held != null) {
            held.close();
        }
    }

    private static ProcessLock acquire(Path root) {
        Path file;
        try {
            file = Files.createDirectories(root).toRealPath().resolve(".lock");
        } catch (IOException e) {
            throw Disk.unwritable(root, e);
        }
        return ProcessLock.tryAcquire(file)
                .orElseThrow(() -> Failure.of(
                                "test.distributed.history_locked",
                                Owner.RUN,
                                "Another run is using the history in " + root
                                        + ". Wait for it to end, or give this config another history_root")
                        .exception());
    }

    private void load() {
        try {
            files.runFiles().forEach(this::load);
        } catch (IOException e) {
            notices.add("The history in " + config.historyRoot() + " cannot be read: " + Disk.reason(e));
        }
    }

    private void load(Path file) {
        try {
            RunRecord run = files.read(file);
            if (run.finished().isBefore(now.minus(config.historyMaxAge()))) {
                surplus.add(run.runId());
            } else {
                retained.add(run);
                keepNewest(config.historyMaxRuns());
            }
        } catch (NoSuchFileException ignored) {
            // A run pruned it while this reader, which holds no lock, was on its way.
        } catch (IOException e) {
            skip(file, Disk.reason(e));
        } catch (Malformed e) {
            skip(file, String.valueOf(e.getMessage()));
        }
    }

    private void skip(Path file, String reason) {
        notices.add("Skipped the history file " + file + ": " + reason + ". It stays until you delete it");
    }

    private void keepNewest(int count) {
        while (retained.size() > count) {
            surplus.add(requireNonNull(retained.pollLast()).runId());
        }
    }

    private void prune() {
        for (String runId : surplus) {
            try {
                files.delete(runId);
            } catch (IOException e) {
                notices.add("Cannot prune the run " + runId + " from " + config.historyRoot() + ": " + Disk.reason(e));
            }
        }
        surplus.clear();
    }
}

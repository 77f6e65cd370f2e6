package dev.a3stest.cli.internal.distributed;

import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import dev.a3stest.internal.artifact.Disk;
import dev.a3stest.internal.artifact.ProcessLock;
import dev.a3stest.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The private folder of a local cluster, under the history root. It outlasts a command whose run has begun and is not
 * reported, so that the run can be resumed.
 */
final class LocalFolder implements AutoCloseable {
    private static final String PREFIX = "local-";
    private static final String RUN_ID = "run-id";
    private static final String LOCK = "in-use.lock";
    private static final Duration KEPT = Duration.ofDays(7);
    private static final Duration TIME_TO_LOCK = Duration.ofMinutes(1);

    private final Path path;
    private final ProcessLock lock;
    private boolean resumable;

    private LocalFolder(Path path, ProcessLock lock, boolean resumable) {
        this.path = path;
        this.lock = lock;
        this.resumable = resumable;
    }

    static LocalFolder create(Path historyRoot) {
        try {
            Path root = Files.createDirectories(historyRoot).toRealPath();
            foldersIn(root).forEach(LocalFolder::deleteIfForgotten);
            Path path = Files.createTempDirectory(root, PREFIX);
            return new LocalFolder(
                    path, ProcessLock.tryAcquire(path.resolve(LOCK)).orElseThrow(), false);
        } catch (IOException e) {
            throw Disk.unwritable(historyRoot, e);
        }
    }

    static LocalFolder of(Path historyRoot, String runId) {
        Map<String, Path> kept = new TreeMap<>();
        foldersIn(historyRoot).forEach(folder -> runIdIn(folder).ifPresent(id -> kept.put(id, folder)));
        Path path = kept.get(runId);
        if (path == null) {
            String message = "No run " + Json.of(runId) + " on local workers is waiting in " + historyRoot
                    + (kept.isEmpty() ? "" : ". These are: " + String.join(", ", kept.keySet()))
                    + ". A run that has ended has its report there, and cannot be resumed";
            throw Failure.of("test.distributed.run_not_found", Owner.SPEC, message)
                    .exception();
        }
        ProcessLock lock = ProcessLock.tryAcquire(path.resolve(LOCK))
                .orElseThrow(() -> Failure.of(
                                "test.distributed.history_locked",
                                Owner.RUN,
                                "Another command is still following the run " + runId + ". Let it finish")
                        .exception());
        return new LocalFolder(path, lock, true);
    }

    Path path() {
        return path;
    }

    void runStarted(String runId) {
        Disk.write(path.resolve(RUN_ID), runId);
        resumable = true;
    }

    void runReported() {
        resumable = false;
    }

    @Override
    public void close() {
        lock.close();
        if (!resumable) {
            Disk.deleteTree(path);
        }
    }

    private static List<Path> foldersIn(Path historyRoot) {
        try (Stream<Path> entries = Files.list(historyRoot.toRealPath())) {
            return entries.filter(it -> it.getFileName().toString().matches(PREFIX + "[0-9]+")
                            && Files.isRegularFile(it.resolve(LOCK))
                            && !Files.isSymbolicLink(it))
                    .toList();
        } catch (IOException noHistoryYet) {
            return List.of();
        }
    }

    private static Optional<String> runIdIn(Path folder) {
        try {
            return Optional.of(Files.readString(folder.resolve(RUN_ID)));
        } catch (IOException neverBegan) {
            return Optional.empty();
        }
    }

    private static void deleteIfForgotten(Path folder) {
        Instant made = Instant.ofEpochMilli(folder.resolve(LOCK).toFile().lastModified());
        if (made.plus(runIdIn(folder).isPresent() ? KEPT : TIME_TO_LOCK).isBefore(Instant.now())) {
            ProcessLock.tryAcquire(folder.resolve(LOCK))
                    .ifPresent(lock -> new LocalFolder(folder, lock, false).close());
        }
    }
}

package dev.a3stest.internal.artifact;

import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Settings;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;

/** The folder of one run, such as {@code .a3s-test/runs/a3s-test-4711-1}, which no other run ever shares. */
public record RunFolder(String id, Path path) {
    private static final AtomicInteger RUNS = new AtomicInteger();

    public static RunFolder create(SessionOptions options) {
        Path runs = runs(options);
        try {
            Files.createDirectories(runs);
            while (true) {
                String id = "a3s-test-" + ProcessHandle.current().pid() + "-" + RUNS.incrementAndGet();
                // Containers reuse process ids, so an earlier run may have had this one.
                if (claim(runs.resolve(id))) {
                    return new RunFolder(id, runs.resolve(id));
                }
            }
        } catch (IOException e) {
            throw Disk.unwritable(runs, e);
        }
    }

    /** The folder of a run that has its id from elsewhere. It is there already if the run is being picked up. */
    public static RunFolder named(SessionOptions options, String id) {
        Path folder = runs(options).resolve(id);
        try {
            Files.createDirectories(folder);
            return new RunFolder(id, folder);
        } catch (IOException e) {
            throw Disk.unwritable(folder, e);
        }
    }

    private static Path runs(SessionOptions options) {
        return options.get(Settings.RUNS_DIRECTORY)
                .orElse(Path.of(".a3s-test", "runs"))
                .toAbsolutePath();
    }

    private static boolean claim(Path folder) throws IOException {
        try {
            Files.createDirectory(folder);
            return true;
        } catch (FileAlreadyExistsException taken) {
            return false;
        }
    }
}

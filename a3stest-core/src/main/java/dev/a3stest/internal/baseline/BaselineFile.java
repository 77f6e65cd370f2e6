package dev.a3stest.internal.baseline;

import static java.util.Objects.requireNonNull;

import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.artifact.ArtifactPaths;
import dev.a3stest.internal.artifact.Disk;
import dev.a3stest.json.Json;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/** The place of one baseline, inside the folder of its suite or its session. */
public record BaselineFile(Path path) {
    private static final Path DEFAULT_FOLDER = Path.of("src", "test", "baselines");

    public static BaselineFile named(String name, SessionOptions options) {
        problem(name).ifPresent(problem -> {
            throw refusal(name, problem);
        });
        Path folder = options.get(Settings.BASELINES_DIRECTORY).orElse(DEFAULT_FOLDER);
        return new BaselineFile(ArtifactPaths.inside(folder, name, problem -> refusal(name, problem)));
    }

    /** Why a baseline cannot have this name, as the end of a sentence; empty if it can. */
    public static Optional<String> problem(String name) {
        // An update replaces the file, which must never be the suite or anything else that lies beside it.
        boolean png = name.toLowerCase(Locale.ROOT).endsWith(".png");
        return ArtifactPaths.problem(name).or(() -> png ? Optional.empty() : Optional.of("must end in .png"));
    }

    /** The options with the baselines beside a suite's source, if that is a file. */
    public static SessionOptions besideSuite(String source, SessionOptions options) {
        try {
            Path file = Path.of(source).toAbsolutePath();
            return Files.isRegularFile(file)
                    ? options.with(Settings.BASELINES_DIRECTORY, requireNonNull(file.getParent()))
                    : options;
        } catch (InvalidPathException notAFile) {
            return options;
        }
    }

    public boolean exists() {
        return !Files.notExists(path);
    }

    public Picture read() {
        try {
            return Png.decode(Disk.read(path, Png.MAX_BYTES));
        } catch (IllegalArgumentException e) {
            throw invalid(String.valueOf(e.getMessage()));
        } catch (IOException e) {
            throw invalid("cannot be read: " + Disk.reason(e));
        }
    }

    public void write(Picture picture) {
        try {
            Files.createDirectories(requireNonNull(path.getParent()));
        } catch (IOException e) {
            throw Disk.unwritable(path, e);
        }
        Disk.write(path, Png.encode(picture));
    }

    private A3sException invalid(String problem) {
        return Failure.spec(
                        "baseline_invalid",
                        "The baseline " + path + " " + problem + ". Restore it, or replace it with --update-baselines")
                .exception();
    }

    private static A3sException refusal(String name, String problem) {
        return Failure.spec("baseline_path_invalid", "The baseline path " + Json.of(name) + " " + problem)
                .exception();
    }
}

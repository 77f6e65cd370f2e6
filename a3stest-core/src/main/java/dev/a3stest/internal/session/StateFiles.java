package dev.a3stest.internal.session;

import static java.util.Objects.requireNonNull;

import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.artifact.ArtifactPaths;
import dev.a3stest.internal.artifact.Disk;
import dev.a3stest.internal.codec.JsonParser;
import dev.a3stest.internal.codec.StoredFormat;
import dev.a3stest.json.Json;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Settings;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.function.Function;

/** The files of saved logins. No message quotes one, not even through a cause, since it holds credentials. */
final class StateFiles {
    private static final StoredFormat FORMAT = StoredFormat.named("format", "a3stest.state/1");
    private static final int MAX_BYTES = 64 << 20;

    private final Path folder;
    private final boolean confined;

    StateFiles(SessionOptions options) {
        confined = Confinement.of(options).isPresent();
        folder = options.get(Settings.STATE_DIRECTORY)
                .orElse(Path.of(".a3s-test", "state"))
                .toAbsolutePath()
                .normalize();
    }

    void save(String name, Json state) {
        Path file = locate(name);
        Json content = FORMAT.begin().with("state", state);
        try {
            makeFolder(requireNonNull(file.getParent()));
        } catch (IOException e) {
            throw Disk.unwritable(file, e);
        }
        Disk.write(file, content.pretty().getBytes(StandardCharsets.UTF_8), Disk.permissions(file, "rw-------"));
    }

    <T> T load(String name, Function<Json, T> reader) {
        Path file = locate(name);
        try {

            Json content = JsonParser.parse(Disk.readText(file, MAX_BYTES));
            if (!FORMAT.admits(content, "The saved state " + file)) {
                throw invalid(
                        file,
                        "was not saved by a3stest: its format is not "
                                + FORMAT.value().asString());
            }
            return reader.apply(content.get("state"));
        } catch (NoSuchFileException e) {
            throw Failure.spec(
                            "state_missing",
                            "There is no saved state " + file + ". Log in and save it first, with a storage_state step"
                                    + (confined
                                            ? " of the same scenario: on a worker, scenarios share no saved logins"
                                            : " or Session.saveStorageState"))
                    .exception();
        } catch (IllegalArgumentException | IllegalStateException | CharacterCodingException e) {
            throw invalid(file, "is damaged. Log in and save it again");
        } catch (IOException e) {
            throw invalid(file, "cannot be read: " + Disk.reason(e));
        }
    }

    /** A folder that is already there may hold other things, so it is left as it is. */
    private void makeFolder(Path path) throws IOException {
        if (Files.isDirectory(path)) {
            return;
        }
        Path parent = requireNonNull(path.getParent());
        if (path.equals(folder)) {
            Files.createDirectories(parent);
        } else {
            makeFolder(parent);
        }
        try {
            Files.createDirectory(path, Disk.permissions(path, "rwx------"));
            Disk.write(path.resolve(".gitignore"), "*\n");
        } catch (FileAlreadyExistsException e) {
            // A parallel session may have been first.
            if (!Files.isDirectory(path)) {
                throw e;
            }
        }
    }

    private Path locate(String name) {
        return ArtifactPaths.inside(
                folder,
                name,
                problem -> Failure.spec("state_path_invalid", "The state path " + Json.of(name) + " " + problem)
                        .exception());
    }

    private static A3sException invalid(Path file, String problem) {
        return Failure.spec("state_invalid", "The saved state " + file + " " + problem)
                .exception();
    }
}

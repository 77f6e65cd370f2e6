package dev.a3stest.agent;

import static java.util.Objects.requireNonNull;

import dev.a3stest.failure.A3sException;
import dev.a3stest.internal.acl.Wording;
import dev.a3stest.internal.artifact.ArtifactPaths;
import dev.a3stest.internal.artifact.Disk;
import dev.a3stest.internal.artifact.Journal;
import dev.a3stest.internal.codec.JsonParser;
import dev.a3stest.json.Json;
import dev.a3stest.repair.internal.Ledger;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where one session's files are. No path to them passes through a link. */
final class SessionFolder {
    private static final String STORE = ".a3s-test/agent-sessions";
    private static final String LEDGER = "repairs.jsonl";
    private static final int MAX_STATE_BYTES = 16 << 20;

    final Path workspace;
    final String id;
    private @Nullable Path predecessor;

    SessionFolder(Path workspace, String id) {
        SessionFault.ID_INVALID.requireId("A session id", id);
        this.workspace = workspace;
        this.id = id;
    }

    static List<String> ids(Path workspace) {
        try (Stream<Path> folders = Files.list(workspace.resolve(STORE))) {
            return folders.map(it -> String.valueOf(it.getFileName())).sorted().toList();
        } catch (NoSuchFileException none) {
            return List.of();
        } catch (IOException e) {
            throw SessionFault.STORE_INVALID.refusal("Cannot list " + workspace.resolve(STORE) + ": " + Disk.reason(e));
        }
    }

    Path path() {
        return workspace.resolve(STORE).resolve(id);
    }

    Path file(String name) {
        String path = STORE + "/" + id + "/" + name;
        return ArtifactPaths.inside(
                workspace, path, problem -> SessionFault.STORE_INVALID.refusal(path + " " + problem));
    }

    Path stateFile() {
        return file("session.json");
    }

    Path reportFile() {
        return file("report.json");
    }

    Journal journal() {
        return new Journal(file("events.jsonl"));
    }

    /** Only for the holder of the session's lock. */
    Ledger openLedger() {
        return Ledger.open(workspace, id, path(), InstantSource.system());
    }

    /** The same for a session that takes findings, whose pictures go among its artifacts. */
    Ledger openLedger(Path artifacts) {
        return Ledger.open(workspace, id, path(), artifacts, InstantSource.system());
    }

    Ledger readLedger() {
        return Ledger.read(workspace, id, path(), InstantSource.system());
    }

    boolean exists() {
        return Files.exists(stateFile());
    }

    /** Claims the id, by making a folder that only its owner can enter: the log holds whatever the surface showed. */
    void create() {
        Path folder = requireNonNull(stateFile().getParent());
        try {
            Files.createDirectories(requireNonNull(folder.getParent()));
            Files.createDirectory(folder, Disk.permissions(folder, "rwx------"));
        } catch (IOException e) {
            if (Files.isDirectory(folder)) {
                throw SessionFault.ALREADY_EXISTS.refusal("There is a session " + id + " already. Choose another id");
            }
            delete();
            throw Disk.unwritable(folder, e);
        }
        try {
            if (predecessor != null) {
                moveFindings(predecessor, folder);
            }
        } catch (A3sException e) {
            delete();
            throw e;
        }
    }

    /** Moves an ended session out of the way of a new one with its id, which takes over its findings. */
    void setAside() {
        Path place = IntStream.iterate(1, n -> n + 1)
                .mapToObj(n -> path().resolveSibling(id + "~" + n))
                .filter(Files::notExists)
                .findFirst()
                .orElseThrow();
        move(path(), place);
        predecessor = place;
    }

    boolean hasLedger() {
        return Files.exists(file(LEDGER));
    }

    /** Removes a session that never started. One that was set aside for it comes back whole. */
    void delete() {
        if (predecessor != null) {
            moveFindings(path(), predecessor);
        }
        if (Files.exists(path())) {
            Disk.deleteTree(path());
        }
        if (predecessor != null) {
            move(predecessor, path());
        }
    }

    Json.Obj state() {
        Path file = stateFile();
        if (!Files.isRegularFile(file)) {
            throw SessionFault.NOT_FOUND.refusal(
                    "There is no session " + id + " in " + workspace + Wording.suggestion(id, ids(workspace)));
        }
        try {

            return SessionState.validated(JsonParser.parse(Disk.readText(file, MAX_STATE_BYTES)), id);
        } catch (IOException e) {
            throw unreadable(file, Disk.reason(e));
        } catch (IllegalArgumentException | IllegalStateException e) {
            throw unreadable(file, String.valueOf(e.getMessage()));
        }
    }

    List<Json.Obj> events() {
        try {
            return journal().read();
        } catch (IllegalArgumentException e) {
            throw unreadable(journal().file(), String.valueOf(e.getMessage()));
        }
    }

    /** The ledger names its pictures by path, so they go where it goes. */
    private static void moveFindings(Path from, Path to) {
        Stream.of(LEDGER, "artifacts/repairs")
                .filter(name -> Files.exists(from.resolve(name)))
                .forEach(name -> move(from.resolve(name), to.resolve(name)));
    }

    private static void move(Path from, Path to) {
        try {
            Files.createDirectories(requireNonNull(to.getParent()));
            Files.move(from, to);
        } catch (IOException e) {
            throw Disk.unwritable(to, e);
        }
    }

    private static A3sException unreadable(Path file, String reason) {
        return SessionFault.STORE_INVALID.refusal("Cannot read " + file + ": " + reason);
    }
}

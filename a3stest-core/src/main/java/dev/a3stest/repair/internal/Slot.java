package dev.a3stest.repair.internal;

import static java.util.Objects.requireNonNull;

import dev.a3stest.failure.A3sException;
import dev.a3stest.internal.artifact.ArtifactPaths;
import dev.a3stest.internal.artifact.Disk;
import dev.a3stest.internal.artifact.ProcessLock;
import dev.a3stest.internal.codec.JsonParser;
import dev.a3stest.internal.codec.StoredFormat;
import dev.a3stest.internal.context.Flaw;
import dev.a3stest.internal.context.Shape;
import dev.a3stest.json.Json;
import dev.a3stest.spi.Deadline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;

/**
 * The right to edit a workspace, which one finding has at a time, whichever process holds its session. It is written
 * before the ledger says that a finding is active, and removed after the ledger says that it is not: so a crash between the
 * two can leave it taken, until the session's ledger is next opened, but never shared.
 */
final class Slot {
    private static final String FILE = ".a3s-test/repair-workspace.json";
    private static final String LOCK = ".a3s-test/repair-workspace.lock";
    private static final StoredFormat FORMAT = StoredFormat.SCHEMA_VERSION_1;
    private static final int MOST_BYTES = 64 << 10;
    private static final Duration PATIENCE = Duration.ofSeconds(10);
    private static final Duration PAUSE = Duration.ofMillis(2);
    private static final Shape SHAPE = Shape.object(FORMAT.field(), Shape.ANY)
            .with("session finding_id attempt_id", Admission.ID)
            .with("phase", Shape.word("claimed repairing verifying"))
            .with("lease_expires_at_ms", Shape.NUMBER)
            .with("ledger", Shape.text(1, 4_096));

    private final Path workspace;
    private final String session;
    private final String ledger;
    private final InstantSource clock;

    Slot(Path workspace, String session, Path ledger, InstantSource clock) {
        this.workspace = workspace;
        this.session = session;
        this.ledger =
                workspace.toAbsolutePath().relativize(ledger.toAbsolutePath()).toString();
        this.clock = clock;
    }

    /** Takes or keeps the slot for an event that leaves a finding active, and stores the event while nobody can take it. */
    void hold(Json event, Runnable store) {
        locked(() -> {
            Optional<Json> before = read();
            before.filter(this::bars).ifPresent(holder -> {
                throw busy(holder);
            });
            write(FORMAT.begin()
                    .with("session", session)
                    .with("finding_id", event.get("finding_id"))
                    .with("attempt_id", event.get("attempt_id"))
                    .with("phase", event.get("status"))
                    .with("lease_expires_at_ms", event.get("lease_expires_at_ms"))
                    .with("ledger", ledger));
            try {
                store.run();
            } catch (A3sException e) {
                before.ifPresentOrElse(this::write, this::delete);
                throw e;
            }
        });
    }

    /** Frees it if it is this session's. False if that could not be done, and is to be tried again. */
    boolean release() {
        try {
            // Only this session makes the slot its own, so the first look needs no lock.
            if (read().filter(this::isOurs).isPresent()) {
                locked(() -> read().filter(this::isOurs).ifPresent(ours -> delete()));
            }
            return true;
        } catch (A3sException e) {
            return false;
        }
    }

    private boolean isOurs(Json holder) {
        return holder.get("session").asString().equals(session);
    }

    private boolean bars(Json holder) {
        // After a claim nothing has been edited yet; later, half an edit may lie in the workspace.
        boolean abandoned = holder.get("phase").equals(Json.of("claimed")) && hasExpired(holder);
        return !isOurs(holder)
                && !abandoned
                && workspace.resolve(holder.get("ledger").asString()).toFile().exists();
    }

    private boolean hasExpired(Json holder) {
        return holder.get("lease_expires_at_ms").asDouble() <= clock.millis();
    }

    private A3sException busy(Json holder) {
        String other = holder.get("session").asString();
        return RepairFault.WORKSPACE_BUSY.refusal("The finding "
                + holder.get("finding_id").asString() + " of the session "
                + other + " is " + holder.get("phase").asString() + ", and a workspace has one repair at a time. "
                + (hasExpired(holder)
                        ? "Its lease has run out: watch or abort that session"
                        : "Try again when it is done"));
    }

    private Optional<Json> read() {
        Path file = file(FILE);
        try {

            Json holder = JsonParser.parse(Disk.readText(file, MOST_BYTES));
            Flaw.unless(FORMAT.admits(holder, "The repair slot " + file), FORMAT.field(), "is not " + FORMAT.value());
            SHAPE.check(holder);
            var unused = Path.of(holder.get("ledger").asString());
            return Optional.of(holder);
        } catch (NoSuchFileException free) {
            return Optional.empty();
        } catch (IOException | Flaw | IllegalArgumentException e) {
            String why = e instanceof IOException io ? Disk.reason(io) : e.getMessage();
            throw RepairFault.WORKSPACE_INVALID.refusal(
                    "Cannot read " + file + ": " + why + ". If no repair is under way, delete it");
        }
    }

    private void write(Json holder) {
        Path file = file(FILE);
        try {
            Disk.write(file, holder.pretty() + "\n");
        } catch (A3sException e) {
            throw RepairFault.WORKSPACE_STORAGE_FAILED.refusal(e.failure().message());
        }
    }

    private void delete() {
        try {
            Files.deleteIfExists(file(FILE));
        } catch (IOException e) {
            throw RepairFault.WORKSPACE_STORAGE_FAILED.refusal("Cannot delete " + file(FILE) + ": " + Disk.reason(e));
        }
    }

    private void locked(Runnable work) {
        ProcessLock lock = acquire();
        try (lock) {
            work.run();
        }
    }

    private ProcessLock acquire() {
        Path file = file(LOCK);
        Deadline deadline = Deadline.after(PATIENCE);
        try {
            Path real = Files.createDirectories(requireNonNull(file.getParent()))
                    .toRealPath()
                    .resolve(file.getFileName());
            do {
                Optional<ProcessLock> lock = ProcessLock.tryAcquire(real);
                if (lock.isPresent()) {
                    return lock.get();
                }
                LockSupport.parkNanos(PAUSE.toNanos());
            } while (!deadline.isExpired());
        } catch (IOException e) {
            throw RepairFault.WORKSPACE_LOCK_FAILED.refusal("Cannot lock " + file + ": " + Disk.reason(e));
        } catch (A3sException e) {
            throw RepairFault.WORKSPACE_LOCK_FAILED.refusal(e.failure().message());
        }
        throw RepairFault.WORKSPACE_LOCK_FAILED.refusal(
                "Another process has held " + file + " for " + PATIENCE.toSeconds() + " s");
    }

    private Path file(String path) {
        return ArtifactPaths.inside(
                workspace, path, problem -> RepairFault.WORKSPACE_INVALID.refusal(path + " " + problem));
    }
}

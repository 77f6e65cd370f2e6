package dev.a3stest.internal.process;

import dev.a3stest.internal.artifact.Disk;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The JVM's one temporary folder. A lock in it lasts exactly as long as the JVM, so the next start can tell a folder
 * that was abandoned from one that is in use, even across containers.
 */
final class TempFolders {
    private static final String PREFIX = "a3stest-";
    private static final String LOCK = "in-use.lock";
    private static final AtomicInteger MADE = new AtomicInteger();

    private static @Nullable Claim claim;

    private TempFolders() {}

    static synchronized Path root() {
        if (claim == null) {
            Path parent = Path.of(System.getProperty("java.io.tmpdir")).toAbsolutePath();
            try {
                sweep(parent);
                Path root = Files.createTempDirectory(parent, PREFIX);
                // Locked under another name first, so that no sweep meets it unlocked.
                Path draft = root.resolve("locking");
                FileChannel file = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
                // Nobody else has it, and lock() would fail on a thread that has been cancelled.
                claim = new Claim(root, file.tryLock());
                Files.move(draft, root.resolve(LOCK));
            } catch (IOException e) {
                throw Disk.unwritable(parent, e);
            }
        }
        return claim.root();
    }

    static Path create() {
        Path folder = root().resolve(Integer.toString(MADE.incrementAndGet()));
        try {
            // Made private by its parent, and again by itself for programs that check, as D-Bus does.
            return Files.move(Files.createTempDirectory(root(), ""), folder);
        } catch (IOException e) {
            throw Disk.unwritable(folder, e);
        }
    }

    /** Deletes a folder with all that it holds, following no link. Returns whether it is gone. */
    static boolean delete(Path folder) {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.deleteIfExists(file);
            }
            return true;
        } catch (IOException | UncheckedIOException e) {
            return Files.notExists(folder);
        }
    }

    /** Deletes the folders of JVMs that ended without doing so. */
    static void sweep(Path parent) throws IOException {
        try (DirectoryStream<Path> folders = Files.newDirectoryStream(parent, PREFIX + "[0-9]*")) {
            for (Path folder : folders) {
                if (Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS) && isAbandoned(folder)) {
                    delete(folder);
                }
            }
        }
    }

    private static boolean isAbandoned(Path folder) {
        try (FileChannel lock =
                FileChannel.open(folder.resolve(LOCK), StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS)) {
            return lock.tryLock() != null;
        } catch (IOException | OverlappingFileLockException notOursOrInUse) {
            return false;
        }
    }

    /** The lock is held here so that it is never collected, and with that released. */
    private record Claim(Path root, FileLock lock) {}
}

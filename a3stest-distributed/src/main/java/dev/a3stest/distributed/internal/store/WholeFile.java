package dev.a3stest.distributed.internal.store;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;

/** Writes a stream to a file in one move, so that a reader never meets half of it. */
final class WholeFile {
    private WholeFile() {}

    static void write(InputStream contents, Path file) throws IOException {
        Path folder = requireNonNull(file.toAbsolutePath().getParent());
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        // Not a temporary file of Java's, which only its owner could read.
        Path draft = folder.resolve(".writing-" + UUID.randomUUID());
        try {
            Files.copy(contents, draft);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}

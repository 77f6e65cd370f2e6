package dev.a3stest.testing;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Sets up the files that a test needs. */
public final class TestFiles {
    private TestFiles() {}

    /** Writes a file, making its folders, and gives it. */
    public static Path write(Path file, String text) {
        try {
            Files.createDirectories(requireNonNull(file.getParent()));
            return Files.writeString(file, text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

package dev.a3stest.internal.project.discovery;

import dev.a3stest.failure.A3sException;
import dev.a3stest.internal.ByteOrderMark;
import dev.a3stest.internal.artifact.Disk;
import dev.a3stest.internal.project.ProjectFault;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds and reads the small files that describe a project. */
final class BuildFiles {
    private static final int MAX_BYTES = 4 << 20;

    private BuildFiles() {}

    static Optional<Path> first(Path folder, String... names) {
        return Stream.of(names)
                .map(folder::resolve)
                .filter(Files::isRegularFile)
                .findFirst();
    }

    static byte[] bytes(Path file) {
        try {
            return Disk.read(file, MAX_BYTES);
        } catch (IOException e) {
            throw invalid(file, Disk.reason(e));
        }
    }

    /** Bytes that are not UTF-8, as in an old properties file, do not matter to what is looked for. */
    static String text(Path file) {
        return ByteOrderMark.strip(new String(bytes(file), StandardCharsets.UTF_8));
    }

    static A3sException invalid(Path file, String reason) {
        return ProjectFault.BUILD_INVALID.refusal(file + " cannot be read: " + reason);
    }
}

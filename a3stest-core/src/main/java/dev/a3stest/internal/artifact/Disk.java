package dev.a3stest.internal.artifact;

import static java.util.Objects.requireNonNull;

import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.ByteOrderMark;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Comparator;
import java.util.UUID;
import java.util.stream.Stream;

/** Reads and writes files whole or not at all, and says plainly why it could not. */
public final class Disk {
    /** How the name of a file begins until it is whole. */
    public static final String DRAFT_PREFIX = ".writing-";

    private Disk() {}

    /**
     * Reads a regular file that is no larger than a whole number of KiB.
     *
     * @throws IOException with its {@link #reason}; a {@link NoSuchFileException} if there is no file
     */
    public static byte[] read(Path file, int maxBytes) throws IOException {
        BasicFileAttributes found = Files.readAttributes(file, BasicFileAttributes.class);
        // Opening a pipe or a device could block for ever.
        if (!found.isRegularFile()) {
            throw new IOException("it is not a regular file");
        } else if (found.size() > maxBytes) {
            throw new IOException("it is larger than "
                    + (maxBytes < 1 << 20 ? (maxBytes >> 10) + " KiB" : (maxBytes >> 20) + " MiB"));
        }
        return Files.readAllBytes(file);
    }

    /** The same for UTF-8, without its byte order mark. */
    public static String readText(Path file, int maxBytes) throws IOException {
        return ByteOrderMark.strip(StandardCharsets.UTF_8
                .newDecoder()
                .decode(ByteBuffer.wrap(read(file, maxBytes)))
                .toString());
    }

    /** Replaces the file in one move, so that a reader, or a crash, never meets half of it. */
    public static void write(Path file, String text) {
        write(file, text.getBytes(StandardCharsets.UTF_8));
    }

    /** The same for bytes. The file has the attributes before it has any content. */
    public static void write(Path file, byte[] content, FileAttribute<?>... attributes) {
        try {
            replace(file, new ByteArrayInputStream(content), attributes);
        } catch (IOException e) {
            throw unwritable(file, e);
        }
    }

    /** The same for a stream of any length. The file's folders are made. */
    public static void copy(InputStream content, Path file) throws IOException {
        Path folder = requireNonNull(file.toAbsolutePath().getParent());
        // Making a folder fails where a link to one stands.
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        replace(file, content);
    }

    private static void replace(Path file, InputStream content, FileAttribute<?>... attributes) throws IOException {
        // Not a temporary file of Java's, which only its owner could read.
        Path draft = file.resolveSibling(DRAFT_PREFIX + UUID.randomUUID());
        try {
            try (OutputStream out = Files.newOutputStream(Files.createFile(draft, attributes))) {
                content.transferTo(out);
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Writes a file that the user named: its folders are made, a link is followed, and only a plain file is replaced. */
    public static void export(Path file, String text) {
        Path place = file.toAbsolutePath();
        try {
            if (!Files.exists(place)) {
                Files.createDirectories(requireNonNull(place.getParent()));
            } else if (Files.isRegularFile(place)) {
                place = place.toRealPath();
            } else {
                throw new FileSystemException(place.toString(), null, "it is a folder or a device, not a file");
            }
        } catch (IOException e) {
            throw unwritable(place, e);
        }
        write(place, text);
    }

    /** Deletes a folder with all that it holds, following no link. */
    public static void deleteTree(Path folder) {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw unwritable(folder, e);
        }
    }

    /** Permissions such as {@code rw-------} for a new file or folder; none where the file system has no such thing. */
    public static FileAttribute<?>[] permissions(Path path, String permissions) {
        return path.getFileSystem().supportedFileAttributeViews().contains("posix")
                ? new FileAttribute<?>[] {
                    PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(permissions))
                }
                : new FileAttribute<?>[0];
    }

    public static A3sException unwritable(Path path, IOException cause) {
        return Failure.run("write_failed", "Cannot write " + path + ": " + reason(cause))
                .exception(cause);
    }

    public static String reason(IOException cause) {
        if (cause instanceof AccessDeniedException) {
            return "permission denied";
        } else if (cause instanceof CharacterCodingException) {
            return "it is not UTF-8";
        } else if (cause instanceof FileAlreadyExistsException exists) {
            return exists.getFile() + " is a file, not a folder";
        } else if (cause.getClass() == IOException.class && cause.getMessage() != null) {
            return cause.getMessage(); // Such as "No space left on device".
        }
        return cause instanceof FileSystemException known && known.getReason() != null
                ? known.getReason()
                : cause.toString();
    }
}

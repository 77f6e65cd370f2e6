package dev.a3stest.suite.internal;

import dev.a3stest.internal.acl.Acl;
import dev.a3stest.internal.acl.AclSyntaxException;
import dev.a3stest.internal.acl.Block;
import dev.a3stest.internal.acl.Body;
import dev.a3stest.internal.acl.Position;
import dev.a3stest.internal.acl.Wording;
import dev.a3stest.internal.artifact.Disk;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** What suites, contracts and configs have alike: a file that must parse, and hold one block. */
public final class AclFiles {
    private AclFiles() {}

    /** Takes an error of a whole document, by the last word of its code. */
    public interface Complaints {
        void add(String suffix, Position position, String message);
    }

    /** Empty once it has complained. */
    public static Optional<Body> read(Path file, Complaints complaints) {
        String problem;
        try {
            // Opening a pipe or a device could block for ever.
            if (Files.isRegularFile(file)) {
                return Optional.of(Acl.read(file));
            }
            problem = whyNoFile(file);
        } catch (AclSyntaxException e) {
            complain(e, complaints);
            return Optional.empty();
        } catch (AccessDeniedException e) {
            problem = "Permission to read the file was denied";
        } catch (IOException e) {
            problem = "The file cannot be read: " + Disk.reason(e);
        }
        complaints.add("file_unreadable", Position.NONE, problem);
        return Optional.empty();
    }

    /** The same for a text that is at hand. */
    public static Optional<Body> parse(Supplier<Body> parser, Complaints complaints) {
        try {
            return Optional.of(parser.get());
        } catch (AclSyntaxException e) {
            complain(e, complaints);
            return Optional.empty();
        }
    }

    /** What keeps the document from being one block of this type, if anything does. */
    public static Optional<Stray> strayIn(Body document, String type) {
        List<Block> blocks = document.blocks();
        if (!document.attributes().isEmpty()) {
            return Optional.of(new Stray(document.attributes().get(0).position(), "This attribute stands outside it"));
        } else if (blocks.isEmpty()) {
            return Optional.of(new Stray(Position.START, "This one is empty"));
        }
        String first = blocks.get(0).type();
        if (!first.equals(type)) {
            return Optional.of(new Stray(
                    blocks.get(0).position(),
                    "This one starts with " + Wording.quote(first) + Wording.suggestion(first, List.of(type))));
        }
        return blocks.stream().skip(1).findFirst().map(it -> new Stray(it.position(), "This block stands outside it"));
    }

    private static void complain(AclSyntaxException malformed, Complaints complaints) {
        malformed
                .errors()
                .forEach(it -> complaints.add("syntax", it.position(), it.message() + " (" + it.code() + ")"));
    }

    private static String whyNoFile(Path file) {
        if (Files.isDirectory(file)) {
            return "This is a folder, not a file";
        } else if (Files.notExists(file)) {
            return "There is no such file";
        }
        return Files.exists(file) ? "This is not a regular file" : "The file cannot be reached";
    }

    /** Where the fault is, and a sentence about it. */
    public record Stray(Position position, String detail) {}
}

package dev.a3stest.internal.contract.model;

import dev.a3stest.internal.acl.Acl;
import dev.a3stest.internal.acl.AclSyntaxException;
import dev.a3stest.internal.acl.Position;
import dev.a3stest.internal.artifact.Disk;
import dev.a3stest.suite.AclRefusedException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Reads a contract and admits it, or throws a {@link AclRefusedException} with every error. */
public final class Contracts {
    static final String ROOT = "surface_contract";

    private Contracts() {}

    /** Reads a file, and compares its digests and quotes with the files that it names. */
    public static Contract load(Path file) {
        return load(file.toString(), file);
    }

    /** As {@link #load(Path)}, but locations name the file as {@code source}. */
    public static Contract load(String source, Path file) {
        Errors errors = new Errors(source);
        try {
            // Opening a pipe or a device could block for ever.
            if (Files.isRegularFile(file)) {
                return new Admission(errors, file.toAbsolutePath().getParent()).admit(Acl.read(file));
            }
            unreadable(errors, Files.exists(file) ? "This is not a regular file" : "There is no such file");
        } catch (AclSyntaxException e) {
            malformed(errors, e);
        } catch (IOException e) {
            unreadable(errors, "The file cannot be read: " + Disk.reason(e));
        }
        throw errors.refusal();
    }

    /** Reads text, and no file: digests and quotes are not compared. Locations name it as {@code source}. */
    public static Contract parse(String source, String text) {
        return parse(new Errors(source), text, null);
    }

    /** Reads text as {@link #load} would if it were a file in this folder. */
    public static Contract parse(String source, String text, Path folder) {
        return parse(new Errors(source), text, folder);
    }

    private static Contract parse(Errors errors, String text, @Nullable Path folder) {
        try {
            return new Admission(errors, folder).admit(Acl.parse(text));
        } catch (AclSyntaxException e) {
            malformed(errors, e);
            throw errors.refusal();
        }
    }

    private static void unreadable(Errors errors, String message) {
        errors.add("file_unreadable", "document", Position.NONE, message);
    }

    private static void malformed(Errors errors, AclSyntaxException e) {
        e.errors()
                .forEach(it -> errors.add("syntax", "document", it.position(), it.message() + " (" + it.code() + ")"));
    }
}

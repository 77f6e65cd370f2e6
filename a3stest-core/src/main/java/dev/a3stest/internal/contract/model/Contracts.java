package dev.a3stest.internal.contract.model;

import dev.a3stest.internal.acl.Acl;
import dev.a3stest.internal.acl.Body;
import dev.a3stest.suite.AclRefusedException;
import dev.a3stest.suite.internal.AclFiles;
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
        Body document = AclFiles.read(file, errors::add).orElseThrow(errors::refusal);
        return new Admission(errors, file.toAbsolutePath().getParent()).admit(document);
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
        Body document = AclFiles.parse(() -> Acl.parse(text), errors::add).orElseThrow(errors::refusal);
        return new Admission(errors, folder).admit(document);
    }
}

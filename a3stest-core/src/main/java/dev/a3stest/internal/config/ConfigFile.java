package dev.a3stest.internal.config;

import dev.a3stest.internal.acl.Acl;
import dev.a3stest.internal.acl.Body;
import dev.a3stest.internal.acl.Position;
import dev.a3stest.suite.AclRefusedException;
import dev.a3stest.suite.Diagnostic;
import dev.a3stest.suite.Location;
import dev.a3stest.suite.internal.AclFiles;
import dev.a3stest.suite.internal.FileVersion;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A file of one root block. Reading goes on past each error, and {@link #requireValid()} reports them all. */
public final class ConfigFile {
    /** The attribute in which any config may give the version of its format. */
    public static final String VERSION = "version";

    private final Path file;
    private final List<Diagnostic> errors = new ArrayList<>();
    private final ConfigBlock root;

    /** Parses the file, and refuses it at once unless it holds exactly one block, of this type and of a known version. */
    public ConfigFile(Path file, String rootType) {
        this(file, rootType, "");
    }

    /** With a sentence that tells whoever gives a suite in its place what to do. */
    public ConfigFile(Path file, String rootType, String ifSuite) {
        this.file = file;
        Body document = AclFiles.read(
                        file, (suffix, position, message) -> add("test.spec." + suffix, "document", position, message))
                .orElseThrow(this::refusal);
        Optional<AclFiles.Stray> stray = AclFiles.strayIn(document, rootType);
        if (stray.isPresent()) {
            add(
                    "test.spec.root_required",
                    "document",
                    stray.get().position(),
                    "This file must hold one " + rootType + " block, and nothing else"
                            + (startsWith(document, "suite") && !ifSuite.isEmpty() ? ". " + ifSuite : ""));
            throw refusal();
        }
        this.root = new ConfigBlock(this, document.blocks().get(0), rootType);
        FileVersion.newerIn(document.blocks().get(0), VERSION)
                .ifPresentOrElse(
                        version -> root.reject(VERSION, "version_unsupported", FileVersion.refusal(version)),
                        () -> root.integer(VERSION, 1, 1));
        if (!errors.isEmpty()) {
            throw refusal();
        }
    }

    public ConfigBlock root() {
        return root;
    }

    /** Throws a {@link AclRefusedException} if anything read so far was wrong, or anything was left unread. */
    public void requireValid() {
        root.rejectUnread();
        if (!errors.isEmpty()) {
            throw refusal();
        }
    }

    void add(String code, String path, Position position, String message) {
        errors.add(new Diagnostic(code, path, message, locate(position)));
        if (errors.size() == Acl.MAX_ERRORS) {
            throw refusal();
        }
    }

    Location locate(Position position) {
        return new Location(file.toString(), position.line(), position.column());
    }

    private static boolean startsWith(Body document, String type) {
        return !document.blocks().isEmpty() && document.blocks().get(0).type().equals(type);
    }

    private AclRefusedException refusal() {
        errors.sort(Comparator.comparingInt((Diagnostic it) -> it.location().line())
                .thenComparingInt(it -> it.location().column()));
        return new AclRefusedException("config", errors);
    }
}

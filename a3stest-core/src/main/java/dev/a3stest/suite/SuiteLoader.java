package dev.a3stest.suite;

import dev.a3stest.internal.acl.Acl;
import dev.a3stest.internal.acl.AclSyntaxException;
import dev.a3stest.internal.acl.Body;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;

/**
 * Reads a suite and admits it, or throws a {@link AclRefusedException} with every error. It opens no surface and
 * reads no environment variable. Immutable.
 */
public final class SuiteLoader {
    private static final List<String> BUILT_IN_SURFACES = List.of("web", "tui", "gui");

    private final Map<String, Set<String>> surfaces = new LinkedHashMap<>();

    private SuiteLoader(Map<String, Set<String>> driverSurfaces) {
        BUILT_IN_SURFACES.forEach(surface -> surfaces.put(surface, Set.of()));
        new TreeMap<>(driverSurfaces).forEach((surface, kinds) -> surfaces.put(surface, Set.copyOf(kinds)));
    }

    /** A loader that knows the built-in surfaces and steps only. */
    public static SuiteLoader defaults() {
        return of(Map.of());
    }

    /**
     * A loader that also knows what other drivers add: {@code SuiteLoader.of(Drivers.installed().surfaces())}.
     *
     * @param driverSurfaces the name of each driver's surface, with the kinds of its custom actions
     */
    public static SuiteLoader of(Map<String, Set<String>> driverSurfaces) {
        return new SuiteLoader(driverSurfaces);
    }

    /** Reads a file. Locations name it by the path as given. */
    public Suite load(Path file) {
        String source = file.toString();
        // Opening a pipe or a device could block for ever.
        if (!Files.isRegularFile(file)) {
            throw unreadable(source, whyNoFile(file));
        }
        try {
            return admit(source, Acl.read(file));
        } catch (AclSyntaxException e) {
            throw malformed(source, e);
        } catch (AccessDeniedException e) {
            throw unreadable(source, "Permission to read the file was denied");
        } catch (IOException e) {
            throw unreadable(source, "The file cannot be read: " + e.getMessage());
        }
    }

    /** Reads UTF-8, or UTF-16 that has a byte order mark. Locations name it as {@code source}. */
    public Suite parse(String source, byte[] bytes) {
        return admit(source, () -> Acl.parse(bytes));
    }

    /** Reads text. Locations name it as {@code source}. */
    public Suite parse(String source, String text) {
        return admit(source, () -> Acl.parse(text));
    }

    private Suite admit(String source, Supplier<Body> parser) {
        try {
            return admit(source, parser.get());
        } catch (AclSyntaxException e) {
            throw malformed(source, e);
        }
    }

    private Suite admit(String source, Body document) {
        return new Admission(source, surfaces).admit(document);
    }

    private static String whyNoFile(Path file) {
        if (Files.isDirectory(file)) {
            return "This is a folder, not a file";
        } else if (Files.notExists(file)) {
            return "There is no such file";
        }
        return Files.exists(file) ? "This is not a regular file" : "The file cannot be reached";
    }

    private static AclRefusedException unreadable(String source, String message) {
        return new AclRefusedException(
                List.of(new Diagnostic("test.spec.file_unreadable", "document", message, new Location(source, 0, 0))));
    }

    private static AclRefusedException malformed(String source, AclSyntaxException e) {
        return new AclRefusedException(e.errors().stream()
                .map(it -> new Diagnostic(
                        "test.spec.syntax",
                        "document",
                        it.message() + " (" + it.code() + ")",
                        new Location(source, it.position().line(), it.position().column())))
                .toList());
    }
}

package dev.a3stest.suite;

import dev.a3stest.internal.acl.Acl;
import dev.a3stest.internal.acl.Body;
import dev.a3stest.suite.internal.AclFiles;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;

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
        return admit(file.toString(), complaints -> AclFiles.read(file, complaints));
    }

    /** Reads UTF-8, or UTF-16 that has a byte order mark. Locations name it as {@code source}. */
    public Suite parse(String source, byte[] bytes) {
        return admit(source, complaints -> AclFiles.parse(() -> Acl.parse(bytes), complaints));
    }

    /** Reads text. Locations name it as {@code source}. */
    public Suite parse(String source, String text) {
        return admit(source, complaints -> AclFiles.parse(() -> Acl.parse(text), complaints));
    }

    private Suite admit(String source, Function<AclFiles.Complaints, Optional<Body>> reader) {
        Findings findings = new Findings(source);
        Body document = reader.apply(
                        (suffix, position, message) -> findings.add(suffix, Place.of("document"), position, message))
                .orElseThrow(findings::refusal);
        return new Admission(source, surfaces).admit(document);
    }
}

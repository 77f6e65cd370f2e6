package dev.a3stest.testing;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** The programs that {@code scripts/setup --test} installs. A test that asks for a missing one meets {@link Needs}. */
public final class Tools {
    private Tools() {}

    public static Path temporal() {
        String chosen = variable("A3S_TEST_TEMPORAL_EXECUTABLE", "");
        return chosen.isEmpty() ? find("temporal") : Path.of(chosen);
    }

    public static Path find(String name) {
        String home = variable("HOME", System.getProperty("user.home"));
        Optional<Path> found = Stream.concat(
                        Stream.of(variable("PATH", "").split(File.pathSeparator, -1)),
                        Stream.of(variable("XDG_CACHE_HOME", home + "/.cache") + "/a3stest/tools/bin"))
                .map(folder -> Path.of(folder, name))
                .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
                .findFirst();
        Needs.component(found.isPresent(), name + " is not installed; run scripts/setup --test");
        return found.orElseThrow();
    }

    private static String variable(String name, String otherwise) {
        String value = System.getenv(name);
        return value == null || value.isBlank() ? otherwise : value;
    }
}

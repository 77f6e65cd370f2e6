package dev.a3stest.testing;

import static java.util.Objects.requireNonNull;

import dev.a3stest.json.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The files under a module's {@code src/test/resources/formats}, which stand for what users have on disk. A sample is
 * never edited to suit a change: a new version of a format gets a new one.
 */
public final class Samples {
    private static final Path FOLDER = Path.of("src/test/resources/formats");

    private Samples() {}

    public static Path path(String name) {
        return FOLDER.resolve(name).toAbsolutePath();
    }

    public static String text(String name) {
        try {
            return Files.readString(path(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Copies a file, or a folder with all that it holds, and gives the copy. */
    public static Path copy(String name, Path target) {
        try (Stream<Path> files = Files.walk(path(name))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path copy = target.resolve(path(name).relativize(file));
                Files.createDirectories(requireNonNull(copy.getParent()));
                Files.copy(file, copy);
            }
            return target;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Changes a copy, as a newer version would have written it. */
    public static void replace(Path copy, String text, String replacement) {
        try {
            String content = Files.readString(copy);
            if (!content.contains(text)) {
                throw new AssertionError(copy + " does not hold " + text);
            }
            Files.writeString(copy, content.replace(text, replacement));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The fields of a sample that today's document lacks, or has with another type. It may have more. */
    public static Set<String> lostFields(Json sample, Json written) {
        return fieldsOf("", sample)
                .filter(Predicate.not(fieldsOf("", written).collect(Collectors.toSet())::contains))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static Stream<String> fieldsOf(String path, Json value) {
        Stream<String> below = value instanceof Json.Obj object
                ? object.fields().entrySet().stream().flatMap(it -> fieldsOf(path + "." + it.getKey(), it.getValue()))
                : value.asListOrEmpty().stream().flatMap(it -> fieldsOf(path + "[]", it));
        return Stream.concat(Stream.of(path + ": " + value.getClass().getSimpleName()), below);
    }
}

package dev.a3stest.internal.suite;

import dev.a3stest.failure.Failure;
import dev.a3stest.json.Json;
import dev.a3stest.suite.Scenario;
import dev.a3stest.suite.Suite;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Turns the files, folders and scenario ids that a user names into the suites to run. */
public final class SuiteSelection {
    // Build output holds copies of the suites beside it.
    private static final Set<String> SKIPPED_FOLDERS = Set.of("node_modules", "target", "build");

    private SuiteSelection() {}

    /** Each file as it is named, and the suites under each folder in order of path. None comes twice. */
    public static List<Path> files(List<Path> named) {
        Map<Path, Path> files = new LinkedHashMap<>();
        for (Path path : named) {
            List<Path> found = Files.isDirectory(path) ? under(path, FileKind.SUITE) : List.of(path);
            if (found.isEmpty()) {
                throw Failure.spec(
                                "suite_not_found",
                                "There is no " + (under(path).isEmpty() ? ".acl file" : "suite") + " under " + path)
                        .exception();
            }
            found.forEach(file -> files.putIfAbsent(file.toAbsolutePath().normalize(), file));
        }
        return List.copyOf(files.values());
    }

    /** The surface contracts among these files and under these folders. */
    public static List<Path> contracts(List<Path> named) {
        return named.stream()
                .flatMap(path -> under(path, FileKind.CONTRACT).stream())
                .distinct()
                .toList();
    }

    /** Whether this is a suite, or a folder with one under it. */
    public static boolean holdsSuite(Path path) {
        return !under(path, FileKind.SUITE).isEmpty();
    }

    /** The suites with only these scenarios; all of them if none is named. An id that no suite has is refused. */
    public static List<Suite> only(List<Suite> suites, Collection<String> ids) {
        if (ids.isEmpty()) {
            return suites;
        }
        List<String> known = suites.stream()
                .flatMap(suite -> suite.scenarios().stream())
                .map(Scenario::id)
                .distinct()
                .toList();
        for (String id : ids) {
            if (!known.contains(id)) {
                String message =
                        "There is no scenario " + Json.of(id) + ". The scenarios are: " + String.join(", ", known);
                throw Failure.spec("scenario_unknown", message).exception();
            }
        }
        return suites.stream()
                .map(suite -> suite.withScenarios(suite.scenarios().stream()
                        .filter(it -> ids.contains(it.id()))
                        .toList()))
                .filter(suite -> !suite.scenarios().isEmpty())
                .toList();
    }

    private static List<Path> under(Path path, FileKind kind) {
        List<Path> files = Files.isDirectory(path) ? under(path) : List.of(path);
        return files.stream().filter(file -> FileKind.of(file) == kind).toList();
    }

    private static List<Path> under(Path folder) {
        List<Path> found = new ArrayList<>();
        for (Path entry : entries(folder)) {
            String name = String.valueOf(entry.getFileName());
            if (name.startsWith(".")) {
                continue;
            }
            if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                found.addAll(SKIPPED_FOLDERS.contains(name) ? List.of() : under(entry));
            } else if (name.toLowerCase(Locale.ROOT).endsWith(".acl")) {
                found.add(entry);
            }
        }
        return found;
    }

    private static List<Path> entries(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted().toList();
        } catch (IOException | UncheckedIOException e) {
            throw Failure.spec("file_unreadable", "Cannot read the folder " + folder)
                    .exception(e);
        }
    }
}

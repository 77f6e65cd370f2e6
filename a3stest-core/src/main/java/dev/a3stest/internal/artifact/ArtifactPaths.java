package dev.a3stest.internal.artifact;

import dev.a3stest.failure.A3sException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The rule for a path that a step saves to. It is the same on every system, so a suite travels. */
public final class ArtifactPaths {
    private static final int MAX_LENGTH = 1024;

    private ArtifactPaths() {}

    /** Why the path cannot be used inside an artifact folder, as the end of a sentence; empty if it can. */
    public static Optional<String> problem(String path) {
        List<String> names = names(path);
        if (path.isBlank()) {
            return Optional.of("is empty");
        } else if (path.length() > MAX_LENGTH) {
            return Optional.of("is longer than " + MAX_LENGTH + " characters");
        } else if (path.chars().anyMatch(Character::isISOControl)) {
            return Optional.of("holds a control character");
        } else if (names.get(0).isEmpty() || names.get(0).matches("[A-Za-z]:.*")) {
            return Optional.of("is absolute, and must be relative");
        } else if (names.contains("..")) {
            return Optional.of("must not hold \"..\"");
        } else if (List.of("", ".").contains(names.get(names.size() - 1))) {
            return Optional.of("names a folder, not a file");
        }
        return Optional.empty();
    }

    /**
     * The file at a path in a folder, which it leaves neither by its names nor through a link.
     *
     * @param refusal makes what is thrown, from the end of a sentence
     */
    public static Path inside(Path folder, String path, Function<String, A3sException> refusal) {
        problem(path).ifPresent(problem -> {
            throw refusal.apply(problem);
        });
        Path root = folder.toAbsolutePath().normalize();
        Path file = root;
        try {
            for (String name : names(path)) {
                file = file.resolve(name).normalize();
                if (!file.startsWith(root)) {
                    throw refusal.apply("leaves its folder");
                } else if (!file.equals(root) && Files.isSymbolicLink(file)) {
                    throw refusal.apply("passes through a link");
                }
            }
        } catch (InvalidPathException e) {
            throw refusal.apply("is not a file name on this system");
        }
        if (Files.isDirectory(file)) {
            throw refusal.apply("names a folder, not a file");
        }
        return file;
    }

    /** The path with forward slashes, and without each {@code .} and {@code ..} that can be taken out. */
    public static String shortest(String path) {
        List<String> names = names(path);
        Deque<String> kept = new ArrayDeque<>(names.get(0).isEmpty() ? List.of("") : List.of());
        for (String name : names) {
            if (name.equals("..") && !kept.isEmpty() && !kept.getLast().matches("|\\.\\.|[A-Za-z]:.*")) {
                kept.removeLast();
            } else if (!name.isEmpty() && !name.equals(".")) {
                kept.add(name);
            }
        }
        return String.join("/", kept);
    }

    /** The folder and file names of a path, which either kind of slash separates. */
    private static List<String> names(String path) {
        return List.of(path.split("[/\\\\]", -1));
    }
}

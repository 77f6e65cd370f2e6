package dev.a3stest.distributed.internal.job;

import dev.a3stest.distributed.internal.bundle.Bundle;
import dev.a3stest.json.Json;
import java.io.File;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Where a job's files are on its worker, which the coordinator has to know to put its own paths in their place. */
record Places(Bundle bundle, Path evidence, Path logins) implements Json.Convertible {
    private static final int MAX_LENGTH = 4096;

    @Override
    public Json toJson() {
        return Json.object()
                .with("suite", bundle.suite().source())
                .with("inputs", bundle.root().toString())
                .with("evidence", evidence.toString())
                .with("logins", logins.toString())
                .with("separator", File.separator);
    }

    /**
     * What rewrites a text of the worker's for the coordinator.
     *
     * @param source the suite's file, as the coordinator names it
     */
    static UnaryOperator<String> relocation(Json places, String source, Path evidence) {
        String separator = places.get("separator").asString();
        if (!List.of("/", "\\").contains(separator)) {
            throw new IllegalArgumentException("its paths have no separator");
        }
        String suite = path(places, "suite");
        String inputs = path(places, "inputs");
        Path root = Path.of(source).toAbsolutePath();
        long depth = suite.replace(inputs, "")
                .chars()
                .filter(it -> it == separator.charAt(0))
                .count();
        for (long up = 0; up < depth; up++) {
            root = root.resolve("..");
        }
        Map<String, String> moves = new LinkedHashMap<>();
        // The suite lies among the inputs, so it comes first. Only a step's place has a colon after it.
        moves.put(suite + ":", source + ":");
        moves.put(inputs, root.normalize().toString());
        moves.put(path(places, "evidence"), evidence.toString());
        moves.put(path(places, "logins"), Path.of(".a3s-test", "state").toString());
        Pattern any =
                Pattern.compile(moves.keySet().stream().map(Pattern::quote).collect(Collectors.joining("|", "(", ")"))
                        + (separator.equals(File.separator) ? "()" : "(\\S*)"));
        return text -> any.matcher(text)
                .replaceAll(it -> Matcher.quoteReplacement(
                        moves.get(it.group(1)) + it.group(2).replace(separator, File.separator)));
    }

    private static String path(Json places, String name) {
        String path = places.get(name).asString();
        if (path.length() > MAX_LENGTH || !path.matches("([/\\\\]|[A-Za-z]:).+")) {
            throw new IllegalArgumentException("its folder of " + name + " is not an absolute path");
        }
        return path;
    }
}

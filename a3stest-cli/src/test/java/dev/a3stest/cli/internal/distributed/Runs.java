package dev.a3stest.cli.internal.distributed;

import dev.a3stest.cli.Invocation;
import dev.a3stest.internal.codec.JsonParser;
import dev.a3stest.json.Json;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Settings;
import dev.a3stest.session.Drivers;
import dev.a3stest.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes a run's files, and reads its reports. */
final class Runs {
    private Runs() {}

    /** Returns the config, whose suite is {@code suite.acl} and whose history is in {@code history}. */
    static Path config(Path folder, String attributes, String... scenarios) throws IOException {
        Files.createDirectories(folder);
        Files.writeString(folder.resolve("suite.acl"), "suite \"Garden\" {\n" + String.join("\n", scenarios) + "}\n");
        return Files.writeString(folder.resolve("run.acl"), """
                distributed_run "garden" {
                  manifest = "suite.acl"
                  history_root = "history"
                  %s
                }
                """.formatted(attributes));
    }

    /** The command in this JVM, with its reports in {@code runs}. */
    static Invocation invoke(Path folder, Map<String, String> variables, boolean terminal, Object... arguments) {
        return Invocation.of(Drivers.installed(), options(folder, variables), folder, "", terminal, arguments);
    }

    static SessionOptions options(Path folder, Map<String, String> variables) {
        Map<String, String> environment = new HashMap<>(System.getenv());
        environment.putAll(variables);
        return SessionOptions.defaults()
                .withEnvironment(environment)
                .with(Settings.RUNS_DIRECTORY, folder.resolve("runs"));
    }

    /** Each scenario's id and outcome. */
    static List<String> outcomes(Json report) {
        return report.get("scenarios").asList().stream()
                .map(it -> it.get("id").asString() + " " + it.get("outcome").asString())
                .toList();
    }

    static Json read(Path file) {
        return JsonParser.parse(Spawned.read(file));
    }

    /** Skips, or fails in CI, if Temporal is not installed. */
    static Map<String, String> temporal() {
        return Map.of("A3S_TEST_TEMPORAL_EXECUTABLE", Tools.temporal().toString());
    }
}

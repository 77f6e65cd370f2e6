package dev.a3stest.web;

import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Settings;
import dev.a3stest.result.RunResult;
import dev.a3stest.run.Runner;
import dev.a3stest.suite.SuiteLoader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Runs Web scenarios from a suite file, as the command does. */
public final class SuiteRun {
    private SuiteRun() {}

    /** Each argument is the steps of one scenario. The suite and its runs are in the folder. */
    public static RunResult of(Path folder, SessionOptions options, String... scenarios) throws IOException {
        StringBuilder text = new StringBuilder("suite \"test\" {\n");
        for (int i = 0; i < scenarios.length; i++) {
            text.append("scenario \"s" + i + "\" { surface = \"web\"\n" + scenarios[i] + "}\n");
        }
        Path file = Files.writeString(folder.resolve("test.acl"), text + "}");
        return Runner.of(options.with(Settings.RUNS_DIRECTORY, folder.resolve("runs")))
                .run(List.of(SuiteLoader.defaults().load(file)));
    }
}

package dev.a3stest.distributed.internal.tools;

import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import dev.a3stest.internal.project.Command;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds Temporal's command line. */
final class TemporalProgram {
    private static final String VARIABLE = "A3S_TEST_TEMPORAL_EXECUTABLE";

    private TemporalProgram() {}

    static Path find(Map<String, String> env) {
        Optional<String> chosen = variable(env, VARIABLE);
        if (chosen.isPresent()) {
            Command command = command(chosen.get());
            return command.locate(env).orElseThrow(() -> missing(VARIABLE + " is set, but " + command.whyMissing()));
        }
        Path tools = toolsFolder(env);
        return command("temporal")
                .locate(env)
                .or(() -> command(tools.resolve("bin/temporal").toString()).locate(env))
                .orElseThrow(() -> missing("A local cluster needs Temporal's command line, and there is no temporal on"
                        + " the PATH. Set " + VARIABLE + ", or install it:\n  micromamba create -y -p "
                        + Command.shellWord(tools.toString()) + " -c conda-forge temporalio-cli"));
    }

    /** Where {@code scripts/setup} installs it. */
    private static Path toolsFolder(Map<String, String> env) {
        Path home = Path.of(variable(env, "HOME").orElse(System.getProperty("user.home")));
        return variable(env, "XDG_CACHE_HOME")
                .map(Path::of)
                .orElse(home.resolve(".cache"))
                .resolve("a3stest/tools");
    }

    private static Command command(String executable) {
        return new Command(executable, List.of(), Path.of("").toAbsolutePath());
    }

    private static Optional<String> variable(Map<String, String> env, String name) {
        return Optional.ofNullable(env.get(name)).filter(value -> !value.isBlank());
    }

    private static A3sException missing(String message) {
        return Failure.of("test.distributed.temporal_missing", Owner.RUN, message)
                .exception();
    }
}

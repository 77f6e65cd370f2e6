package dev.a3stest.cli.internal.distributed;

import dev.a3stest.cli.internal.command.Caller;
import dev.a3stest.cli.internal.command.SettingFlags;
import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Settings;
import dev.a3stest.spi.DriverProvider;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** The flags that decide what a worker's scenarios can do. */
final class WorkerFlags {
    static final String WEB = "web";
    static final String PARALLELISM = "--max-parallel-scenarios";
    static final String ALLOW_ENV = "--allow-env";

    private final Caller caller;
    private final SettingFlags settings;

    @Option(names = PARALLELISM, paramLabel = "N", description = "Scenarios at once on a worker, 1 to 64. Default: 1.")
    private @Nullable Integer parallelism;

    @Option(
            names = ALLOW_ENV,
            paramLabel = "NAME",
            description = "An environment variable that env() and secret() may read. Repeats.")
    private List<String> variables = new ArrayList<>();

    WorkerFlags(Caller caller) {
        this.caller = caller;
        this.settings = SettingFlags.forWorkers(caller.drivers());
    }

    static A3sException usage(String message) {
        return Failure.spec("usage", message).exception();
    }

    /** Whether these options say where a browser may go. */
    static boolean namesAnOrigin(SessionOptions options) {
        return options.get(Settings.BASE_URL).isPresent()
                || !options.get(Settings.ALLOWED_ORIGINS).orElse(List.of()).isEmpty();
    }

    CommandSpec addTo(CommandSpec command) {
        return settings.addTo(command.addMixin("worker", CommandSpec.forAnnotatedObject(this)));
    }

    SettingFlags settings() {
        return settings;
    }

    SessionOptions options() {
        return settings.applyTo(caller.options());
    }

    int parallelism() {
        int given = parallelism == null ? 1 : parallelism;
        if (given < 1 || given > 64) {
            throw usage(PARALLELISM + " is from 1 to 64, not " + given);
        }
        return given;
    }

    /** The names of {@code --allow-env}, with a warning for each that is not set. */
    List<String> variables() {
        for (String name : variables) {
            if (name.contains("=")) {
                // The text is not repeated, as it holds the secret.
                throw usage(ALLOW_ENV + " takes a name. Set its value in the environment");
            } else if (caller.options().variable(name).isEmpty()) {
                caller.err().println(Caller.printable("a3s-test: " + name + " is not set"));
            }
        }
        return variables;
    }

    /** The name of any of these flags that was given. */
    Optional<String> anyGiven() {
        return settings.values().keySet().stream()
                .findFirst()
                .or(() -> variables.isEmpty() ? Optional.empty() : Optional.of(ALLOW_ENV))
                .or(() -> parallelism == null ? Optional.empty() : Optional.of(PARALLELISM));
    }

    /** The surfaces that have something to test: an origin, or a program. */
    Set<String> enabledSurfaces() {
        SessionOptions options = options();
        return caller.drivers().providers().stream()
                .filter(it -> it.surface().equals(WEB) ? namesAnOrigin(options) : isUsable(it, options))
                .map(DriverProvider::surface)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private boolean isUsable(DriverProvider provider, SessionOptions options) {
        try {
            provider.requireUsable(options);
            return true;
        } catch (A3sException noProgram) {
            // Whoever gave one of its flags wants the surface, and must hear why it cannot be served.
            if (provider.options().stream().anyMatch(it -> settings.values().containsKey(it.flag()))) {
                throw noProgram;
            }
            return false;
        }
    }
}

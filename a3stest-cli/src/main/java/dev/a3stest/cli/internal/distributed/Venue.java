package dev.a3stest.cli.internal.distributed;

import dev.a3stest.cli.internal.command.Caller;
import dev.a3stest.cli.internal.suite.TextReport;
import dev.a3stest.distributed.DistributedConfig;
import dev.a3stest.internal.Origin;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.suite.Scenario;
import dev.a3stest.suite.Suite;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The config that a command names, and where it runs: on the config's cluster, or on workers of the command's own. */
final class Venue {
    private static final int MOST_WORKERS = 64;

    private final Caller caller;
    private final WorkerFlags flags;

    @Parameters(paramLabel = "CONFIG", description = "An ACL file with a distributed_run block.")
    private String file = "";

    @Option(
            names = "--local-workers",
            paramLabel = "N",
            description = "Start a Temporal server and 1 to 64 workers here. The flags below are theirs.")
    private @Nullable Integer count;

    Venue(Caller caller) {
        this.caller = caller;
        this.flags = new WorkerFlags(caller);
    }

    CommandSpec addTo(CommandSpec command) {
        return flags.addTo(command.addMixin("venue", CommandSpec.forAnnotatedObject(this)));
    }

    DistributedConfig config() {
        return DistributedConfig.load(caller.directory().resolve(file));
    }

    /** What {@code --resume} needs besides the run's id. It repeats no surface flag, as one may hold a secret. */
    String resumeCommand(String runId) {
        String config = file.matches("[\\w./:@+-]+") ? file : "'" + file.replace("'", "'\\''") + "'";
        return "a3s-test distributed run " + config + " --resume " + runId
                + (count == null ? "" : " --local-workers " + count)
                + (flags.anyGiven().isPresent() ? " (and the same flags for the workers)" : "");
    }

    /** Starts the local workers, if any were asked for. */
    @Nullable
    LocalWorkers open(DistributedConfig config, @Nullable String resumed, Consumer<String> notices) {
        if (count == null) {
            flags.anyGiven().ifPresent(flag -> {
                throw WorkerFlags.usage(flag + " is for workers, and a run cannot change what they were started with."
                        + " Give it to `worker serve`, or add --local-workers");
            });
            return null;
        } else if (count < 1 || count > MOST_WORKERS) {
            throw WorkerFlags.usage("--local-workers is from 1 to " + MOST_WORKERS + ", not " + count);
        } else if (config.cluster().isPresent()) {
            throw WorkerFlags.usage("--local-workers starts a server of its own, and " + file
                    + " names one. Leave out the flag, or the temporal and store blocks");
        }
        Suite suite = config.suite();
        Set<String> surfaces =
                suite.scenarios().stream().map(Scenario::surface).collect(Collectors.toCollection(TreeSet::new));
        Map<String, List<String>> settings = settingsFor(suite, surfaces);
        List<String> arguments = new ArrayList<>(List.of(WorkerFlags.PARALLELISM + "=" + flags.parallelism()));
        surfaces.forEach(it -> arguments.add("--surface=" + it));
        flags.variables().forEach(it -> arguments.add(WorkerFlags.ALLOW_ENV + "=" + it));
        LocalFolder folder = resumed == null
                ? LocalFolder.create(config.historyRoot())
                : LocalFolder.of(config.historyRoot(), resumed);
        if (caller.terminal()) {
            notices.accept("Starting Temporal and " + TextReport.count(count, "worker"));
        }
        return LocalWorkers.start(caller, folder, count, arguments, settings, notices);
    }

    private Map<String, List<String>> settingsFor(Suite suite, Set<String> surfaces) {
        SessionOptions options = flags.options();
        flags.settings().requireSurfacesAmong(surfaces);
        surfaces.forEach(it -> caller.drivers().provider(it).requireUsable(options));
        Map<String, List<String>> settings =
                new LinkedHashMap<>(flags.settings().values());
        if (surfaces.contains(WorkerFlags.WEB) && !WorkerFlags.namesAnOrigin(options)) {
            String origin = Optional.ofNullable(suite.baseUrl())
                    .flatMap(url -> Origin.of(url.toString()))
                    .orElseThrow(() -> WorkerFlags.usage("A worker's browser goes only where it is allowed."
                            + " Pass --base-url or --allow-origin, or give the suite a base_url"));
            settings.put("--allow-origin", List.of(origin));
        }
        return settings;
    }
}

package dev.a3stest.cli.internal.distributed;

import dev.a3stest.cli.internal.command.Caller;
import dev.a3stest.cli.internal.command.JsonFlag;
import dev.a3stest.distributed.Coordinator;
import dev.a3stest.distributed.DistributedConfig;
import dev.a3stest.distributed.DistributedResult;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Settings;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** {@code a3s-test distributed run}. */
@Command(
        name = "run",
        description = "Runs a suite's scenarios on workers, and writes the reports here.",
        footer = {
            "  a3s-test distributed run shop.run.acl --junit-xml shop.xml",
            "  a3s-test distributed run shop.run.acl --local-workers 4 \\",
            "      --base-url http://localhost:8080",
            "",
            "Exit codes: 0 passed, 1 failed, 2 refused or infrastructure failed,",
            "124 timed out, 130 cancelled."
        })
final class DistributedRunCommand implements Callable<Integer> {
    private final Caller caller;
    private final Venue venue;

    @Mixin
    private JsonFlag json = new JsonFlag();

    @Option(names = "--junit-xml", paramLabel = "FILE", description = "Also write the result as JUnit XML, for CI.")
    private @Nullable Path junitXml;

    @Option(
            names = "--runs-directory",
            paramLabel = "DIR",
            description = "For reports and artifacts. Default: .a3s-test/runs.")
    private @Nullable Path runsDirectory;

    @Option(names = "--resume", paramLabel = "RUN_ID", description = "Pick up a run whose command was killed.")
    private @Nullable String resumed;

    DistributedRunCommand(Caller caller) {
        this.caller = caller;
        this.venue = new Venue(caller);
    }

    CommandSpec spec() {
        return venue.addTo(CommandSpec.forAnnotatedObject(this));
    }

    @Override
    public Integer call() {
        DistributedConfig config = venue.config();
        RunDisplay display = new RunDisplay(caller);
        try (LocalWorkers local = venue.open(config, resumed, display::notice)) {
            Coordinator coordinator = coordinator(config).withListener(display);
            if (local != null) {
                coordinator = coordinator.withCluster(local.cluster());
                display.whenStarted(local.folder()::runStarted);
            }
            display.whenStarted(
                    id -> display.notice("Run " + id + ". If this command is killed: " + venue.resumeCommand(id)));
            DistributedResult result;
            try (display) {
                result = resumed == null ? coordinator.run() : coordinator.resume(resumed);
            }
            if (local != null && !lostItsServer(result)) {
                local.folder().runReported();
            }
            caller.out().println(json.wanted() ? result.toJson().pretty() : Caller.printable(RunText.of(result)));
            return result.exitCode();
        }
    }

    /** Such a run is not over, and its report says to resume it. */
    private static boolean lostItsServer(DistributedResult result) {
        return result.scenarios().stream()
                .flatMap(it -> it.failureCode().stream())
                .anyMatch("test.distributed.temporal_unavailable"::equals);
    }

    private Coordinator coordinator(DistributedConfig config) {
        SessionOptions options = caller.options();
        Coordinator coordinator = Coordinator.of(config)
                .withOptions(runsDirectory == null ? options : options.with(Settings.RUNS_DIRECTORY, runsDirectory));
        return junitXml == null ? coordinator : coordinator.withJUnitXml(junitXml);
    }
}

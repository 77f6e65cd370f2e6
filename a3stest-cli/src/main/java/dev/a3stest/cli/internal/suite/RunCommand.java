package dev.a3stest.cli.internal.suite;

import dev.a3stest.cli.internal.command.Caller;
import dev.a3stest.cli.internal.command.ExitCode;
import dev.a3stest.cli.internal.command.SettingFlags;
import dev.a3stest.internal.suite.SuiteSelection;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Settings;
import dev.a3stest.result.RunResult;
import dev.a3stest.run.Runner;
import dev.a3stest.run.Shard;
import dev.a3stest.session.Drivers;
import dev.a3stest.suite.Scenario;
import dev.a3stest.suite.Suite;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** {@code a3s-test run}. */
@Command(
        name = "run",
        description = "Runs each scenario on a fresh surface, and writes a report.",
        footer = {
            "  a3s-test run checkout.acl --base-url http://localhost:8080",
            "  a3s-test run suites/ --max-parallel-scenarios 4 --json",
            "  a3s-test run checkout.acl --scenario coupon --headed"
        })
public final class RunCommand implements Callable<Integer> {
    private final Caller caller;
    private final SettingFlags flags;

    @Mixin
    private SuiteArguments arguments = new SuiteArguments();

    @Option(names = "--scenario", paramLabel = "ID", description = "Run only this scenario. Repeats.")
    private List<String> scenarios = new ArrayList<>();

    @Option(names = "--json", description = "Print the result, or the refusal, as one JSON document.")
    private boolean json;

    @Option(
            names = "--max-parallel-scenarios",
            paramLabel = "N",
            description = "Scenarios at once, 1 to 64. Default: 1.")
    private int parallelism = 1;

    @Option(
            names = "--retries",
            paramLabel = "N",
            description = "Run a failed scenario again, up to 10 times. One that then passes is flaky.")
    private int retries;

    @Option(
            names = "--repeat",
            paramLabel = "N",
            description = "Run each scenario this many times, to hunt for a flake.")
    private int repetitions = 1;

    @Option(names = "--shard", paramLabel = "I/N", description = "Run only part I of N, such as 2/5.")
    private String shard = "1/1";

    @Option(names = "--junit-xml", paramLabel = "FILE", description = "Also write the result as JUnit XML, for CI.")
    private @Nullable Path junitXml;

    public RunCommand(Caller caller) {
        this.caller = caller;
        this.flags = SettingFlags.all(caller.drivers());
    }

    public CommandSpec spec() {
        return flags.addTo(CommandSpec.forAnnotatedObject(this));
    }

    @Override
    public Integer call() {
        SessionOptions options =
                flags.applyTo(caller.options()).withDefault(Settings.MAX_BROWSERS, Math.max(1, parallelism));
        Drivers drivers = caller.drivers();
        Runner runner = Runner.of(options)
                .withDrivers(drivers)
                .withMaxParallelScenarios(parallelism)
                .withRetries(retries)
                .withRepetitions(repetitions)
                .withShard(Shard.parse(shard));
        List<Suite> loaded = arguments.loadSuites(drivers);
        flags.requireSurfacesAmong(surfacesOf(loaded));
        List<Suite> suites = SuiteSelection.only(loaded, scenarios);
        Set<String> needed = surfacesOf(suites);
        drivers.providers().stream()
                .filter(it -> needed.contains(it.surface()))
                .forEach(it -> it.requireUsable(options));
        if (junitXml != null) {
            runner = runner.withJUnitXml(junitXml);
        }
        if (caller.terminal()) {
            runner = runner.withListener(new Progress(caller.err()));
        }
        try {
            RunResult result = runner.run(suites);
            caller.out().println(json ? result.toJson().pretty() : Caller.printable(TextReport.of(result)));
            return ExitCode.of(result.status());
        } finally {
            // A cancelled run leaves the flag set, and it would cut short the wait for the browsers to end.
            Thread.interrupted();
            drivers.releaseIdleResources();
        }
    }

    private static Set<String> surfacesOf(List<Suite> suites) {
        return suites.stream()
                .flatMap(it -> it.scenarios().stream())
                .map(Scenario::surface)
                .collect(Collectors.toSet());
    }
}

package dev.a3stest.run;

import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import dev.a3stest.internal.baseline.BaselineFile;
import dev.a3stest.internal.contract.SuiteContracts;
import dev.a3stest.internal.run.RunLog;
import dev.a3stest.internal.run.SuiteSetup;
import dev.a3stest.internal.run.Trial;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.result.RunResult;
import dev.a3stest.result.ScenarioResult;
import dev.a3stest.result.Status;
import dev.a3stest.result.TestCase;
import dev.a3stest.session.Drivers;
import dev.a3stest.spi.Clock;
import dev.a3stest.suite.Scenario;
import dev.a3stest.suite.Suite;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Runs the scenarios of suites, each on a fresh surface, and writes the reports. Immutable.
 *
 * <pre>{@code
 * RunResult result = Runner.of(options).run(SuiteLoader.defaults().load(Path.of("checkout.acl")));
 * }</pre>
 */
public final class Runner {
    private final SessionOptions options;

    // Assigned only on a fresh copy, before it is handed out.
    private Supplier<Drivers> drivers = Drivers::installed;
    private int parallelism = 1;
    private int retries = 0;
    private int repetitions = 1;
    private Shard shard = Shard.WHOLE;
    private @Nullable Path junitXml;
    private RunListener listener = new RunListener() {};
    private Clock clock = Clock.SYSTEM;

    private Runner(SessionOptions options) {
        this.options = options;
    }

    /** A runner whose scenarios have these settings, one scenario at a time and on the installed drivers. */
    public static Runner of(SessionOptions options) {
        return new Runner(options);
    }

    /** Uses these drivers in place of the installed ones. */
    public Runner withDrivers(Drivers drivers) {
        return copy(it -> it.drivers = () -> drivers);
    }

    /** How many scenarios run at once, 1 to 64; 1 unless set. */
    public Runner withMaxParallelScenarios(int scenarios) {
        return copy(it -> it.parallelism = within(1, 64, scenarios, "scenarios can run at once"));
    }

    /** How often a scenario that did not pass is run again, 0 to 10. One that then passes is reported as flaky. */
    public Runner withRetries(int retries) {
        return copy(it -> it.retries = within(0, 10, retries, "retries can be made"));
    }

    /** How often each scenario runs, 1 to 10,000, to hunt for a flake. Each time has a result of its own. */
    public Runner withRepetitions(int times) {
        return copy(it -> it.repetitions = within(1, 10_000, times, "repetitions can be made"));
    }

    /** Runs only this part of the scenarios. */
    public Runner withShard(Shard shard) {
        return copy(it -> it.shard = shard);
    }

    /** Also writes the result to this file as JUnit XML, for a CI server. */
    public Runner withJUnitXml(Path file) {
        return copy(it -> it.junitXml = file);
    }

    /** Tells this listener how the run goes, in the place of any earlier one. */
    public Runner withListener(RunListener listener) {
        return copy(it -> it.listener = listener);
    }

    Runner withClock(Clock clock) {
        return copy(it -> it.clock = clock);
    }

    /** Runs one suite, as {@link #run(List)} does several. */
    public RunResult run(Suite suite) {
        return run(List.of(suite));
    }

    /**
     * Runs every scenario; one that fails does not stop the others. Interrupting this thread cancels the run, which
     * still closes its surfaces and reports.
     *
     * @throws A3sException if the suites have no scenario, a contract is refused, or the run's folder cannot be made
     */
    public RunResult run(List<Suite> suites) {
        List<Job> jobs = plan(suites);
        RunLog log = new RunLog(options);
        Workers workers = new Workers();
        List<Supplier<ScenarioResult>> work = new ArrayList<>();
        for (Job job : jobs) {
            String name =
                    job.test().id() + (repetitions == 1 ? "" : "-" + job.test().repetition());
            Path folder = suites.size() == 1
                    ? log.folderFor(name)
                    : log.folderFor(job.test().suite(), name);
            work.add(() -> run(job, folder, workers));
        }
        listener.runStarted(jobs.stream().map(Job::test).toList());
        try {
            return log.finish(workers.runAll(work, parallelism), junitXml);
        } finally {
            if (workers.cancelled()) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private List<Job> plan(List<Suite> suites) {
        List<Job> jobs = new ArrayList<>();
        int position = 0;
        for (Suite suite : suites) {
            SessionOptions ofSuite = new SuiteSetup(suite, SuiteContracts.load(suite)).addTo(options);
            for (Scenario scenario : suite.scenarios()) {
                if (shard.holds(position++)) {
                    IntStream.rangeClosed(1, repetitions)
                            .forEach(time -> jobs.add(
                                    new Job(TestCase.of(suite, scenario).repeated(time), scenario, ofSuite)));
                }
            }
        }
        if (position == 0) {
            throw Failure.spec("scenario_required", "There is no scenario to run")
                    .exception();
        }
        return jobs;
    }

    private ScenarioResult run(Job job, Path folder, Workers workers) {
        List<ScenarioResult> earlier = new ArrayList<>();
        ScenarioResult result = attempt(job, folder, workers.cancelled());
        while (earlier.size() < retries && isWorthRetrying(result) && !workers.cancelled()) {
            earlier.add(result);
            // A dot cannot be in a scenario's id, so no other scenario has this folder.
            result = attempt(job, folder.resolveSibling(folder.getFileName() + ".retry-" + earlier.size()), false);
        }
        result = result.after(earlier);
        listener.scenarioFinished(result);
        return result;
    }

    private ScenarioResult attempt(Job job, Path folder, boolean cancelled) {
        Trial trial = new Trial(job.test(), folder, clock);
        if (cancelled) {
            return trial.finish(Failure.run("cancelled", "The run was cancelled before this scenario started"));
        }
        try {
            listener.scenarioStarted(job.test());
            Scenario scenario = job.scenario();
            return trial.run(
                    drivers.get().provider(scenario.surface()),
                    BaselineFile.besideSuite(scenario.location().source(), job.options()),
                    scenario,
                    step -> listener.stepStarted(job.test(), step));
        } catch (A3sException e) {
            return trial.finish(e.failure());
        }
    }

    /** A mistake in the test will be there next time too. */
    private static boolean isWorthRetrying(ScenarioResult result) {
        return result.status() != Status.PASSED && result.failures().stream().noneMatch(it -> it.owner() == Owner.SPEC);
    }

    private static int within(int min, int max, int number, String what) {
        if (number < min || number > max) {
            throw Failure.spec("option_invalid", min + " to " + max + " " + what + ", not " + number)
                    .exception();
        }
        return number;
    }

    private Runner copy(Consumer<Runner> change) {
        Runner copy = new Runner(options);
        copy.drivers = drivers;
        copy.parallelism = parallelism;
        copy.retries = retries;
        copy.repetitions = repetitions;
        copy.shard = shard;
        copy.junitXml = junitXml;
        copy.listener = listener;
        copy.clock = clock;
        change.accept(copy);
        return copy;
    }

    private record Job(TestCase test, Scenario scenario, SessionOptions options) {}
}

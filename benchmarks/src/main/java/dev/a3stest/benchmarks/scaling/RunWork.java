package dev.a3stest.benchmarks.scaling;

import static dev.a3stest.benchmarks.scaling.Workload.require;

import dev.a3stest.Session;
import dev.a3stest.benchmarks.AclBenchmark;
import dev.a3stest.internal.run.RunLog;
import dev.a3stest.internal.run.Trial;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Settings;
import dev.a3stest.result.RunResult;
import dev.a3stest.result.ScenarioResult;
import dev.a3stest.result.Status;
import dev.a3stest.result.TestCase;
import dev.a3stest.run.RunListener;
import dev.a3stest.run.Runner;
import dev.a3stest.session.Drivers;
import dev.a3stest.spi.Clock;
import dev.a3stest.suite.Suite;
import dev.a3stest.suite.SuiteLoader;
import dev.a3stest.target.Targets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reading suites, and running tests with their JSON, XML and HTML reports. */
final class RunWork {
    static final List<Workload> ALL = List.of(
            new Workload("ACL: parse and admit", 100, "scenarios", RunWork::parse),
            new Workload("run: scenarios", 200, "scenarios", RunWork::manyScenarios),
            new Workload("run: one long scenario", 500, "steps", RunWork::longScenario),
            new Workload("run: one long Java test", 2000, "steps", RunWork::longJavaTest),
            new Workload("run: Java tests of one name", 200, "tests", RunWork::javaTests));

    private static final String CLICK = "click \"c%d\" { target = role(\"button\", \"Apply\") }\n";
    private static final String EXPECT =
            "expect \"e%d\" { target = testid(\"total\") rendered_text = \"%s\" within_ms = 0 }\n";

    private RunWork() {}

    private static void parse(int size, Path folder, Meter meter) {
        byte[] file = AclBenchmark.suiteOf(size);
        meter.measure(() -> SuiteLoader.defaults().parse("shop.acl", file));
    }

    /** One in five fails. */
    private static void manyScenarios(int size, Path folder, Meter meter) {
        String scenarios = joined(
                size,
                i -> scenario(i, joined(4, CLICK::formatted) + EXPECT.formatted(0, i % 5 == 0 ? "20.00" : "18.00")));
        run(scenarios, size / 5, options(folder), meter);
    }

    private static void longScenario(int size, Path folder, Meter meter) {
        String steps = joined(size / 2, i -> CLICK.formatted(i) + EXPECT.formatted(i, "18.00"));
        run(scenario(0, steps), 0, options(folder).with(Settings.FAIL_ON_PAGE_ERRORS, true), meter);
    }

    private static void run(String scenarios, int failing, SessionOptions options, Meter meter) {
        Suite suite = SuiteLoader.defaults().parse("shop.acl", "suite \"Shop\" {\n" + scenarios + "}");
        Runner runner = Runner.of(options)
                .withDrivers(Drivers.of(new InstantPage()))
                .withJUnitXml(options.get(Settings.RUNS_DIRECTORY).orElseThrow().resolve("junit.xml"))
                .withListener(new RunListener() {
                    @Override
                    public void scenarioFinished(ScenarioResult result) {
                        meter.includeThisThread();
                    }
                });
        meter.measure(() -> checked(runner.run(suite), failing));
    }

    private static void longJavaTest(int size, Path folder, Meter meter) {
        runJavaTests(1, size, folder, meter);
    }

    private static void javaTests(int size, Path folder, Meter meter) {
        runJavaTests(size, 1, folder, meter);
    }

    /** As the JUnit extension does, for a method that is repeated or has parameters. */
    private static void runJavaTests(int tests, int steps, Path folder, Meter meter) {
        SessionOptions options = options(folder);
        TestCase test = new TestCase("CartTest", "pays", "pays", "web", null, 1);
        meter.measure(() -> {
            RunLog log = new RunLog(options);
            List<ScenarioResult> results = new ArrayList<>();
            while (results.size() < tests) {
                Trial trial = new Trial(test, log.folderFor(test.suite(), test.id()), Clock.SYSTEM);
                Session session = trial.open(new InstantPage(), options);
                IntStream.range(0, steps).forEach(i -> session.click(Targets.role("button", "Apply")));
                results.add(trial.finish(null));
            }
            return checked(log.finish(results, folder.resolve("junit.xml")), 0);
        });
    }

    private static RunResult checked(RunResult run, int failing) {
        long failed = run.scenarios().stream()
                .filter(it -> it.status() != Status.PASSED)
                .count();
        require(failed == failing && run.reportFailure() == null, failed + " failed");
        return run;
    }

    private static SessionOptions options(Path folder) {
        return SessionOptions.defaults().with(Settings.RUNS_DIRECTORY, folder);
    }

    private static String scenario(int number, String steps) {
        return "scenario \"s" + number + "\" { surface = \"web\"\n" + steps + "}\n";
    }

    private static String joined(int count, IntFunction<String> part) {
        return IntStream.range(0, count).mapToObj(part).collect(Collectors.joining());
    }
}

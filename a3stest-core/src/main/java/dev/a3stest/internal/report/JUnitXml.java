package dev.a3stest.internal.report;

import dev.a3stest.evidence.Evidence;
import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import dev.a3stest.internal.artifact.Disk;
import dev.a3stest.result.RunResult;
import dev.a3stest.result.ScenarioResult;
import dev.a3stest.result.Status;
import dev.a3stest.result.TestCase;
import dev.a3stest.suite.Location;
import java.nio.file.Path;
import java.time.Duration;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** A run as JUnit XML, with Surefire's elements for retries and the attachment lines that Jenkins and GitLab read. */
public final class JUnitXml {
    private static final DateTimeFormatter TIMESTAMP =
            DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss", Locale.ROOT).withZone(ZoneOffset.UTC);

    private final Markup xml = new Markup("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    private final RunResult run;
    private final boolean repeated;

    private JUnitXml(RunResult run) {
        this.run = run;
        this.repeated = run.scenarios().stream().anyMatch(it -> it.test().repetition() > 1);
    }

    /**
     * Writes the file whole or not at all, making its folders.
     *
     * @throws A3sException with the code {@code test.run.write_failed}
     */
    public static void write(RunResult run, Path file) {
        Disk.export(file, new JUnitXml(run).document());
    }

    private String document() {
        List<ScenarioResult> all = new ArrayList<>(run.scenarios());
        if (run.reportFailure() != null) {
            // The run failed, so the file must not be all green.
            TestCase reports = new TestCase("a3stest", "reports", "reports", "", null, 1);
            all.add(new ScenarioResult(
                    reports, Status.FAILED, Duration.ZERO, List.of(), run.reportFailure(), null, List.of()));
        }
        xml.with(
                        "testsuites",
                        "name",
                        run.runId(),
                        "tests",
                        all.size(),
                        "failures",
                        count(all, JUnitXml::isFailure),
                        "errors",
                        count(all, JUnitXml::isError),
                        "time",
                        seconds(run.duration()))
                .around(() -> {
                    all.stream()
                            .collect(Collectors.groupingBy(
                                    it -> it.test().suite(), LinkedHashMap::new, Collectors.toList()))
                            .forEach(this::suite);
                    xml.text("\n");
                });
        return xml + "\n";
    }

    private void suite(String name, List<ScenarioResult> scenarios) {
        Duration time = scenarios.stream().map(ScenarioResult::duration).reduce(Duration.ZERO, Duration::plus);
        Map<String, Integer> uses = new HashMap<>();
        xml.text("\n  ");
        xml.with(
                        "testsuite",
                        "name",
                        name,
                        "tests",
                        scenarios.size(),
                        "failures",
                        count(scenarios, JUnitXml::isFailure),
                        "errors",
                        count(scenarios, JUnitXml::isError),
                        "skipped",
                        count(scenarios, it -> it.status() == Status.SKIPPED),
                        "time",
                        seconds(time),
                        "timestamp",
                        TIMESTAMP.format(run.started()))
                .around(() -> {
                    for (ScenarioResult scenario : scenarios) {
                        // GitLab keeps only one of the tests that share a name.
                        String wanted = nameOf(scenario.test());
                        int use = uses.merge(wanted, 1, Integer::sum);
                        testCase(use == 1 ? wanted : wanted + " (" + use + ")", scenario);
                    }
                    xml.text("\n  ");
                });
    }

    private String nameOf(TestCase test) {
        String name = test.name().equals(test.id()) ? test.id() : test.name() + " [" + test.id() + "]";
        return repeated ? name + " #" + test.repetition() : name;
    }

    private void testCase(String name, ScenarioResult scenario) {
        Location location = scenario.test().location();
        xml.text("\n    ");
        xml.with(
                        "testcase",
                        "name",
                        name,
                        "classname",
                        scenario.test().suite(),
                        "time",
                        seconds(scenario.duration()),
                        "file",
                        location == null ? null : location.source(),
                        "line",
                        location == null ? null : location.line())
                .around(() -> {
                    advisories(scenario);
                    verdict(scenario);
                    scenario.earlierAttempts()
                            .forEach(attempt -> earlier(scenario.isFlaky() ? "flaky" : "rerun", attempt));
                    attachments(scenario);
                });
    }

    private void advisories(ScenarioResult scenario) {
        if (!scenario.advisories().isEmpty()) {
            xml.in(
                    "properties",
                    () -> scenario.advisories()
                            .forEach(it -> xml.empty("property", "name", "a3stest.advisory", "value", it)));
        }
    }

    private void verdict(ScenarioResult scenario) {
        if (scenario.status() == Status.SKIPPED) {
            xml.empty(
                    "skipped",
                    "message",
                    scenario.otherFailure() == null
                            ? null
                            : scenario.otherFailure().message());
        } else if (scenario.status().isFailure()) {
            problem(isFailure(scenario) ? "failure" : "error", scenario).around(() -> xml.text(explanation(scenario)));
        }
    }

    private void earlier(String prefix, ScenarioResult attempt) {
        problem(prefix + (isFailure(attempt) ? "Failure" : "Error"), attempt).around(() -> {
            xml.leaf("stackTrace", explanation(attempt));
            attachments(attempt);
        });
    }

    private Markup.Element problem(String tag, ScenarioResult attempt) {
        Failure cause = causeOf(attempt);
        return xml.with(
                tag, "message", cause.message().strip().lines().findFirst().orElse(""), "type", cause.code());
    }

    /** Only these lines go to system-out: a page's text there could name any file of the CI server as an attachment. */
    private void attachments(ScenarioResult attempt) {
        String lines = attempt.evidence().stream()
                .map(JUnitXml::fromWorkingDirectory)
                .filter(path -> !path.contains("]]") && path.lines().count() == 1)
                .map(path -> "[[ATTACHMENT|" + path + "]]\n")
                .collect(Collectors.joining());
        if (!lines.isEmpty()) {
            xml.leaf("system-out", lines);
        }
    }

    /** GitLab finds an attachment only by its path from the project's folder. */
    private static String fromWorkingDirectory(Evidence file) {
        Path here = Path.of("").toAbsolutePath();
        return (file.path().startsWith(here) ? here.relativize(file.path()) : file.path()).toString();
    }

    private static String explanation(ScenarioResult attempt) {
        return attempt.failures().stream().map(Failure::toString).collect(Collectors.joining("\n\n"));
    }

    private static Failure causeOf(ScenarioResult attempt) {
        return attempt.failures().stream()
                .findFirst()
                .orElseGet(() -> Failure.run("internal_error", "It did not pass, and no failure says why"));
    }

    private static boolean isFailure(ScenarioResult attempt) {
        return attempt.status().isFailure() && causeOf(attempt).owner() == Owner.PRODUCT;
    }

    private static boolean isError(ScenarioResult attempt) {
        return attempt.status().isFailure() && !isFailure(attempt);
    }

    private static long count(List<ScenarioResult> scenarios, Predicate<ScenarioResult> test) {
        return scenarios.stream().filter(test).count();
    }

    private static String seconds(Duration time) {
        return Units.number(time.toMillis() / 1000.0, 3);
    }
}

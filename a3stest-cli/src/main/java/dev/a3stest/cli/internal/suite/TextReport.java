package dev.a3stest.cli.internal.suite;

import static java.util.Objects.requireNonNull;

import dev.a3stest.json.Json;
import dev.a3stest.result.ContractFinding;
import dev.a3stest.result.RunResult;
import dev.a3stest.result.ScenarioResult;
import dev.a3stest.result.Status;
import dev.a3stest.result.StepResult;
import dev.a3stest.result.TestCase;
import java.time.Duration;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A run's result for a person: a line for each suite and scenario, with every failure in full. */
public final class TextReport {
    private final StringBuilder text = new StringBuilder();

    private TextReport() {}

    static String of(RunResult run) {
        return of(run, "");
    }

    /** With paragraphs of the caller's own before the totals. */
    public static String of(RunResult run, String remarks) {
        TextReport report = new TextReport();
        run.scenarios().stream()
                .collect(Collectors.groupingBy(TextReport::suiteFile, LinkedHashMap::new, Collectors.toList()))
                .values()
                .forEach(report::suite);
        return report.text + "\n" + remarks + tally(run.scenarios()) + " in " + seconds(run.duration()) + advice(run)
                + (run.reportFailure() == null ? "" : "\n" + run.reportFailure())
                + (run.htmlReportPath() == null ? "" : "\nReport: " + run.htmlReportPath());
    }

    public static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    /** Such as {@code 3 passed, 1 timed out}. */
    static String tally(List<ScenarioResult> scenarios) {
        if (scenarios.isEmpty()) {
            return "No scenario in this shard";
        }
        return scenarios.stream()
                .sorted(Comparator.comparing(ScenarioResult::status).thenComparing(ScenarioResult::isFlaky))
                .collect(Collectors.groupingBy(TextReport::outcome, LinkedHashMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .map(it -> it.getValue() + " " + it.getKey())
                .collect(Collectors.joining(", "));
    }

    /** A finding that several scenarios share counts once. */
    private static String advice(RunResult run) {
        int findings = run.scenarios().stream()
                .flatMap(it -> it.advisories().stream())
                .map(ContractFinding::id)
                .collect(Collectors.toSet())
                .size();
        return findings == 0 ? "" : ", with " + count(findings, "advisory finding");
    }

    private static String outcome(ScenarioResult scenario) {
        return scenario.isFlaky()
                ? "flaky"
                : scenario.status().name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    private void suite(List<ScenarioResult> scenarios) {
        Status worst = scenarios.stream().map(ScenarioResult::status).reduce(Status.PASSED, Status::or);
        text.append(word(worst))
                .append(": ")
                .append(scenarios.get(0).test().suite())
                .append('\n');
        scenarios.forEach(this::scenario);
    }

    private void scenario(ScenarioResult scenario) {
        TestCase test = scenario.test();
        String name = test.name().equals(test.id()) ? test.id() : test.id() + ": " + test.name();
        text.append("  ")
                .append(scenario.isFlaky() ? "FLAKY" : word(scenario.status()))
                .append(' ')
                .append(name)
                .append(test.repetition() == 1 ? "" : " #" + test.repetition())
                .append(" (")
                .append(seconds(scenario.duration()))
                .append(")\n");
        scenario.steps().stream()
                .flatMap(step -> Stream.ofNullable(step.output()))
                .filter(output -> output.data().get("baseline_written").equals(Json.of(true)))
                .forEach(output -> text.append("    Wrote the baseline ")
                        .append(output.data().get("baseline").asString())
                        .append('\n'));
        for (StepResult step : scenario.steps()) {
            if (step.failure() == null && !step.findings().isEmpty()) {
                text.append("    Step ")
                        .append(step.id())
                        .append(": ")
                        .append(requireNonNull(step.output()).summary())
                        .append('\n');
                step.findings()
                        .forEach(finding -> text.append(finding.toString().indent(6)));
            }
        }
        List<ScenarioResult> attempts = Stream.concat(scenario.earlierAttempts().stream(), Stream.of(scenario))
                .toList();
        for (int i = 0; i < attempts.size(); i++) {
            if (attempts.size() > 1) {
                text.append("    Attempt ")
                        .append(i + 1)
                        .append(": ")
                        .append(word(attempts.get(i).status()))
                        .append('\n');
            }
            attempts.get(i)
                    .failures()
                    .forEach(failure -> text.append(failure.toString().indent(4)));
        }
    }

    private static String suiteFile(ScenarioResult scenario) {
        return requireNonNull(scenario.test().location()).source();
    }

    public static String word(Status status) {
        return switch (status) {
            case PASSED -> "PASS";
            case SKIPPED -> "SKIP";
            case FAILED -> "FAIL";
            case TIMED_OUT -> "TIMEOUT";
            case CANCELLED -> "CANCELLED";
        };
    }

    public static String seconds(Duration time) {
        return String.format(Locale.ROOT, "%.1f s", time.toMillis() / 1000.0);
    }
}

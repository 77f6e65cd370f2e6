package dev.a3stest.cli.internal.distributed;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import dev.a3stest.cli.internal.suite.TextReport;
import dev.a3stest.distributed.DistributedResult;
import dev.a3stest.distributed.DistributedResult.Change;
import dev.a3stest.distributed.DistributedResult.Disposition;
import dev.a3stest.distributed.DistributedResult.Entry;
import dev.a3stest.distributed.DistributedResult.Outcome;
import dev.a3stest.json.Json;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A distributed run for a person: what {@code run} prints, and what its history and its quarantines add. */
final class RunText {
    private static final int SCENARIOS_NAMED = 20;
    private static final Set<String> BASELINE_CODES =
            Set.of("test.assert.baseline", "test.spec.baseline_missing", "test.spec.baseline_invalid");

    private final DistributedResult result;
    private final StringBuilder remarks = new StringBuilder();

    private RunText(DistributedResult result) {
        this.result = result;
    }

    static String of(DistributedResult result) {
        RunText text = new RunText(result);
        result.baselineRunId().ifPresent(text::changes);
        text.section("Flaky", Entry::isFlaky, RunText::flake);
        text.section("Quarantined", it -> it.disposition() != Disposition.REQUIRED, text::quarantine);
        text.section("Interrupted", it -> it.interruptedAttempts() > 0, RunText::interruptions);
        text.unjudged();
        text.baselines();
        return TextReport.of(result.run(), text.remarks.toString()) + "\nRun " + result.runId() + ": "
                + words(result.status()) + text.forgiven();
    }

    private void changes(String baseline) {
        Map<String, List<String>> ids = new LinkedHashMap<>();
        for (Change change : List.of(Change.REGRESSION, Change.FIXED, Change.INFRASTRUCTURE_CHANGE, Change.NEW)) {
            ids.put(
                    words(change),
                    scenarios(it -> it.change() == change).map(Entry::id).toList());
        }
        ids.put("removed", result.removedScenarios());
        groups("Since the run " + baseline, ids);
    }

    /** Their lines say FAIL like any other, and they are why the exit code is 2. */
    private void unjudged() {
        Map<String, List<String>> byCode = scenarios(
                        it -> it.outcome() == Outcome.INFRASTRUCTURE_FAILED || it.outcome() == Outcome.INTERRUPTED)
                .collect(groupingBy(
                        it -> it.failureCode().orElse("skipped"), TreeMap::new, mapping(Entry::id, toList())));
        groups("Failures that are not the product's", byCode);
    }

    /** A baseline's failure advises a flag that this command lacks. */
    private void baselines() {
        if (scenarios(it -> it.failureCode().filter(BASELINE_CODES::contains).isPresent())
                .findAny()
                .isPresent()) {
            remarks.append("Workers update no baseline. To accept a picture, use a3s-test run --update-baselines.\n\n");
        }
    }

    private void groups(String heading, Map<String, List<String>> ids) {
        section(
                heading,
                ids.entrySet().stream()
                        .filter(it -> !it.getValue().isEmpty())
                        .map(it -> it.getKey() + ": " + PlanText.some(it.getValue(), SCENARIOS_NAMED))
                        .toList());
    }

    private static String flake(Entry scenario) {
        return "failed " + scenario.observedFailures() + " of its last " + scenario.observations() + " runs";
    }

    private String quarantine(Entry scenario) {
        Json terms = result.plan().toJson().get("quarantines").asList().stream()
                .filter(it -> it.get("scenario_id").asString().equals(scenario.id()))
                .findFirst()
                .orElseThrow();
        return "%s. %s (%s, %s, until %s)"
                .formatted(
                        scenario.disposition() == Disposition.QUARANTINED_PASS ? "passed" : "failed",
                        terms.get("reason").asString(),
                        terms.get("owner").asString(),
                        terms.get("issue").asString(),
                        Instant.ofEpochMilli((long) terms.get("expires_at_ms").asDouble()));
    }

    private static String interruptions(Entry scenario) {
        return "lost " + TextReport.count(scenario.interruptedAttempts(), "attempt")
                + scenario.worker().map(", and ended on "::concat).orElse("");
    }

    private String forgiven() {
        long failures = scenarios(it -> it.disposition() == Disposition.QUARANTINED_FAILURE)
                .count();
        return failures == 0 ? "" : ", with " + TextReport.count((int) failures, "failure") + " in quarantine";
    }

    private void section(String heading, Predicate<Entry> wanted, Function<Entry, String> remark) {
        section(
                heading,
                scenarios(wanted).map(it -> it.id() + ": " + remark.apply(it)).toList());
    }

    private void section(String heading, List<String> lines) {
        if (!lines.isEmpty()) {
            remarks.append(heading)
                    .append(":\n")
                    .append(String.join("\n", lines).indent(2))
                    .append('\n');
        }
    }

    private Stream<Entry> scenarios(Predicate<Entry> wanted) {
        return result.scenarios().stream().filter(wanted);
    }

    private static String words(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}

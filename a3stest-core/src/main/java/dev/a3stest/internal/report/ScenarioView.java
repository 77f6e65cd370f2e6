package dev.a3stest.internal.report;

import dev.a3stest.failure.Failure;
import dev.a3stest.result.ScenarioResult;
import dev.a3stest.result.Status;
import dev.a3stest.result.StepResult;
import dev.a3stest.result.TestCase;
import dev.a3stest.suite.Location;
import java.util.List;
import java.util.stream.Stream;

/** One scenario: a line that unfolds into each attempt's failures and steps. */
final class ScenarioView {
    private final Markup html;
    private final FailureView failures;
    private final StepsView steps;
    private final boolean repeated;

    ScenarioView(Markup html, EvidenceView evidence, boolean repeated) {
        this.html = html;
        this.failures = new FailureView(html, evidence);
        this.steps = new StepsView(html, evidence, failures);
        this.repeated = repeated;
    }

    void show(Entry entry, boolean unfolded) {
        ScenarioResult result = entry.result();
        List<ScenarioResult> attempts = Stream.concat(result.earlierAttempts().stream(), Stream.of(result))
                .toList();
        html.with("details.scenario", "id", entry.anchor(), "open", unfolded ? "" : null)
                .around(() -> {
                    html.in("summary", () -> headline(entry, attempts));
                    html.in("div.body", () -> {
                        if (attempts.size() == 1) {
                            attempt(result);
                        } else {
                            retried(attempts);
                        }
                    });
                });
    }

    private void headline(Entry entry, List<ScenarioResult> attempts) {
        TestCase test = entry.result().test();
        Location location = test.location();
        entry.outcome().sign(html);
        html.in("span.title", () -> {
            html.leaf("h3", test.name());
            html.in("span.facts", () -> {
                html.leaf("span", test.suite());
                if (!test.name().equals(test.id()) && location != null) {
                    html.leaf("span", test.id());
                }
                if (location != null) {
                    html.leaf("span", location.source() + ":" + location.line());
                }
                html.leaf("span", test.surface());
                if (repeated) {
                    html.leaf("span", "repetition " + test.repetition());
                }
                if (attempts.size() > 1) {
                    html.leaf("span", Units.count(attempts.size(), "attempt"));
                }
            });
        });
        Stream.concat(Stream.of(entry.result()), attempts.stream())
                .filter(attempt -> attempt.status().isFailure())
                .flatMap(attempt -> attempt.failures().stream())
                .findFirst()
                .ifPresent(failure -> html.leaf("code.gist", failure.code()));
        int advisories = entry.result().advisories().size();
        if (advisories > 0) {
            html.leaf("span.severity.advisory", advisories + " advisory");
        }
        html.leaf("span.time", Units.time(entry.result().duration()));
    }

    private void retried(List<ScenarioResult> attempts) {
        int lastFailed =
                attempts.size() - (attempts.get(attempts.size() - 1).status().isFailure() ? 1 : 2);
        for (int i = 0; i < attempts.size(); i++) {
            ScenarioResult attempt = attempts.get(i);
            Outcome outcome = Outcome.of(attempt.status());
            String title = "Attempt " + (i + 1) + " of " + attempts.size() + " " + outcome.words();
            html.with("details.attempt", "open", i == lastFailed ? "" : null).around(() -> {
                html.in("summary", () -> {
                    outcome.sign(html);
                    html.leaf("b.title", title);
                    html.leaf("span.time", Units.time(attempt.duration()));
                });
                html.in("div.body", () -> attempt(attempt));
            });
        }
    }

    private void attempt(ScenarioResult attempt) {
        // A step's failure that a passing Java test caught is no headline: it stays with its step.
        boolean failed = attempt.status().isFailure();
        for (StepResult step : attempt.steps()) {
            if (failed && step.failure() != null) {
                failures.ofStep(step.failure(), step, attempt);
            }
        }
        Failure error = attempt.otherFailure();
        if (error != null && Status.of(error) == Status.SKIPPED) {
            FailureView.explanation(html, error);
        } else if (error != null) {
            failures.outsideSteps(error, "");
        }
        if (attempt.cleanupFailure() != null) {
            failures.outsideSteps(attempt.cleanupFailure(), "while closing");
        }
        steps.show(attempt, !failed);
    }
}

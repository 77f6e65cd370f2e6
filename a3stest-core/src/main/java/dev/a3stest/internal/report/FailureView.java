package dev.a3stest.internal.report;

import dev.a3stest.evidence.Evidence;
import dev.a3stest.failure.Failure;
import dev.a3stest.json.Json;
import dev.a3stest.result.ContractFinding;
import dev.a3stest.result.ScenarioResult;
import dev.a3stest.result.StepResult;
import java.util.List;
import java.util.Optional;

/** One failure: its code and owner, its whole message, expected against actual, and what shows it. */
final class FailureView {
    private final Markup html;
    private final EvidenceView evidence;

    FailureView(Markup html, EvidenceView evidence) {
        this.html = html;
        this.evidence = evidence;
    }

    void ofStep(Failure failure, StepResult step, ScenarioResult attempt) {
        show(failure, "in " + step.kind() + " " + Json.of(step.id()), Geometry.of(step, attempt), step.findings());
    }

    void outsideSteps(Failure failure, String where) {
        show(failure, where, Optional.empty(), List.of());
    }

    static void tags(Markup html, Failure failure) {
        String meaning = switch (failure.owner()) {
            case PRODUCT -> "The application did not do what the test expects";
            case SPEC -> "The test is wrong";
            case DRIVER -> "The driver broke, so nothing is known about the product";
            case RUN -> "The run was cut short or could not be set up";
        };
        html.leaf("code.code", failure.code());
        html.leaf("span.owner", Json.of(failure.owner()).asString(), "title", "Owner. " + meaning);
    }

    /** The whole message, with expected and actual between its first line and the rest. */
    static void explanation(Markup html, Failure failure) {
        String[] parts = failure.message().strip().split("\\R", 2);
        html.leaf("p.headline", parts[0]);
        // All that a watch expects is its headline.
        failure.expected()
                .filter(expected -> !expected.equals(parts[0]))
                .ifPresent(expected -> new Comparison(expected, failure.actual().orElse("")).show(html));
        notes(html, parts);
    }

    /** The message, with cards in the place of the findings that it lists. */
    private void explanation(Failure failure, List<ContractFinding> findings) {
        String message = failure.message();
        for (ContractFinding finding : findings) {
            message = message.replace("\n" + finding.toString().indent(2).stripTrailing(), "");
        }
        String[] parts = evidence.withShortPaths(failure.withMessage(message))
                .message()
                .strip()
                .split("\\R", 2);
        html.leaf("p.headline", parts[0]);
        FindingsView.show(html, findings);
        notes(html, parts);
    }

    private static void notes(Markup html, String[] parts) {
        if (parts.length > 1) {
            html.in(
                    "pre.message",
                    () -> parts[1].stripIndent().lines().forEach(line -> html.leaf("span", line + "\n")));
        }
    }

    private void show(Failure failure, String where, Optional<Geometry> geometry, List<ContractFinding> findings) {
        List<Evidence> files = failure.evidence();

        Optional<Evidence> scene = files.stream()
                .filter(it -> Embedder.isPicture(it) && it.name().startsWith("failure-"))
                .findFirst();
        html.in("div.failure", () -> {
            html.in("div.lead", () -> {
                html.in("div.words", () -> {
                    html.in("p.tags", () -> {
                        tags(html, failure);
                        html.leaf("span.where", where);
                    });
                    if (findings.isEmpty()) {
                        explanation(html, evidence.withShortPaths(failure));
                    } else {
                        explanation(failure, findings);
                    }
                });
                if (scene.isPresent() || geometry.isPresent()) {
                    html.in(
                            "div.scene",
                            () -> scene.ifPresentOrElse(
                                    picture -> evidence.scene(picture, geometry),
                                    () -> new GeometryView(html, geometry.orElseThrow()).diagram()));
                }
            });
            Series.of(failure.data()).ifPresent(series -> new Plot(html, series).show());
            evidence.show(
                    files.stream().filter(it -> !scene.equals(Optional.of(it))).toList());
        });
    }
}

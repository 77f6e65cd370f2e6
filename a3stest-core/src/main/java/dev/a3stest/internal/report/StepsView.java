package dev.a3stest.internal.report;

import dev.a3stest.evidence.Output;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.Shorten;
import dev.a3stest.result.ContractFinding;
import dev.a3stest.result.ScenarioResult;
import dev.a3stest.result.StepResult;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** An attempt's steps on one time axis. A step that has more to show unfolds. */
final class StepsView {
    private static final int MAX_DATA_LENGTH = 4000;

    /** What these save is a stranger's file, or may hold a login, and must not travel inside a mailed page. */
    private static final Set<String> ONLY_LINKED = Set.of("download", "har", "trace", "terminal_recording");

    private final Markup html;
    private final EvidenceView evidence;
    private final FailureView failures;

    StepsView(Markup html, EvidenceView evidence, FailureView failures) {
        this.html = html;
        this.evidence = evidence;
        this.failures = failures;
    }

    void show(ScenarioResult attempt, boolean withFailures) {
        List<StepResult> steps = attempt.steps();
        if (steps.isEmpty()) {
            html.leaf("p.note", "No step ran.");
            return;
        }
        // Opening the surface can take longer than all the steps, so the axis starts after it.
        Duration first = steps.stream()
                .map(StepResult::start)
                .min(Comparator.naturalOrder())
                .orElseThrow();
        Duration last = steps.stream()
                .map(StepsView::end)
                .max(Comparator.naturalOrder())
                .orElseThrow();
        Axis axis = new Axis(first, last.minus(first));
        List<StepResult> watches = steps.stream().filter(StepsView::isWatch).toList();
        html.in("div.steps", () -> {
            html.in("p.caption", () -> {
                html.leaf("b", Units.count(steps.size(), "step"));
                html.text(" in " + Units.time(axis.length()) + ", starting at " + Units.time(first));
            });
            html.in(
                    "ol",
                    () -> steps.forEach(step -> {
                        boolean watched = isWatch(step) || watches.stream().anyMatch(watch -> covers(watch, step));
                        html.in(watched ? "li.watched" : "li", () -> step(step, attempt, axis, withFailures));
                    }));
        });
    }

    private void step(StepResult step, ScenarioResult attempt, Axis axis, boolean withFailure) {
        Output output = step.output();
        Failure failure = step.failure();
        if (failure != null && withFailure) {
            unfolding(step, axis, false, () -> failures.ofStep(failure, step, attempt));
        } else if (output == null
                || (output.data().isNull()
                        && (failure != null || output.evidence().isEmpty()))) {
            html.in("div.step", () -> line(step, axis));
        } else if (failure != null) {
            unfolding(step, axis, false, () -> data(output, true));
        } else {
            boolean hasPicture = output.evidence().stream().anyMatch(Embedder::isPicture);
            unfolding(step, axis, hasPicture || !step.findings().isEmpty(), () -> findings(step, output, attempt));
        }
    }

    private void unfolding(StepResult step, Axis axis, boolean unfolded, Runnable content) {
        html.with("details", "open", unfolded ? "" : null).around(() -> {
            html.in("summary.step", () -> line(step, axis));
            html.in("div.body", content);
        });
    }

    private void line(StepResult step, Axis axis) {
        Outcome outcome = Outcome.of(step.status());
        Output output = step.output();
        Failure failure = step.failure();
        outcome.sign(html);
        html.in("span.what", () -> {
            html.leaf("code", step.kind());
            html.leaf("b", step.id());
            html.leaf("span", failure != null ? failure.code() : output == null ? "" : output.summary());
        });
        html.with("svg.lane." + outcome.key(), "aria-hidden", true)
                .around(() -> html.empty(
                        isWatch(step) ? "rect.span" : "rect",
                        "x",
                        axis.share(step.start().minus(axis.start())),
                        "width",
                        axis.share(step.duration().plus(axis.length().dividedBy(1000))),
                        "height",
                        "100%"));
        html.leaf("span.time", Units.time(step.duration()));
    }

    private void findings(StepResult step, Output output, ScenarioResult attempt) {
        Optional<Series> series = Series.of(output.data());
        Optional<Geometry> geometry = Geometry.of(step, attempt);
        series.ifPresent(it -> new Plot(html, it).show());
        geometry.ifPresent(it -> new GeometryView(html, it).diagram());
        if (ONLY_LINKED.contains(step.kind())) {
            evidence.links(output.evidence());
        } else {
            evidence.show(output.evidence());
        }
        List<ContractFinding> advice = step.findings();
        if (!advice.isEmpty()) {
            FindingsView.show(html, advice);
        }
        data(output, series.isEmpty() && geometry.isEmpty() && output.evidence().isEmpty() && advice.isEmpty());
    }

    private void data(Output output, boolean unfolded) {
        if (output.data().isNull()) {
            return;
        }
        String text = output.data().pretty();
        html.with("details.file", "open", unfolded ? "" : null).around(() -> {
            html.leaf("summary", "Data");
            String shown = Shorten.after(MAX_DATA_LENGTH, text, "\n… The rest is in report.json.");
            html.leaf("pre", shown, "tabindex", 0);
        });
    }

    private static boolean isWatch(StepResult step) {
        return step.kind().equals("watch");
    }

    private static boolean covers(StepResult watch, StepResult step) {
        return step.start().compareTo(watch.start()) >= 0 && end(step).compareTo(end(watch)) <= 0;
    }

    private static Duration end(StepResult step) {
        return step.start().plus(step.duration());
    }

    private record Axis(Duration start, Duration length) {
        String share(Duration time) {
            return Units.percent((double) time.toNanos(), (double) length.toNanos());
        }
    }
}

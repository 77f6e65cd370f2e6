package dev.a3stest.internal.report;

import dev.a3stest.failure.Failure;
import dev.a3stest.result.RunResult;
import dev.a3stest.result.Status;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The top of the page: the verdict, the tally, the failures by their cause, and how repeated scenarios fared. */
final class SummaryView {
    private static final int SUITES_NAMED = 3;
    private static final int SCENARIOS_NAMED = 3;
    private static final DateTimeFormatter DATE = DateTimeFormatter.ofPattern("d MMM uuuu, HH:mm 'UTC'", Locale.ENGLISH)
            .withZone(ZoneOffset.UTC);

    private final Markup html;
    private final RunResult run;
    private final List<Entry> entries;
    private final Map<Outcome, List<Entry>> sections;
    private final AdviceView advice;

    SummaryView(Markup html, RunResult run, List<Entry> entries, Map<Outcome, List<Entry>> sections) {
        this.html = html;
        this.run = run;
        this.entries = entries;
        this.sections = sections;
        this.advice = new AdviceView(html, entries);
    }

    String title() {
        return verdict() + " · " + suites();
    }

    void header() {
        html.in("header", () -> {
            html.leaf("p.suites", suites());
            html.in("h1", () -> {
                Outcome.of(run.status() == Status.TIMED_OUT ? Status.FAILED : run.status())
                        .sign(html);
                html.text(verdict());
            });
            html.in("p.facts", () -> {
                html.leaf("time", DATE.format(run.started()), "datetime", run.started());
                html.leaf("span", Units.time(run.duration()));
                html.leaf("span", run.runId());
            });
            html.with("svg.shares", "aria-hidden", true).around(this::shares);
        });
    }

    void toolbar() {
        html.in("div.toolbar", () -> {
            html.with("nav", "aria-label", "Results").around(() -> {
                sections.forEach((outcome, some) -> html.leaf(
                        "a.chip." + outcome.key(), some.size() + " " + outcome.words(), "href", "#" + outcome.key()));
                advice.chip();
            });
            // The script, which these need, reveals them.
            html.with("div.tools", "role", "search", "hidden", "").around(() -> {
                html.leaf("output", "");
                html.empty("input", "type", "search", "aria-label", "Search", "placeholder", "Search  /");
                html.leaf("button", "Fold all", "type", "button");
            });
        });
    }

    void overview() {
        Failure error = run.reportFailure();
        if (error != null) {
            html.in("section.alert.failed", () -> FailureView.explanation(html, error));
        }
        causes();
        repetitions();
    }

    void advice() {
        advice.show();
    }

    private String verdict() {
        int failed = count(Outcome.FAILED) + count(Outcome.TIMED_OUT);
        int passed = count(Outcome.PASSED) + count(Outcome.FLAKY);
        String all = Units.count(entries.size(), "scenario");
        if (run.status() == Status.CANCELLED) {
            return "The run was cancelled";
        } else if (failed > 0) {
            return failed == entries.size() ? all + " failed" : failed + " of " + all + " failed";
        } else if (run.reportFailure() != null) {
            return "A report could not be written";
        } else if (passed == 0) {
            return entries.isEmpty() ? "No scenario ran" : all + " skipped";
        }
        String flaky = count(Outcome.FLAKY) == 0 ? "" : ", " + count(Outcome.FLAKY) + " only when retried";
        return (passed == entries.size() ? all : passed + " of " + all) + " passed" + flaky + advice.remark();
    }

    private String suites() {
        List<String> names = entries.stream()
                .map(it -> it.result().test().suite())
                .distinct()
                .toList();
        return names.isEmpty()
                ? "a3stest"
                : names.stream().limit(SUITES_NAMED).collect(Collectors.joining(", "))
                        + more(names.size(), SUITES_NAMED);
    }

    private void shares() {
        int before = 0;
        for (Outcome outcome : sections.keySet()) {
            // Each reaches to the end and the next paints over it, which leaves no seams.
            html.empty(
                    "rect." + outcome.key(),
                    "x",
                    Units.percent(before, entries.size()),
                    "width",
                    "100%",
                    "height",
                    "100%");
            before += count(outcome);
        }
    }

    private void causes() {
        List<Entry> failed = entries.stream()
                .filter(it -> it.result().status().isFailure()
                        && !it.result().failures().isEmpty())
                .toList();
        if (failed.size() < 2) {
            return;
        }
        html.in("section.overview", () -> {
            html.leaf("h2", "Causes");
            html.in(
                    "ul.list",
                    () -> groups(failed, it -> causeOf(it).code()).stream()
                            .sorted(Comparator.comparing(same -> -same.size()))
                            .forEach(this::cause));
        });
    }

    private void cause(List<Entry> same) {
        html.in("li.cause", () -> {
            html.leaf("b", same.size() + "×");
            html.in("span.tags", () -> FailureView.tags(html, causeOf(same.get(0))));
            html.in("span.names", () -> {
                List<List<Entry>> tests = groups(same, it -> it.result().test().repeated(1));
                for (int i = 0; i < Math.min(tests.size(), SCENARIOS_NAMED); i++) {
                    Entry first = tests.get(i).get(0);
                    html.text(i == 0 ? "" : ", ");
                    html.leaf("a", first.result().test().name(), "href", first.link());
                }
                html.text(more(tests.size(), SCENARIOS_NAMED));
            });
        });
    }

    private void repetitions() {
        if (entries.stream().allMatch(it -> it.result().test().repetition() == 1)) {
            return;
        }
        html.in("section.overview", () -> {
            html.leaf("h2", "Repetitions");
            html.in(
                    "ul.list",
                    () -> groups(entries, it -> it.result().test().repeated(1)).stream()
                            .sorted(Comparator.comparing(SummaryView::cleanPasses))
                            .forEach(this::repeated));
        });
    }

    private void repeated(List<Entry> times) {
        html.in("li.repeated", () -> {
            html.leaf("span", times.get(0).result().test().name());
            html.leaf("b", cleanPasses(times) + " of " + times.size() + " passed");
            html.in(
                    "span.cells",
                    () -> times.forEach(time -> {
                        String label = "Repetition " + time.result().test().repetition() + " "
                                + time.outcome().words();
                        // The keyboard stops only at those that need a look.
                        Integer tabIndex = time.outcome() == Outcome.PASSED ? Integer.valueOf(-1) : null;
                        html.leaf(
                                "a." + time.outcome().key(),
                                "",
                                "href",
                                time.link(),
                                "title",
                                label,
                                "tabindex",
                                tabIndex);
                    }));
        });
    }

    private int count(Outcome outcome) {
        return sections.getOrDefault(outcome, List.of()).size();
    }

    private static long cleanPasses(List<Entry> times) {
        return times.stream().filter(it -> it.outcome() == Outcome.PASSED).count();
    }

    private static Failure causeOf(Entry entry) {
        return entry.result().failures().get(0);
    }

    private static String more(int all, int named) {
        return all > named ? " and " + (all - named) + " more" : "";
    }

    private static List<List<Entry>> groups(List<Entry> entries, Function<Entry, Object> key) {
        return List.copyOf(entries.stream()
                .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()))
                .values());
    }
}

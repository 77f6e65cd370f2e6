package dev.a3stest.internal.report;

import dev.a3stest.failure.A3sException;
import dev.a3stest.internal.artifact.Disk;
import dev.a3stest.result.RunResult;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A run as one HTML file that needs no network. Pictures and small texts are embedded, those of failures first, and
 * other evidence is linked by a relative path.
 */
public final class HtmlReport {
    /** More failures than this start folded, so that a broken run can still be surveyed. */
    private static final int UNFOLDED = 10;

    private static final List<Asset> STYLES =
            List.of(Asset.COLORS, Asset.PAGE_STYLE, Asset.SCENARIO_STYLE, Asset.FIGURE_STYLE, Asset.FINDING_STYLE);

    private final Markup html = new Markup("<!doctype html>\n");
    private final Map<Outcome, List<Entry>> sections;
    private final SummaryView summary;
    private final ScenarioView scenarios;
    private int unfolded;

    private HtmlReport(RunResult run, Path file) {
        List<Entry> entries = IntStream.range(0, run.scenarios().size())
                .mapToObj(i -> new Entry("s" + (i + 1), run.scenarios().get(i)))
                .toList();
        sections = entries.stream()
                .collect(
                        Collectors.groupingBy(Entry::outcome, () -> new EnumMap<>(Outcome.class), Collectors.toList()));
        summary = new SummaryView(html, run, entries, sections);
        boolean repeated = run.scenarios().stream().anyMatch(it -> it.test().repetition() > 1);
        scenarios = new ScenarioView(html, new EvidenceView(html, new Embedder(file)), repeated);
    }

    /**
     * Writes the page whole or not at all, making its folders.
     *
     * @throws A3sException with the code {@code test.run.write_failed}
     */
    public static void write(RunResult run, Path file) {
        Disk.export(file, new HtmlReport(run, file).page());
    }

    private String page() {
        html.with("html", "lang", "en").around(() -> {
            html.in("head", this::head);
            html.in("body", () -> {
                summary.header();
                summary.toolbar();
                html.in("main", () -> {
                    summary.overview();
                    sections.keySet().stream()
                            .filter(HtmlReport::needsAttention)
                            .forEach(this::section);
                    summary.advice();
                    sections.keySet().stream().filter(it -> !needsAttention(it)).forEach(this::section);
                });
                html.asset("script", Asset.SCRIPT);
            });
        });
        return html + "\n";
    }

    private void head() {
        String policy = "default-src 'none'; img-src data:; base-uri 'none'; form-action 'none'; script-src "
                + Asset.SCRIPT.hash() + "; style-src "
                + STYLES.stream().map(Asset::hash).collect(Collectors.joining(" "));
        html.empty("meta", "charset", "utf-8");
        html.empty("meta", "http-equiv", "Content-Security-Policy", "content", policy);
        html.empty("meta", "name", "viewport", "content", "width=device-width, initial-scale=1");
        html.leaf("title", summary.title());
        html.empty("link", "rel", "icon", "href", "data:,");
        STYLES.forEach(style -> html.asset("style", style));
    }

    private static boolean needsAttention(Outcome outcome) {
        return outcome.compareTo(Outcome.FLAKY) <= 0;
    }

    private void section(Outcome outcome) {
        List<Entry> entries = sections.getOrDefault(outcome, List.of());
        html.with("section.outcome", "id", outcome.key()).around(() -> {
            html.in("h2", () -> {
                html.text(outcome.label() + " ");
                html.leaf("span.count", String.valueOf(entries.size()));
            });
            html.in(
                    "div.list",
                    () -> entries.forEach(entry -> {
                        boolean advised = !entry.result().advisories().isEmpty();
                        scenarios.show(entry, (needsAttention(outcome) || advised) && unfolded++ < UNFOLDED);
                        html.text("\n");
                    }));
        });
    }
}

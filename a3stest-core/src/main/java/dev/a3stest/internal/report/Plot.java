package dev.a3stest.internal.report;

import dev.a3stest.internal.report.Series.Stretch;
import java.util.Comparator;
import java.util.List;
import java.util.stream.LongStream;

/**
 * Plots a value over time: a line if it is a number, else a band for each value. Lengths are percentages and strokes
 * are pixels, so the plot fits any width and the briefest value is still a few pixels wide.
 */
final class Plot {
    private static final int MAX_BANDS = 8;
    private static final int MAX_TICKS = 5;

    private final Markup html;
    private final Series series;

    Plot(Markup html, Series series) {
        this.html = html;
        this.series = series;
    }

    void show() {
        html.in("figure.plot", () -> {
            html.in("figcaption", this::caption);
            html.with("div.chart", "aria-hidden", true).around(() -> {
                callout();
                if (series.isNumeric()) {
                    line();
                } else {
                    bands();
                }
                axis();
            });
            html.in("details.file", this::table);
        });
    }

    private void caption() {
        html.in("span.caption", () -> {
            html.leaf("b", "Value over time");
            html.text(", from " + series.basis());
            html.text(
                    series.leftOut() == 0
                            ? ""
                            : "; " + Units.count(series.leftOut(), "change") + " in the gap not kept");
        });
        html.in(
                "ul.legend",
                () -> series.stretches().stream()
                        .map(Stretch::tone)
                        .distinct()
                        .sorted()
                        .forEach(tone -> html.leaf("li." + tone.key, tone.meaning)));
    }

    private void callout() {
        Stretch lapse = series.lapse();
        if (lapse != null) {
            String length =
                    lapse.to() < series.length() ? "for " + Units.time(lapse.to() - lapse.from()) : "to the end";
            boolean late = 2 * lapse.from() > series.length();
            html.in("svg.callout", () -> {
                html.empty("line", "x1", x(lapse.from()), "x2", x(lapse.from()), "y1", 2, "y2", "100%");
                html.leaf(
                        "text",
                        "at " + Units.time(lapse.from()) + ", " + length,
                        "x",
                        x(lapse.from()),
                        "dx",
                        late ? -6 : 6,
                        "y",
                        13,
                        "text-anchor",
                        late ? "end" : null);
            });
        }
    }

    private void bands() {
        List<String> all =
                series.stretches().stream().map(Stretch::value).distinct().toList();
        // The value that broke the claim keeps a band of its own, however many came before it.
        Stretch lapse = series.lapse();
        List<String> named = all.stream()
                .sorted(Comparator.comparing(value -> lapse == null || !value.equals(lapse.value())))
                .limit(all.size() > MAX_BANDS ? MAX_BANDS - 1 : MAX_BANDS)
                .sorted(Comparator.comparing(all::indexOf))
                .toList();
        for (String value : named) {
            band(
                    value,
                    series.stretches().stream()
                            .filter(it -> it.value().equals(value))
                            .toList());
        }
        if (named.size() < all.size()) {
            band(
                    Units.count(all.size() - named.size(), "other value"),
                    series.stretches().stream()
                            .filter(it -> !named.contains(it.value()))
                            .toList());
        }
    }

    private void band(String label, List<Stretch> stretches) {
        html.leaf("code.label", label, "title", label);
        html.in("svg.band", () -> {
            guides();
            inDrawingOrder(stretches)
                    .forEach(it -> html.with(
                                    "rect." + it.tone().key,
                                    "x",
                                    x(it.from()),
                                    "width",
                                    width(it),
                                    "y",
                                    "25%",
                                    "height",
                                    "50%")
                            .around(() -> html.leaf("title", describe(it))));
        });
    }

    private void line() {
        List<Stretch> read =
                series.stretches().stream().filter(it -> !it.isUnread()).toList();
        Stretch low = read.stream().min(Comparator.comparing(Stretch::number)).orElseThrow();
        Stretch high = read.stream().max(Comparator.comparing(Stretch::number)).orElseThrow();
        html.in("span.range", () -> {
            html.leaf("code.label", high.value());
            html.leaf("code.label", low.value());
        });
        Scale scale = new Scale(low.number(), high.number());
        html.in("svg.line", () -> {
            guides();
            for (int i = 1; i < read.size(); i++) {
                Stretch before = read.get(i - 1);
                Stretch after = read.get(i);
                if (before.to() == after.from()) {
                    String x = x(after.from());
                    html.empty("line.riser", "x1", x, "x2", x, "y1", scale.y(before), "y2", scale.y(after));
                }
            }
            inDrawingOrder(read)
                    .forEach(it -> html.with(
                                    "line.level." + it.tone().key,
                                    "x1",
                                    x(it.from()),
                                    "x2",
                                    x(it.to()),
                                    "y1",
                                    scale.y(it),
                                    "y2",
                                    scale.y(it))
                            .around(() -> html.leaf("title", describe(it))));
            // Between the two that the axis names, a value is named where it lasts long enough to hold its name.
            read.stream()
                    .filter(it -> it.number() > low.number() && it.number() < high.number())
                    .filter(it -> (it.to() - it.from()) * MAX_TICKS >= series.length())
                    .forEach(it -> html.leaf(
                            "text",
                            it.value(),
                            "x",
                            x((it.from() + it.to()) / 2),
                            "y",
                            scale.y(it),
                            "dy",
                            -7,
                            "text-anchor",
                            "middle"));
        });
        if (read.size() < series.stretches().size()) {
            band(
                    "no value",
                    series.stretches().stream().filter(Stretch::isUnread).toList());
        }
    }

    /** The ticks' lines, and the lapse across every band. */
    private void guides() {
        ticks().forEach(at -> html.empty("line.tick", "x1", x(at), "x2", x(at), "y2", "100%"));
        Stretch lapse = series.lapse();
        if (lapse != null) {
            html.empty("rect.lapse", "x", x(lapse.from()), "width", width(lapse), "height", "100%");
        }
    }

    private void axis() {
        html.in(
                "svg.axis",
                () -> ticks().forEach(at -> html.leaf(
                        "text", at == 0 ? "0" : Units.time(at), "x", x(at), "y", 14, "text-anchor", "middle")));
    }

    /** Multiples of the smallest round step that leaves room for their labels. */
    private LongStream ticks() {
        long step = LongStream.iterate(1, power -> power * 10)
                .flatMap(power -> LongStream.of(power, 2 * power, 5 * power))
                .filter(round -> series.length() / round < MAX_TICKS)
                .findFirst()
                .orElseThrow();
        return LongStream.rangeClosed(0, series.length() / step).map(i -> i * step);
    }

    private void table() {
        html.leaf("summary", Units.count(series.stretches().size(), "value") + " as a table");
        html.in("table", () -> {
            html.in("tr", () -> List.of("At", "For", "Value", "Meaning").forEach(name -> html.leaf("th", name)));
            series.stretches()
                    .forEach(it -> html.in("tr", () -> {
                        html.leaf("td", it.from() + " ms");
                        html.leaf("td", it.to() > it.from() ? (it.to() - it.from()) + " ms" : "–");
                        html.leaf("td", it.value());
                        html.leaf("td", it.tone().meaning);
                    }));
        });
    }

    private String x(long at) {
        return Units.percent((double) at, (double) series.length());
    }

    /** Never zero, since SVG draws no stroke around a rectangle without width. */
    private String width(Stretch stretch) {
        return Units.percent(
                Math.max((double) (stretch.to() - stretch.from()), series.length() / 1000.0), (double) series.length());
    }

    private static String describe(Stretch stretch) {
        return stretch.value() + " from " + stretch.from() + " ms to " + stretch.to() + " ms";
    }

    private static List<Stretch> inDrawingOrder(List<Stretch> stretches) {
        return stretches.stream().sorted(Comparator.comparing(Stretch::tone)).toList();
    }

    /** Puts the highest number level with the upper label, and the lowest with the lower. */
    private record Scale(double low, double high) {
        String y(Stretch stretch) {
            return Units.percent(0.1 + 0.8 * (high - stretch.number()) / (high - low), 1);
        }
    }
}

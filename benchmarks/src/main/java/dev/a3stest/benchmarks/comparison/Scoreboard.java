package dev.a3stest.benchmarks.comparison;

import dev.a3stest.json.Json;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/** Prints each result as it comes, and keeps the ratios. */
final class Scoreboard {
    private static final String ROW = "%-22s %3s %26s %26s %8s  %s%n";

    private final Map<String, Double> ratios = new LinkedHashMap<>();

    void begin() {
        System.out.println("Times are medians in ms, with their quartiles.");
        System.out.printf(ROW, "", "n", "a3stest", "the other", "ratio", "");
    }

    void record(Goal goal, Race.Times ours, Race.Times theirs) {
        double ratio = goal.ratio(ours, theirs);
        ratios.put(goal.key(), ratio);
        System.out.printf(
                ROW,
                goal.key(),
                ours.count(),
                text(ours),
                text(theirs),
                String.format(Locale.ROOT, "%.2f", ratio),
                goal.judge(ratio));
    }

    void remark(String remark) {
        System.out.println("  " + remark);
    }

    Json toJson() {
        return Json.object().with("ratios", ratios);
    }

    private static String text(Race.Times times) {
        return String.format(Locale.ROOT, "%,.0f (%,.0f-%,.0f)", times.median(), times.lower(), times.upper());
    }
}

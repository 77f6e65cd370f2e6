package dev.a3stest.cli.internal.distributed;

import dev.a3stest.cli.internal.suite.TextReport;
import dev.a3stest.distributed.Plan;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** A plan for a person: a row for each scenario, in the order in which they are handed out. */
final class PlanText {
    private static final int WORKERS_NAMED = 4;

    private PlanText() {}

    static String of(Plan plan) {
        List<List<String>> rows = new ArrayList<>(List.of(List.of("#", "Scenario", "Surface", "Estimate", "Workers")));
        for (Plan.Entry scenario : plan.scenarios()) {
            rows.add(List.of(
                    Integer.toString(rows.size()),
                    scenario.id() + (scenario.isQuarantined() ? " (quarantined)" : ""),
                    scenario.surface(),
                    TextReport.seconds(scenario.estimate()) + (scenario.isEstimatedFromHistory() ? "" : " (timeout)"),
                    some(scenario.eligibleWorkers(), WORKERS_NAMED)));
        }
        boolean known = plan.scenarios().stream().allMatch(Plan.Entry::isEstimatedFromHistory);
        return table(rows) + "\n" + plan.suite() + ": "
                + TextReport.count(plan.scenarios().size(), "scenario") + " on "
                + TextReport.count(plan.workers().size(), "worker") + ", in about "
                + TextReport.seconds(plan.predictedDuration())
                + (known ? "" : " if those without history take their whole timeout");
    }

    /** Such as {@code a, b and 7 more}. */
    static String some(List<String> names, int most) {
        return String.join(", ", names.subList(0, Math.min(most, names.size())))
                + (names.size() > most ? " and " + (names.size() - most) + " more" : "");
    }

    private static String table(List<List<String>> rows) {
        String format = "%" + width(rows, 0) + "s  %-" + width(rows, 1) + "s  %-" + width(rows, 2) + "s  %-"
                + width(rows, 3) + "s  %s\n";
        return rows.stream().map(row -> format.formatted(row.toArray())).collect(Collectors.joining());
    }

    private static int width(List<List<String>> rows, int column) {
        return rows.stream().mapToInt(row -> row.get(column).length()).max().orElseThrow();
    }
}

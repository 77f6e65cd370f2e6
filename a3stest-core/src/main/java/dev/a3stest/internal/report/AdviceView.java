package dev.a3stest.internal.report;

import dev.a3stest.result.ContractFinding;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The advisory findings of a whole run, above the scenarios that passed, where a pass cannot hide them. Each comes once. */
final class AdviceView {
    private static final int MAX_LISTED = 20;

    private final Markup html;
    private final List<ContractFinding> findings = new ArrayList<>();
    private final Map<String, List<Entry>> foundIn = new HashMap<>();

    AdviceView(Markup html, List<Entry> entries) {
        this.html = html;
        for (Entry entry : entries) {
            for (ContractFinding finding : entry.result().advisories()) {
                List<Entry> where = foundIn.computeIfAbsent(finding.id(), first -> new ArrayList<>());
                if (where.isEmpty()) {
                    findings.add(finding);
                }
                if (where.isEmpty() || !where.get(where.size() - 1).anchor().equals(entry.anchor())) {
                    where.add(entry);
                }
            }
        }
    }

    /** The end of the run's verdict. */
    String remark() {
        return findings.isEmpty() ? "" : ", with " + Units.count(findings.size(), "advisory finding");
    }

    void chip() {
        if (!findings.isEmpty()) {
            html.leaf("a.chip.advisory", findings.size() + " advisory", "href", "#advisory");
        }
    }

    void show() {
        if (findings.isEmpty()) {
            return;
        }
        html.with("section.overview", "id", "advisory").around(() -> {
            html.leaf("h2", "Advisory findings");
            html.in(
                    "ul.list",
                    () -> FindingsView.gravestFirst(findings).stream()
                            .limit(MAX_LISTED)
                            .forEach(finding -> html.in("li.advice", () -> row(finding))));
            if (findings.size() > MAX_LISTED) {
                html.leaf("p.note", "The other " + (findings.size() - MAX_LISTED) + " are with their scenarios.");
            }
        });
    }

    private void row(ContractFinding finding) {
        List<Entry> where = foundIn.getOrDefault(finding.id(), List.of());
        FindingsView.badge(html, finding);
        html.in("span", () -> {
            html.text(finding.message());
            html.leaf("span.where", "Contract " + finding.contract() + ", variant " + finding.variant());
        });
        html.in("span.names", () -> {
            html.leaf(
                    "a",
                    where.get(0).result().test().name(),
                    "href",
                    where.get(0).link());
            html.text(where.size() > 1 ? " and " + (where.size() - 1) + " more" : "");
        });
    }
}

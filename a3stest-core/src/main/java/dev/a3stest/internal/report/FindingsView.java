package dev.a3stest.internal.report;

import dev.a3stest.result.ContractFinding;
import java.util.Comparator;
import java.util.List;

/** How a page differs from its contract: a card for each finding, the gravest first. */
final class FindingsView {
    private static final List<String> SEVERITIES = List.of("blocking", "important", "suggestion");
    private static final int MAX_SHOWN = 100;

    private FindingsView() {}

    static void show(Markup html, List<ContractFinding> findings) {
        html.in(
                "ul.findings",
                () -> findings.stream()
                        .limit(MAX_SHOWN)
                        .forEach(finding -> html.in("li." + tone(finding), () -> card(html, finding))));
        if (findings.size() > MAX_SHOWN) {
            html.leaf("p.note", "The other " + (findings.size() - MAX_SHOWN) + " are in report.json.");
        }
    }

    static List<ContractFinding> gravestFirst(List<ContractFinding> findings) {
        return findings.stream()
                .sorted(Comparator.comparingInt(it -> SEVERITIES.indexOf(it.severity())))
                .toList();
    }

    static void badge(Markup html, ContractFinding finding) {
        html.leaf("span.severity." + tone(finding), finding.severity());
    }

    private static void card(Markup html, ContractFinding finding) {
        html.in("p", () -> {
            badge(html, finding);
            html.leaf("b", finding.message());
            html.leaf("code.where", finding.ruleId());
        });
        new Comparison(finding.expected(), finding.actual()).show(html);
        html.in("dl.about", () -> {
            finding.lookalike().ifPresent(it -> fact(html, "Nearest", it));
            finding.source().ifPresent(it -> fact(html, "Source", it));
            finding.citations().forEach(it -> fact(html, "Cited", it));
        });
    }

    private static void fact(Markup html, String label, String text) {
        html.leaf("dt", label);
        html.leaf("dd", text);
    }

    /** A class must be one of ours, whatever the data says. */
    private static String tone(ContractFinding finding) {
        return SEVERITIES.contains(finding.severity()) ? finding.severity() : "important";
    }
}

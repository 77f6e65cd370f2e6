package dev.a3stest.cli.internal.advice;

import dev.a3stest.agent.Audit;
import dev.a3stest.agent.Grounding;
import dev.a3stest.agent.Turn;
import dev.a3stest.internal.Kinds;
import dev.a3stest.json.Json;
import dev.a3stest.provider.advice.DesignFinding;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Advice for people, and for agents that spare their tokens. What a model wrote cannot pose as a line of ours. */
final class AdviceText {
    private AdviceText() {}

    static String of(Grounding grounding) {
        Json data = grounding.turn().output().orElseThrow().data();
        List<String> lines = new ArrayList<>();
        List<Grounding.Spot> spots = grounding.spots().stream()
                .sorted(Comparator.comparingDouble(Grounding.Spot::confidence).reversed())
                .toList();
        lines.add(counted(spots.size(), "candidate") + " for " + data.get("query") + ". Nothing was clicked.");
        for (Grounding.Spot spot : spots) {
            String element = spot.target()
                    .map(target ->
                            (spot.toJson().get("reference") instanceof Json.Str ref ? ref.value() + " " : "") + target)
                    .orElse("no single element");
            String place = spot.viewportPoint()
                    .map(point -> " at " + point(point))
                    .orElse(" at pixel " + point(spot.screenshotPoint()));
            lines.add(lines.size() + ". " + element + place + ", " + Math.round(100 * spot.confidence()) + "% sure"
                    + spot.label().map(label -> ": " + Json.of(label)).orElse(""));
        }
        return signed(lines, grounding.turn(), data.get("result").get("provenance"));
    }

    static String of(Audit audit) {
        Json report = audit.turn().output().orElseThrow().data().get("report");
        List<DesignFinding> findings = audit.findings();
        List<String> lines = new ArrayList<>();
        lines.add(counted(findings.size(), "finding") + ". This is advice, and no verdict.");
        IntStream.range(0, findings.size())
                .boxed()
                .sorted(Comparator.comparing(i -> findings.get(i).priority()))
                .forEach(i -> lines.addAll(finding(
                        findings.get(i), report.get("findings").asList().get(i).get("element"))));
        return signed(lines, audit.turn(), report.get("provenance"));
    }

    static String dashed(Enum<?> constant) {
        return Kinds.of(constant).replace('_', '-');
    }

    private static List<String> finding(DesignFinding finding, Json element) {
        return List.of(
                "[" + dashed(finding.priority()) + "] " + dashed(finding.dimension()) + ", " + finding.confidence()
                        + "% sure: " + oneLine(finding.summary()),
                "  where: " + oneLine(where(finding.target(), element)),
                "  why:   " + oneLine(finding.rationale()),
                "  try:   " + oneLine(finding.recommendation()));
    }

    private static String where(DesignFinding.Place place, Json element) {
        if (place instanceof DesignFinding.Place.Node node) {
            return (element.get("locator") instanceof Json.Str locator ? locator.value() : "node " + node.id())
                    + (element.get("source") instanceof Json.Str source ? " from " + source.value() : "");
        } else if (place instanceof DesignFinding.Place.Region region) {
            return span(region.box().x(), region.box().right()) + " across and "
                    + span(region.box().y(), region.box().bottom()) + " down the screenshot";
        }
        return "the page";
    }

    private static String signed(List<String> lines, Turn turn, Json provenance) {
        Json identity = provenance.get("identity");
        return String.join("\n", lines)
                + "\nFrom " + identity.get("provider").asString() + "/"
                + identity.get("model").asString()
                + " for " + provenance.get("usage").get("cost_microusd") + " micro-USD. Observation "
                + turn.observationId().orElseThrow() + " is still valid.\n  "
                + turn.output().orElseThrow().evidence().get(0).path();
    }

    private static String counted(int count, String noun) {
        return (count == 0 ? "No" : String.valueOf(count)) + " " + noun + (count == 1 ? "" : "s");
    }

    private static String point(Grounding.Point point) {
        return Math.round(point.x()) + "," + Math.round(point.y());
    }

    private static String span(double from, double to) {
        return Math.round(100 * from) + "-" + Math.round(100 * to) + "%";
    }

    private static String oneLine(String text) {
        return text.replaceAll("[\\s\\p{Zl}\\p{Zp}]+", " ").strip();
    }
}

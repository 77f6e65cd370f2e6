package dev.a3stest.cli.internal.model;

import dev.a3stest.internal.Kinds;
import dev.a3stest.json.Json;
import dev.a3stest.pilot.MissionResult;
import dev.a3stest.pilot.MissionStatus;
import dev.a3stest.provider.llm.Usage;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A model's run for a person to read: a line for each turn and check, then the verdict. */
final class RunText {
    private RunText() {}

    static String of(MissionResult report, Path file) {
        Json result = report.toJson().get("result");
        List<String> lines = new ArrayList<>();
        result.get("turns").asList().forEach(turn -> lines.add(row("turn " + turn.get("turn"), told(turn))));
        report.toJson()
                .get("verification")
                .asList()
                .forEach(step -> lines.add(row("verify", step.get("id").asString() + ": " + outcome(step))));
        lines.add("");
        lines.add(Kinds.of(report.status()).toUpperCase(Locale.ROOT) + " " + report.runId());
        report.failure().ifPresent(error -> lines.add(error.toString().indent(2).stripTrailing()));
        lines.add(row("usage", usage(report.usage(), result.get("cost_basis").asString())));
        lines.add(row("report", file.toString()));
        if (report.status() == MissionStatus.SUCCEEDED) {
            String session = report.sessionId().orElseThrow();
            lines.add(row("next", "a3s-test agent export --session " + session + " --format acl --output FILE"));
        }
        return String.join("\n", lines).stripLeading();
    }

    private static String told(Json turn) {
        Json decision = turn.get("decision");
        String what = text(decision.get("action").get("type"))
                .or(() -> text(decision.get("type")))
                .orElse("no decision");
        String how = Stream.of(
                        outcome(turn),
                        text(turn.get("changes").get("summary")).orElse(""),
                        text(decision.get("summary")).orElse(""))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("; "));
        return how.isEmpty() ? what : what + ": " + how;
    }

    private static String outcome(Json step) {
        Json error = step.get("error");
        return error.isNull()
                ? text(step.get("output").get("summary")).orElse("")
                : "[" + error.get("code").asString() + "] "
                        + text(error.get("message")).orElse("");
    }

    private static String usage(Usage usage, String costBasis) {
        String cost = costBasis.equals("none")
                ? "cost unknown, as the provider block has no prices"
                : "$" + BigDecimal.valueOf(usage.costMicroUsd(), 6).toPlainString();
        return usage.inputTokens() + " tokens in, " + usage.outputTokens() + " out, " + cost;
    }

    /** The first line of a string. */
    private static Optional<String> text(Json json) {
        return json instanceof Json.Str text ? text.value().lines().findFirst() : Optional.empty();
    }

    private static String row(String label, String text) {
        return String.format(Locale.ROOT, "%-8s %s", label, text);
    }
}

package dev.a3stest.cli.internal.export;

import dev.a3stest.export.Export;
import dev.a3stest.export.Proof;
import dev.a3stest.result.RunResult;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** An export, for a person. */
final class ExportText {
    private ExportText() {}

    static String of(Export export) {
        int steps = export.steps().size();
        List<String> lines = new ArrayList<>();
        lines.add("Wrote " + export.file() + ", with " + steps + (steps == 1 ? " step" : " steps"));
        lines.add("  run:     " + export.commandLine());
        if (!export.variables().isEmpty()) {
            lines.add("  needs:   " + String.join(", ", export.variables()));
        }
        export.warnings().forEach(warning -> lines.add("  warning: " + warning));
        export.proof().ifPresent(proof -> add(proof, lines));
        return String.join("\n", lines);
    }

    private static void add(Proof proof, List<String> lines) {
        lines.add("");
        lines.add("[" + proof.code() + "] " + proof.message());
        lines.add("  replays: " + report(proof.replays()));
        proof.control().ifPresent(run -> lines.add("  control: " + report(run)));
        if (proof.outcome() != Proof.Outcome.PROVED) {
            proof.failure().ifPresent(failure -> lines.add("\n" + failure));
        }
    }

    private static Path report(RunResult run) {
        return Objects.requireNonNullElse(run.htmlReportPath(), run.reportPath());
    }
}

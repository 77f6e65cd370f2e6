package dev.a3stest.agent;

import dev.a3stest.failure.Failure;
import dev.a3stest.json.Json;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How a session ended. */
public final class Ending implements Json.Convertible {
    private final Json.Obj report;
    private final Path reportPath;
    private final @Nullable Failure cleanupFailure;

    Ending(Json.Obj report, Path reportPath, @Nullable Failure cleanupFailure) {
        this.report = report;
        this.reportPath = reportPath;
        this.cleanupFailure = cleanupFailure;
    }

    /** A session that could not be cleaned up has not passed. */
    public SessionStatus status() {
        return SessionStatus.of(report.get("status"));
    }

    /** The content of {@code report.json}. */
    public Json.Obj report() {
        return report;
    }

    /** Where {@link #report()} is saved. */
    public Path reportPath() {
        return reportPath;
    }

    /** What is still running. Aborting the session tries again. */
    public Optional<Failure> cleanupFailure() {
        return Optional.ofNullable(cleanupFailure);
    }

    @Override
    public Json.Obj toJson() {
        return Json.object()
                .with("report", report)
                .with("report_path", reportPath.toString())
                .with("cleanup_error", cleanupFailure);
    }
}

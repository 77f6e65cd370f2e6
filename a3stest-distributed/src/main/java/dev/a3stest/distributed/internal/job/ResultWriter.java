package dev.a3stest.distributed.internal.job;

import dev.a3stest.evidence.Evidence;
import dev.a3stest.evidence.Output;
import dev.a3stest.failure.Failure;
import dev.a3stest.json.Json;
import dev.a3stest.result.ScenarioResult;
import dev.a3stest.result.StepResult;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes all of a result but its test, for {@link ResultReader}. A report's JSON will not do, since it rounds times and
 * leaves out parts of a failure.
 *
 * @param folder what the paths of evidence are written relative to
 */
record ResultWriter(Path folder) {
    Json scenario(ScenarioResult result) {
        return Json.object()
                .with("status", result.status())
                .with("duration_ns", result.duration().toNanos())
                .with("steps", result.steps().stream().map(this::step).toList())
                .with("error", failure(result.otherFailure()))
                .with("cleanup_error", failure(result.cleanupFailure()))
                .with(
                        "earlier_attempts",
                        result.earlierAttempts().stream().map(this::scenario).toList());
    }

    String pathOf(Path file) {
        return folder.relativize(file).toString().replace(File.separatorChar, '/');
    }

    private Json step(StepResult step) {
        return Json.object()
                .with("id", step.id())
                .with("kind", step.kind())
                .with("start_ns", step.start().toNanos())
                .with("duration_ns", step.duration().toNanos())
                .with("attempts", step.attempts())
                .with("output", output(step.output()))
                .with("error", failure(step.failure()));
    }

    private Json output(@Nullable Output output) {
        return output == null ? Json.none() : output.toJson().asObject().with("evidence", evidence(output.evidence()));
    }

    private Json failure(@Nullable Failure failure) {
        return failure == null
                ? Json.none()
                : failure.toJson()
                        .with("attribute", failure.attribute().orElse(null))
                        .with("data", failure.data())
                        .with("evidence", evidence(failure.evidence()))
                        .with("retryable", failure.isRetryable());
    }

    private List<Json.Obj> evidence(List<Evidence> files) {
        return files.stream()
                .map(file -> file.toJson().asObject().with("path", pathOf(file.path())))
                .toList();
    }
}

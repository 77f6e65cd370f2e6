package dev.a3stest.pilot;

import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import dev.a3stest.failure.ProductFailure;
import dev.a3stest.json.Json;
import dev.a3stest.provider.llm.Usage;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How a model's run went. All its text is redacted. */
public final class MissionResult implements Json.Convertible {
    private final Json.Obj json;
    private final Path path;
    private final MissionStatus status;
    private final @Nullable Failure failure;
    private final Usage usage;

    MissionResult(Json.Obj json, Path path, MissionStatus status, @Nullable Failure failure, Usage usage) {
        this.json = json;
        this.path = path;
        this.status = status;
        this.failure = failure;
        this.usage = usage;
    }

    /** The report's {@code run_id}, which is new for each run. */
    public String runId() {
        return json.get("run_id").asString();
    }

    /** The agent session that has the log, and can be exported. Empty if the surface did not open. */
    public Optional<String> sessionId() {
        return json.get("session") instanceof Json.Str id ? Optional.of(id.value()) : Optional.empty();
    }

    /** How it ended. Any status but {@link MissionStatus#SUCCEEDED} comes with a failure. */
    public MissionStatus status() {
        return status;
    }

    /** Why the run did not succeed. */
    public Optional<Failure> failure() {
        return Optional.ofNullable(failure);
    }

    /** What was counted against the budget. */
    public Usage usage() {
        return usage;
    }

    /** Where the report is saved. */
    public Path reportPath() {
        return path;
    }

    /**
     * Throws as a session's step would, unless the run succeeded: a {@link ProductFailure} if an expectation failed.
     */
    public void requireSuccess() {
        if (failure != null) {
            Failure located = failure.withMessage(failure.message() + "\n  report: " + path);
            if (failure.owner() == Owner.PRODUCT) {
                throw new ProductFailure(located);
            }
            throw located.exception();
        }
    }

    /** The content of the saved report. */
    @Override
    public Json.Obj toJson() {
        return json;
    }
}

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
    private final @Nullable Failure error;
    private final Usage usage;

    MissionResult(Json.Obj json, Path path, MissionStatus status, @Nullable Failure error, Usage usage) {
        this.json = json;
        this.path = path;
        this.status = status;
        this.error = error;
        this.usage = usage;
    }

    /** The report's {@code run_id}, which is new for each run. */
    public String runId() {
        return json.get("run_id").asString();
    }

    /** The agent session that has the log, and can be exported. Empty if the surface did not open. */
    public Optional<String> session() {
        return json.get("session") instanceof Json.Str id ? Optional.of(id.value()) : Optional.empty();
    }

    /** How it ended. Any status but {@link MissionStatus#SUCCEEDED} comes with a failure. */
    public MissionStatus status() {
        return status;
    }

    /** Why the run did not succeed. */
    public Optional<Failure> error() {
        return Optional.ofNullable(error);
    }

    /** What was counted against the budget. */
    public Usage usage() {
        return usage;
    }

    /** Where the report is saved. */
    public Path path() {
        return path;
    }

    /**
     * Throws as a session's step would, unless the run succeeded: a {@link ProductFailure} if an expectation failed.
     */
    public void requireSuccess() {
        if (error != null) {
            Failure located = error.withMessage(error.message() + "\n  report: " + path);
            if (error.owner() == Owner.PRODUCT) {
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

package dev.a3stest.distributed.internal.artifacts;

import dev.a3stest.distributed.internal.store.Store;
import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.codec.JsonParser;
import dev.a3stest.json.Json;
import org.jspecify.annotations.Nullable;

/** Answers the requests of {@code a3s.test.remote-artifacts/1}. Thread-safe. */
final class Protocol {
    static final int MOST_REQUEST_BYTES = 64 << 10;

    private static final String NAME = "a3s.test.remote-artifacts/1";

    private final ArtifactIndex index;
    private final JobFiles files;
    private final Retention retention;

    Protocol(Store store, ArtifactIndex index, Retention retention) {
        this.index = index;
        this.files = new JobFiles(store, index);
        this.retention = retention;
    }

    /** A request that is not the protocol's has the status 400. Every other has 200, whatever its outcome. */
    Reply answer(String text) {
        String id = null;
        int statusOfFault = 400;
        try {
            RequestFields request = new RequestFields(parse(text), "request", ArtifactFault.REQUEST_INVALID);
            id = request.text("request_id");
            if (!request.text("protocol").equals(NAME)) {
                throw ArtifactFault.PROTOCOL_UNSUPPORTED.exception("This server speaks " + NAME);
            }
            Json command = request.only("protocol", "request_id", "command").get("command");
            RequestFields fields = new RequestFields(command, "command", ArtifactFault.REQUEST_INVALID);
            statusOfFault = 200;
            return new Reply(200, envelope(id, perform(fields)));
        } catch (A3sException e) {
            return new Reply(statusOfFault, envelope(id, error(e.failure())));
        }
    }

    /** The reply to a request that was not read. */
    static Reply refusal(int status, Failure failure) {
        return new Reply(status, envelope(null, error(failure)));
    }

    private Json perform(RequestFields command) {
        return switch (command.text("operation")) {
            case "inspect" -> {
                command.only("operation");
                yield outcome("descriptor", "service", descriptor());
            }
            case "list_reports" ->
                outcome(
                        "reports",
                        "page",
                        ReportQuery.page(command.only("operation", "query").get("query"), index));
            case "list_artifacts" -> outcome("artifacts", "page", files.page(command));
            case "read" -> outcome("chunk", "chunk", files.chunk(command));
            default -> throw command.refusal("operation", "must be inspect, list_reports, list_artifacts or read");
        };
    }

    private Json descriptor() {
        Json limits = Json.object()
                .with("max_request_bytes", MOST_REQUEST_BYTES)
                .with("max_report_page_size", ReportQuery.MOST)
                .with("max_artifact_page_size", JobFiles.MOST_LISTED)
                .with("max_chunk_bytes", JobFiles.MOST_CHUNK_BYTES)
                .with("max_artifacts_per_job", ArtifactIndex.MOST_FILES);
        // A store belongs to no one worker.
        return Json.object()
                .with("protocol", NAME)
                .with("worker", null)
                .with("inventory_digest", null)
                .with("retention", retention.toJson())
                .with("limits", limits);
    }

    private static Json parse(String text) {
        try {
            return JsonParser.parse(text);
        } catch (IllegalArgumentException e) {
            throw ArtifactFault.REQUEST_INVALID.exception(String.valueOf(e.getMessage()));
        }
    }

    private static Json error(Failure failure) {
        return outcome(
                "error",
                "error",
                Json.object()
                        .with("code", failure.code())
                        .with("message", failure.message())
                        .with("retryable", failure.isRetryable()));
    }

    private static Json outcome(String type, String field, Json payload) {
        return Json.object().with("type", type).with(field, payload);
    }

    private static Json envelope(@Nullable String id, Json outcome) {
        return Json.object().with("protocol", NAME).with("request_id", id).with("outcome", outcome);
    }

    record Reply(int status, Json body) {}
}

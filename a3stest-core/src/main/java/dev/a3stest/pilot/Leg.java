package dev.a3stest.pilot;

import dev.a3stest.evidence.Output;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.Digests;
import dev.a3stest.internal.provider.Redaction;
import dev.a3stest.json.Json;
import dev.a3stest.provider.llm.Usage;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** One turn of a run, filled in as far as it got. */
final class Leg {
    final int number;
    final Output observation;
    Json.@Nullable Obj decision;
    boolean understood;
    Usage usage = Usage.NONE;
    Duration modelTime = Duration.ZERO;
    Json changes = Json.none();

    @Nullable
    String requestId;

    @Nullable
    Output output;

    @Nullable
    Failure error;

    Leg(int number, Output observation) {
        this.number = number;
        this.observation = observation;
    }

    /** Notes what ended the run, unless this turn had come to an end of its own. */
    void endWith(Failure failure) {
        if (error == null && output == null) {
            error = failure;
        }
    }

    Json toJson(Redaction redaction) {
        return Json.object()
                .with("turn", number)
                .with("observation", redaction.apply(observation.toJson()))
                .with("decision", redaction.apply(Json.of(decision)))
                .with("decision_digest", decision == null ? null : digest(decision))
                .with("request_id", redaction.apply(Json.of(requestId)))
                .with("usage", usage)
                .with("llm_duration_ms", modelTime.toMillis())
                .with("output", redaction.apply(Json.of(output)))
                .with("changes", redaction.apply(changes))
                .with("error", reported(error, redaction));
    }

    /** A failure as a report has it, or JSON null. */
    static Json reported(@Nullable Failure failure, Redaction redaction) {
        return failure == null
                ? Json.none()
                : redaction.apply(failure).toJson().with("retryable", failure.isRetryable());
    }

    private static String digest(Json decision) {
        return HexFormat.of()
                .formatHex(Digests.sha256().digest(decision.toString().getBytes(StandardCharsets.UTF_8)));
    }
}

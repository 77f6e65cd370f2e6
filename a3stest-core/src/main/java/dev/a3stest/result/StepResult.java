package dev.a3stest.result;

import dev.a3stest.evidence.Output;
import dev.a3stest.failure.Failure;
import dev.a3stest.json.Json;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One step as it went, with secrets masked.
 *
 * @param kind the name of its ACL block, or for Java also {@code read} or {@code borrow}
 * @param start how long after the surface began to open
 * @param attempts commands sent and looks taken
 * @param output null if it failed with nothing to show
 */
public record StepResult(
        String id,
        String kind,
        Duration start,
        Duration duration,
        int attempts,
        @Nullable Output output,
        @Nullable Failure failure)
        implements Json.Convertible {
    /** What its failure, or the lack of one, stands for. */
    public Status status() {
        return Status.of(failure);
    }

    /** How the page differs from its contract, if this step verified one. */
    public List<ContractFinding> findings() {
        return output != null && kind.equals("verify_contract") ? ContractFinding.in(output.data()) : List.of();
    }

    @Override
    public Json.Obj toJson() {
        return Json.object()
                .with("id", id)
                .with("kind", kind)
                .with("status", status())
                .with("start_ms", start.toMillis())
                .with("duration_ms", duration.toMillis())
                .with("attempts", attempts)
                .with("output", output)
                .with("error", failure);
    }
}

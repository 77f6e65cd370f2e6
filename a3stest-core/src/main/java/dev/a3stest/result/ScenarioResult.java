package dev.a3stest.result;

import dev.a3stest.evidence.Evidence;
import dev.a3stest.failure.Failure;
import dev.a3stest.json.Json;
import dev.a3stest.suite.Location;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One scenario as it went.
 *
 * @param steps those that ran; in a suite, the first that does not pass is the last
 * @param otherFailure a failure that is no step's, as when the surface never opened
 * @param cleanupFailure kept beside any earlier failure; alone, it fails the scenario
 * @param earlierAttempts those that did not pass and were retried, oldest first
 */
public record ScenarioResult(
        TestCase test,
        Status status,
        Duration duration,
        List<StepResult> steps,
        @Nullable Failure otherFailure,
        @Nullable Failure cleanupFailure,
        List<ScenarioResult> earlierAttempts)
        implements Json.Convertible {
    /** A run builds its own results. You need this only to test code that reads one. */
    public ScenarioResult {
        steps = List.copyOf(steps);
        earlierAttempts = List.copyOf(earlierAttempts);
    }

    /**
     * Whether it passed only when it was retried. An attempt that was cut short, as by a lost worker, does not count.
     */
    public boolean isFlaky() {
        return status == Status.PASSED && earlierAttempts.stream().anyMatch(it -> it.status != Status.CANCELLED);
    }

    /** Those of this attempt's steps, then its other failure, then that of its cleanup. */
    public List<Failure> failures() {
        return Stream.concat(steps.stream().map(StepResult::failure), Stream.of(otherFailure, cleanupFailure))
                .filter(Objects::nonNull)
                .toList();
    }

    /** The findings of the contracts that passed in this attempt. Those of one that did not are in its failure. */
    public List<ContractFinding> advisories() {
        return steps.stream()
                .filter(step -> step.failure() == null)
                .flatMap(step -> step.findings().stream())
                .toList();
    }

    /** The files of this attempt: those that show a failure, then those that its steps saved. */
    public List<Evidence> evidence() {
        return Stream.concat(
                        failures().stream().flatMap(failure -> failure.evidence().stream()),
                        steps.stream()
                                .flatMap(step -> Stream.ofNullable(step.output()))
                                .flatMap(output -> output.evidence().stream()))
                .distinct()
                .toList();
    }

    /** This result as the last of several attempts. */
    public ScenarioResult after(List<ScenarioResult> earlier) {
        return new ScenarioResult(test, status, duration, steps, otherFailure, cleanupFailure, earlier);
    }

    @Override
    public Json.Obj toJson() {
        Location location = test.location();
        return Json.object()
                .with("id", test.id())
                .with("name", test.name())
                .with("surface", test.surface())
                .with("suite", test.suite())
                .with("file", location == null ? null : location.source())
                .with("line", location == null ? null : location.line())
                .with("repetition", test.repetition())
                .with("status", status)
                .with("flaky", isFlaky())
                .with("duration_ms", duration.toMillis())
                .with("steps", steps)
                .with("advisories", advisories())
                .with("error", otherFailure)
                .with("cleanup_error", cleanupFailure)
                .with("earlier_attempts", earlierAttempts);
    }
}

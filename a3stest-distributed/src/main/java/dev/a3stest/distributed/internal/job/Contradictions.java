package dev.a3stest.distributed.internal.job;

import dev.a3stest.internal.session.StepName;
import dev.a3stest.json.Json;
import dev.a3stest.result.ScenarioResult;
import dev.a3stest.result.Status;
import dev.a3stest.result.StepResult;
import dev.a3stest.suite.Scenario;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds what shows that a result did not come from running its scenario. */
final class Contradictions {
    private Contradictions() {}

    /** The first, as the end of a sentence about the result. */
    static Optional<String> in(ScenarioResult result, Scenario scenario) {
        if (!result.earlierAttempts().isEmpty()) {
            return Optional.of("has earlier attempts, and a worker makes one");
        } else if (result.status() == Status.SKIPPED || !statusesOf(result).contains(result.status())) {
            return Optional.of("has the status " + Json.of(result.status()) + ", which its failures do not give");
        }
        Map<String, String> unseen = new LinkedHashMap<>();
        scenario.steps().stream().map(StepName::of).forEach(step -> unseen.put(step.id(), step.kind()));
        for (StepResult step : result.steps()) {
            // An error that the page threw after the last step is a step of its own.
            boolean closing = step.id().equals("end") && step.kind().equals("page_errors") && step.failure() != null;
            if (!unseen.remove(step.id(), step.kind()) && !closing) {
                return Optional.of("has a step " + Json.of(step.id()) + " that is repeated or not the scenario's");
            } else if (step.failure() == null && step.output() == null) {
                return Optional.of("has nothing to show for the step " + Json.of(step.id()));
            }
        }
        return unseen.keySet().stream()
                .findFirst()
                .filter(id -> result.status() == Status.PASSED)
                .map(id -> "passed without the step " + Json.of(id));
    }

    /** Any of its failures may be the one that ended it: a watch can break as a later step is cancelled. */
    private static List<Status> statusesOf(ScenarioResult result) {
        Status cleanup = Status.of(result.cleanupFailure());
        List<Status> endings = Stream.concat(
                        result.steps().stream().map(StepResult::failure), Stream.ofNullable(result.otherFailure()))
                .filter(Objects::nonNull)
                .map(failure -> Status.of(failure).or(cleanup))
                .toList();
        return endings.isEmpty() ? List.of(cleanup) : endings;
    }
}

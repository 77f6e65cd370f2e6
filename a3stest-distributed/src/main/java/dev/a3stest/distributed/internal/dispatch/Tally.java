package dev.a3stest.distributed.internal.dispatch;

import dev.a3stest.distributed.internal.analysis.Attempted;
import dev.a3stest.distributed.internal.analysis.WorkerIssue;
import dev.a3stest.distributed.internal.temporal.Attempts;
import dev.a3stest.distributed.internal.temporal.Attempts.Attempt;
import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import dev.a3stest.json.Json;
import dev.a3stest.result.ScenarioResult;
import dev.a3stest.result.Status;
import dev.a3stest.result.TestCase;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The one result of each scenario of a run, as they come in. */
public final class Tally {
    private final Map<String, TestCase> tests = new LinkedHashMap<>();
    private final Progress progress;
    private final Map<String, Integer> attemptsAnnounced = new HashMap<>();
    private final Map<String, Attempts> lastHeard = new HashMap<>();
    private final Map<String, Attempted> results = new HashMap<>();
    private final Map<String, Attempted> cancelled = new HashMap<>();
    private final Map<String, Failure> abandoned = new HashMap<>();
    private final List<WorkerIssue> issues = new ArrayList<>();

    public Tally(List<TestCase> tests, Progress progress) {
        tests.forEach(test -> this.tests.put(test.id(), test));
        this.progress = progress;
    }

    /** In the suite's order. */
    public List<Attempted> results() {
        return tests.keySet().stream()
                .map(id -> Objects.requireNonNull(results.get(id), id))
                .toList();
    }

    public List<WorkerIssue> issues() {
        return List.copyOf(issues);
    }

    Progress progress() {
        return progress;
    }

    TestCase test(String id) {
        return Objects.requireNonNull(tests.get(id), id);
    }

    /** The surfaces that have a scenario still to run. */
    Set<String> openSurfaces() {
        return tests.values().stream()
                .filter(it -> !results.containsKey(it.id()) && !abandoned.containsKey(it.surface()))
                .map(TestCase::surface)
                .collect(Collectors.toSet());
    }

    void heard(String id, Attempts attempts, boolean running) {
        lastHeard.put(id, attempts);
        if (running && !results.containsKey(id)) {
            announce(
                    id,
                    attempts.list().size(),
                    attempts.list().get(attempts.list().size() - 1).worker());
        }
    }

    void abandoned(String surface, Failure why) {
        abandoned.put(surface, why);
    }

    void finished(String id, ScenarioResult result, @Nullable String worker, Attempts interrupted) {
        if (worker != null) {
            announce(id, interrupted.list().size() + 1, worker);
        }
        List<ScenarioResult> earlier = new ArrayList<>();
        for (Attempt attempt : interrupted.list()) {
            Failure failure = interruption(attempt);
            issues.add(new WorkerIssue(id, attempt.worker(), failure.code(), failure.message()));
            Duration lasted = Duration.ofMillis(attempt.durationMs());
            earlier.add(new ScenarioResult(test(id), Status.CANCELLED, lasted, List.of(), failure, null, List.of()));
        }
        Attempted attempted = new Attempted(result.after(earlier), worker);
        if (result.status() == Status.CANCELLED) {
            // Its worker does not know whether it was a person or the deadline.
            cancelled.put(id, attempted);
        } else {
            settle(attempted);
        }
    }

    /** For a scenario that has no result to show. */
    void failed(String id, Failure why, @Nullable String worker, Attempts interrupted) {
        Status status = Status.of(why);
        if (status == Status.FAILED) {
            issues.add(new WorkerIssue(id, worker, why.code(), why.message()));
        }
        ScenarioResult result = new ScenarioResult(test(id), status, Duration.ZERO, List.of(), why, null, List.of());
        finished(id, result, worker, interrupted);
    }

    /** Gives the run's ending to every scenario that has no verdict. */
    void close(Failure ending) {
        for (TestCase test : tests.values()) {
            String id = test.id();
            Failure why = abandoned.getOrDefault(test.surface(), ending);
            if (!results.containsKey(id) && !cancelled.containsKey(id)) {
                failed(id, why, null, lastHeard.getOrDefault(id, Attempts.NONE));
            }
            Attempted cut = cancelled.remove(id);
            if (cut != null) {
                settle(
                        Status.of(why) == Status.CANCELLED
                                ? cut
                                : new Attempted(endedBy(why, cut.result()), cut.worker()));
            }
        }
    }

    private void settle(Attempted attempted) {
        if (results.putIfAbsent(attempted.result().test().id(), attempted) == null) {
            progress.finished(attempted.result(), attempted.worker());
        }
    }

    private void announce(String id, int attempt, String worker) {
        if (attempt > attemptsAnnounced.getOrDefault(id, 0)) {
            attemptsAnnounced.put(id, attempt);
            if (attempt > 1) {
                progress.notice(id + " was interrupted, and runs again on " + worker);
            }
            progress.started(test(id), worker);
        }
    }

    private static ScenarioResult endedBy(Failure why, ScenarioResult cut) {
        return new ScenarioResult(
                cut.test(),
                Status.of(why),
                cut.duration(),
                cut.steps(),
                why,
                cut.cleanupFailure(),
                cut.earlierAttempts());
    }

    private static Failure interruption(Attempt attempt) {
        String message = "The worker " + attempt.worker() + " "
                + Objects.requireNonNullElse(attempt.reason(), "fell silent")
                + (attempt.step() == null ? "" : " at or after the step " + attempt.step());
        return Failure.of(Attempted.INTERRUPTED, Owner.RUN, message)
                .withData(Json.object().with("worker", attempt.worker()).with("step", attempt.step()));
    }

    /** Told of each change as it comes. */
    public interface Progress {
        void started(TestCase test, String worker);

        void finished(ScenarioResult result, @Nullable String worker);

        void notice(String message);
    }
}

package dev.a3stest.distributed.internal.dispatch;

import dev.a3stest.distributed.internal.plan.Pin;
import dev.a3stest.distributed.internal.plan.WorkerInfo;
import dev.a3stest.distributed.internal.temporal.RollCall.Answer;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The workers that answered one roll call, as a run with these pins sees them. */
public record Roster(List<Answer> answers, List<Pin> pins) {
    public List<WorkerInfo> workers() {
        return answers.stream().map(Answer::worker).toList();
    }

    /** How many of this surface's scenarios can run at once. */
    public int lanes(String surface) {
        return answers.stream()
                .filter(it -> obstacle(it, surface).isEmpty())
                .mapToInt(it -> it.worker().maxParallelScenarios())
                .sum();
    }

    /** Why none of them runs this surface's scenarios. */
    String explain(String surface) {
        return answers.isEmpty()
                ? "No worker answers"
                : answers.stream()
                        .flatMap(it -> obstacle(it, surface).stream())
                        .limit(5)
                        .collect(Collectors.joining("; "));
    }

    private Optional<String> obstacle(Answer answer, String surface) {
        WorkerInfo worker = answer.worker();
        if (!worker.surfaces().contains(surface)) {
            return Optional.of(worker.instance() + " serves only " + String.join(" and ", worker.surfaces()));
        }
        return Pin.refusal(pins, worker)
                .or(() -> Optional.ofNullable(answer.broken().get(surface)).map(it -> worker.instance() + " " + it))
                .or(() -> Optional.ofNullable(answer.trouble())
                        .map(it -> worker.instance() + " cannot read this run's inputs: " + it));
    }
}

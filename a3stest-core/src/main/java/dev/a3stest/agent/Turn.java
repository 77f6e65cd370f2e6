package dev.a3stest.agent;

import dev.a3stest.evidence.Output;
import dev.a3stest.failure.Failure;
import dev.a3stest.json.Json;
import dev.a3stest.result.StepResult;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** How an observation, an action or a batch went, with secrets masked. A turn that failed leaves the session active. */
public final class Turn implements Json.Convertible {
    private final List<StepResult> steps;
    private final boolean batch;
    private final @Nullable Long observationId;
    private final Json changes;

    Turn(List<StepResult> steps, boolean batch, @Nullable Long observationId, Json changes) {
        this.steps = List.copyOf(steps);
        this.batch = batch;
        this.observationId = observationId;
        this.changes = changes;
    }

    /** The steps that ran. Only a batch has more than one, and only the last can have failed. */
    public List<StepResult> steps() {
        return steps;
    }

    /** What the last step reports. An observation's text is at {@code data.snapshot} of the output's data. */
    public Optional<Output> output() {
        return Optional.ofNullable(last().output());
    }

    /** Why the last step did not pass; empty if all did. */
    public Optional<Failure> failure() {
        return Optional.ofNullable(last().failure());
    }

    /** The id that an action must quote to use this observation's refs. */
    public OptionalLong observationId() {
        return observationId == null ? OptionalLong.empty() : OptionalLong.of(observationId);
    }

    /**
     * What an input changed: a {@code summary}, {@code changed} (null if the driver cannot tell), {@code events}, the nodes
     * that {@code appeared} and are {@code gone}, and whether the surface had {@code settled}. JSON null without an input.
     */
    public Json changes() {
        return changes;
    }

    @Override
    public Json.Obj toJson() {
        Json.Obj json = observationId == null ? Json.object() : Json.object().with("observation_id", observationId);
        if (batch) {
            json = json.with("steps", steps.stream().map(Turn::brief).toList());
        }
        json = last().output() == null ? json : json.with("output", last().output());
        json = changes.isNull() ? json : json.with("changes", changes);
        return last().failure() == null ? json : json.with("error", last().failure());
    }

    private StepResult last() {
        return steps.get(steps.size() - 1);
    }

    private static Json brief(StepResult step) {
        return Json.object()
                .with("kind", step.kind())
                .with("status", step.status())
                .with("output", step.output());
    }
}

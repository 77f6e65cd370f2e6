package dev.a3stest.internal.session;

import static java.util.Objects.requireNonNull;

import dev.a3stest.action.Action;
import dev.a3stest.failure.Failure;
import dev.a3stest.result.StepResult;
import dev.a3stest.spi.Deadline;
import dev.a3stest.suite.Step;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs a scenario's steps, with the watches that span them, up to the first that does not pass. */
public final class Playback {
    private final Engine engine;
    private final List<Step> steps;
    private final Set<Step> expectingPageErrors;
    private final Map<Step, StepResult> results = new HashMap<>();
    private final Map<Step, WatchStep> watches = new LinkedHashMap<>();

    public Playback(Engine engine, List<Step> steps) {
        this.engine = engine;
        this.steps = steps;
        this.expectingPageErrors = engine.pageErrors().isOn() ? expectingPageErrors(steps) : Set.of();
    }

    /** Returns the step that ended the scenario, if one did. */
    public Optional<Stop> play(Deadline deadline, Consumer<Step> starting) {
        try {
            for (Step step : steps) {
                starting.accept(step);
                Optional<Stop> stop = perform(step, deadline).or(() -> endWatches(step.id(), deadline));
                if (stop.isPresent()) {
                    return stop;
                }
            }
            return endWatches(null, deadline);
        } finally {
            watches.forEach((step, watch) -> {
                try (watch) {
                    watch.abandon(deadline).ifPresent(broken -> results.put(step, broken.result()));
                }
            });
        }
    }

    /** Those of the steps that came to a result, in source order. */
    public List<StepResult> results() {
        return steps.stream().filter(results::containsKey).map(results::get).toList();
    }

    private Optional<Stop> perform(Step step, Deadline deadline) {
        if (!(step.action() instanceof Action.StartWatch action)) {
            Supplier<StepResult> run = () -> engine.step(StepName.of(step), step.action(), deadline);
            return record(
                    step,
                    expectingPageErrors.contains(step) ? engine.pageErrors().excusing(run) : run.get());
        }
        WatchStep watch = new WatchStep(engine, StepName.of(step), action, deadline);
        if (!watch.isArmed()) {
            return record(step, watch.end(deadline).result());
        }
        watches.put(step, watch);
        return Optional.empty();
    }

    /** The steps whose page errors a later step clears, before any further input is sent. */
    private static Set<Step> expectingPageErrors(List<Step> steps) {
        Set<Step> expecting = new HashSet<>();
        boolean clearedLater = false;
        for (int i = steps.size() - 1; i >= 0; i--) {
            if (clearedLater) {
                expecting.add(steps.get(i));
            }
            Action action = steps.get(i).action();
            clearedLater = !(action instanceof Action.Input)
                    && (clearedLater || (action instanceof Action.PageErrors errors && errors.clear()));
        }
        return expecting;
    }

    /** Ends the watches that last until this step, or until the end if it is null. */
    private Optional<Stop> endWatches(@Nullable String until, Deadline deadline) {
        for (Step step : List.copyOf(watches.keySet())) {
            if (until == null || until.equals(((Action.StartWatch) step.action()).until())) {
                try (WatchStep watch = requireNonNull(watches.remove(step))) {
                    Optional<Stop> stop = record(step, watch.end(deadline).result());
                    if (stop.isPresent()) {
                        return stop;
                    }
                }
            }
        }
        return Optional.empty();
    }

    private Optional<Stop> record(Step step, StepResult result) {
        results.put(step, result);
        return Optional.ofNullable(result.failure()).map(failure -> new Stop(step, failure));
    }

    /** The step that did not pass, and why. */
    public record Stop(Step step, Failure failure) {}
}

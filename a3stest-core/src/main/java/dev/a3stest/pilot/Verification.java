package dev.a3stest.pilot;

import dev.a3stest.action.Action;
import dev.a3stest.action.ObserveOptions;
import dev.a3stest.agent.AgentSession;
import dev.a3stest.agent.Turn;
import dev.a3stest.evidence.Output;
import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.provider.Redaction;
import dev.a3stest.json.Json;
import dev.a3stest.suite.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The steps that decide a run, which the model never sees. They run in its session, so an export has them too. */
final class Verification {
    private static final Set<String> HARMLESS =
            Set.of("snapshot", "wait", "assert", "screenshot", "accessibility", "console", "page_errors");

    private final List<Checked> done = new ArrayList<>();
    private OptionalLong observationId = OptionalLong.empty();

    private record Checked(
            String id, @Nullable Output output, @Nullable Failure error) {}

    static void requireHarmless(Step step) {
        if (step.action() instanceof Action.Input
                || !HARMLESS.contains(step.action().kind())) {
            throw Failure.spec(
                            "action_unknown",
                            "A verification only waits, expects and saves evidence, so it cannot "
                                    + step.action().kind())
                    .exception();
        }
    }

    /** Runs the steps up to the first that fails, which stops the run. */
    void require(List<Step> steps, AgentSession session) {
        for (Step step : steps) {
            Checked checked = check(step, session);
            done.add(checked);
            if (checked.error() != null) {
                throw failed("the step " + Json.of(step.id()), checked.error());
            }
        }
    }

    /** Keeps the cause's owner and comparison, so that a test runner shows it like any other failed step. */
    static Stop failed(String what, Failure cause) {
        Failure failure = Failure.of(
                        "test.agent.verification_failed",
                        cause.owner(),
                        "The model finished, but " + what + " failed: " + cause)
                .withEvidence(cause.evidence());
        return Stop.failed(cause.expected()
                .map(it -> failure.withComparison(it, cause.actual().orElse("")))
                .orElse(failure));
    }

    Json toJson(Redaction redaction) {
        return Json.of(done.stream()
                .map(it -> Json.object()
                        .with("id", it.id())
                        .with("output", redaction.apply(Json.of(it.output())))
                        .with("error", Leg.reported(it.error(), redaction)))
                .toList());
    }

    private Checked check(Step step, AgentSession session) {
        try {
            Turn turn;
            if (step.action() instanceof Action.Snapshot snapshot) {
                turn = session.observe(ObserveOptions.defaults().withControlsOnly(snapshot.interactive()));
                observationId = turn.observationId();
            } else if (observationId.isPresent()) {
                turn = session.act(step.action(), observationId.getAsLong());
            } else {
                turn = session.act(step.action());
            }
            return new Checked(
                    step.id(), turn.output().orElse(null), turn.failure().orElse(null));
        } catch (A3sException refusal) {
            return new Checked(step.id(), null, refusal.failure());
        }
    }
}

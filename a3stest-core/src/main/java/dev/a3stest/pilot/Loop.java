package dev.a3stest.pilot;

import dev.a3stest.action.Action;
import dev.a3stest.action.ObserveOptions;
import dev.a3stest.agent.AgentSession;
import dev.a3stest.agent.Turn;
import dev.a3stest.evidence.Evidence;
import dev.a3stest.evidence.Output;
import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.context.LostRef;
import dev.a3stest.internal.provider.Backoff;
import dev.a3stest.provider.llm.Image;
import dev.a3stest.provider.llm.LlmRequest;
import dev.a3stest.provider.llm.LlmResponse;
import dev.a3stest.spi.Deadline;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;

/** Observes, asks the model and acts, until the model finishes or a {@link Stop} is thrown. */
final class Loop {
    private static final int MAX_IMAGE_BYTES = 8 << 20;

    final List<Leg> legs = new ArrayList<>();
    final Meter meter;

    private final Pilot pilot;
    private final Prompt prompt;
    private final Permissions permissions;
    private final Detour detour = new Detour();
    private ObserveOptions view = ObserveOptions.defaults();
    private OptionalLong observationId = OptionalLong.empty();
    private List<Image> images = List.of();

    Loop(Pilot pilot, Mission mission, List<String> origins) {
        this.pilot = pilot;
        this.meter = new Meter(pilot.budget);
        this.prompt = new Prompt(mission, pilot.options, origins, pilot.budget.contextBytes);
        this.permissions = new Permissions(mission, detour);
    }

    /** The model's summary. */
    String untilFinished(AgentSession session, Deadline deadline) {
        for (int number = 1; number <= pilot.budget.turns; number++) {
            Leg leg = new Leg(number, observe(session));
            legs.add(leg);
            Decision decision = ask(leg, deadline).orElse(null);
            if (decision instanceof Decision.Finish finish) {
                detour.requireEnded();
                return finish.summary();
            } else if (decision instanceof Decision.Fail fail) {
                throw new Stop(MissionStatus.FAILED, "model_failed", "The model gave up: " + fail.reason());
            } else if (decision instanceof Decision.Observe next) {
                next.options().scope().ifPresent(permissions::require);
                view = next.options();
            } else if (decision instanceof Decision.Act act) {
                act(session, act.action(), leg);
            }
            if (Thread.currentThread().isInterrupted()) {
                throw A3sException.cancelled();
            }
        }
        Failure last = legs.get(legs.size() - 1).error;
        throw new Stop(
                MissionStatus.BUDGET_EXCEEDED,
                "budget.turns_exceeded",
                "The model had not finished when max_turns, " + pilot.budget.turns + ", was used up"
                        + (last == null ? "" : ". Its last turn failed: " + last));
    }

    /** Looks as the model asked to, or else at everything, and so completes the story of the last turn. */
    private Output observe(AgentSession session) {
        Leg last = legs.isEmpty() ? null : legs.get(legs.size() - 1);
        Output seen;
        try {
            seen = look(session, view);
        } catch (A3sException e) {
            if (last == null || view == ObserveOptions.defaults()) {
                throw e;
            }
            last.error = e.failure();
            seen = look(session, ObserveOptions.defaults());
        }
        view = ObserveOptions.defaults();
        if (last != null) {
            if (!images.isEmpty() && prompt.showsSecret(seen)) {
                withhold(last, "a secret is on view");
            }
            prompt.remember(last);
        }
        return seen;
    }

    private Output look(AgentSession session, ObserveOptions options) {
        Turn turn = session.observe(prompt.fitting(options));
        observationId = turn.observationId();
        Failure failure = turn.failure().orElse(null);
        detour.end();
        if (failure == null) {
            return turn.output().orElseThrow();
        } else if (failure.code().endsWith(".dialog_open")) {
            // The dialog is all there is to see, and the model can answer it.
            return Output.of(failure.message().lines().findFirst().orElse(failure.code()));
        } else if (Detour.explains(failure) && !legs.isEmpty()) {
            Failure told = detour.begin(failure);
            Leg last = legs.get(legs.size() - 1);
            last.error = last.error == null ? told : last.error;
            return Output.of(told.message());
        }
        throw failure.exception();
    }

    /** The decision; empty if it is malformed, which the model is told next. */
    private Optional<Decision> ask(Leg leg, Deadline deadline) {
        Supplier<LlmRequest> request = () -> prompt.request(
                leg.number, permissions.actions(), leg.observation, images, meter.remaining(leg.number, deadline));
        long start = deadline.clock().nanos();
        LlmResponse response;
        try {
            response = Backoff.call(() -> ModelCall.make(pilot.provider, request.get()), deadline);
        } finally {
            leg.modelTime = deadline.clock().since(start);
        }
        leg.usage = meter.charge(request.get(), response);
        leg.requestId = response.requestId().orElse(null);
        images = List.of();
        Optional<Decision> decision = Optional.empty();
        try {
            leg.decision = Decision.find(response);
            decision = Optional.of(Decision.read(leg.decision));
            leg.understood = true;
        } catch (A3sException malformed) {
            leg.error = malformed.failure();
        }
        meter.requireWithinBudget();
        return decision;
    }

    private void act(AgentSession session, Action action, Leg leg) {
        permissions.require(action);
        if (action instanceof Action.Snapshot snapshot) {
            view = view.withControlsOnly(snapshot.interactive());
            return;
        }
        try {
            Turn turn =
                    observationId.isPresent() ? session.act(action, observationId.getAsLong()) : session.act(action);
            leg.output = turn.output().orElse(null);
            leg.changes = turn.changes();
            // Even a driver's fault goes back: if the surface is lost, the next observation ends the run.
            leg.error = turn.failure().map(LostRef.MODEL_LOOP::reword).orElse(null);
        } catch (A3sException refusal) {
            permissions.review(action, refusal.failure());
            leg.error = refusal.failure();
        }
        if (action instanceof Action.Screenshot && leg.output != null && leg.error == null) {
            leg.output.evidence().stream().findFirst().ifPresent(picture -> attach(picture, leg));
        }
    }

    private void attach(Evidence picture, Leg leg) {
        try {
            if (Files.size(picture.path()) > MAX_IMAGE_BYTES) {
                withhold(leg, "it is larger than 8 MiB. Set max_dimension");
            } else {
                images = List.of(Image.of(picture.name(), picture.mediaType(), Files.readAllBytes(picture.path())));
            }
        } catch (IOException e) {
            withhold(leg, "it cannot be read");
        }
    }

    private void withhold(Leg leg, String reason) {
        images = List.of();
        leg.error = Stop.failure("image_withheld", "The screenshot is saved but not attached, since " + reason);
    }
}

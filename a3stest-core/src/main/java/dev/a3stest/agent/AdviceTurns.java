package dev.a3stest.agent;

import dev.a3stest.context.PageContext;
import dev.a3stest.evidence.Output;
import dev.a3stest.internal.advice.Occasion;
import dev.a3stest.json.Json;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;

/** Advice as a turn of a session. */
final class AdviceTurns {
    private AdviceTurns() {}

    static Turn take(AgentSession session, String kind, long observationId, Function<Occasion, Output> work) {
        return session.consult(kind, observationId, turn -> {
            String name =
                    "observation-" + observationId + "-event-" + session.state().get("next_sequence") + ".png";
            return work.apply(new Occasion(turn, observationId, name, () -> loggedContext(session, observationId)));
        });
    }

    /** The turn's data. If it failed, that is thrown, so that no advice is not mistaken for advice of nothing. */
    static Json dataOf(Turn turn) {
        turn.failure().ifPresent(failure -> {
            throw failure.exception();
        });
        return turn.output().orElseThrow().data();
    }

    private static Optional<PageContext> loggedContext(AgentSession session, long observationId) {
        try (Workspace reader =
                Workspace.at(Path.of(session.state().get("workspace").asString()))) {
            return reader.events(session.id()).stream()
                    .filter(event -> event.get("observation_id").equals(Json.of(observationId)))
                    .map(event -> event.get("output").get("page_context").get("snapshot"))
                    .filter(snapshot -> !snapshot.isNull())
                    .map(PageContext::of)
                    .findFirst();
        }
    }
}

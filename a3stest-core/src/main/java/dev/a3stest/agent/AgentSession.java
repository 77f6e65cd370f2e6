package dev.a3stest.agent;

import dev.a3stest.action.Action;
import dev.a3stest.action.ObserveOptions;
import dev.a3stest.context.InspectOptions;
import dev.a3stest.evidence.Output;
import dev.a3stest.failure.A3sException;
import dev.a3stest.internal.contract.ContractCheck;
import dev.a3stest.internal.contract.model.Contract;
import dev.a3stest.internal.contract.model.Contracts;
import dev.a3stest.internal.contract.model.Variant;
import dev.a3stest.internal.session.Consultation;
import dev.a3stest.json.Json;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * One surface that an agent explores. Calls from several threads take turns, and an interrupt cancels one.
 *
 * <p>A request that is refused throws an {@link A3sException}, is not logged, and leaves the observation valid. Any other
 * is logged and returns a {@link Turn}, which holds its failure if it has one.
 */
public final class AgentSession {
    /** The most steps in a batch. */
    public static final int MAX_BATCH = 20;

    private final Exploration exploration;
    private final Map<String, String> environment;

    AgentSession(Exploration exploration, Map<String, String> environment) {
        this.exploration = exploration;
        this.environment = environment;
    }

    /** The name that it was started under, which its folder has too. */
    public String id() {
        return state().get("session").asString();
    }

    /** The surface's name, such as {@code web}. */
    public String surface() {
        return state().get("surface").asString();
    }

    /** Where it stands now. It can end between two calls, as by its idle timeout. */
    public SessionStatus status() {
        return SessionStatus.of(state().get("status"));
    }

    /** The content of {@code session.json}. */
    public Json.Obj state() {
        return exploration.state();
    }

    /** What the first navigation reported. */
    public Output opening() {
        return exploration.opening();
    }

    /** The same session, with {@code env()} and {@code secret()} reading these variables and no others. */
    public AgentSession withEnvironment(Map<String, String> environment) {
        return new AgentSession(exploration, Map.copyOf(environment));
    }

    /** Observes the whole surface, up to about 4,000 tokens. */
    public Turn observe() {
        return observe(ObserveOptions.defaults());
    }

    /** Ends the last observation, and numbers a new one if it succeeds. */
    public Turn observe(ObserveOptions options) {
        return exploration.observe(options, environment);
    }

    /** Inspects the first 100 nodes of the page. */
    public Turn inspect() {
        return inspect(InspectOptions.defaults());
    }

    /**
     * Like an observation, and numbered with them. Its snapshot is at {@code snapshot} of the output's page context.
     */
    public Turn inspect(InspectOptions options) {
        return exploration.inspect(options, environment);
    }

    /** Performs an action that holds no ref. Every action ends the observation. */
    public Turn act(Action action) {
        return exploration.act(List.of(action), false, null, environment);
    }

    /** Performs an action whose refs are those of this observation, which must be the latest. */
    public Turn act(Action action, long observationId) {
        return exploration.act(List.of(action), false, observationId, environment);
    }

    /** Performs the actions up to the first that fails, logging each. If one is refused, none runs. */
    public Turn batch(List<Action> actions) {
        return exploration.act(actions, true, null, environment);
    }

    /** The same, where all may use the refs of this observation for as long as their elements last. */
    public Turn batch(List<Action> actions, long observationId) {
        return exploration.act(actions, true, observationId, environment);
    }

    /** Notes a critical point. It leaves the observation valid. */
    public Turn record(CriticalPoint point) {
        return exploration.record(point);
    }

    /**
     * Compares the page with a variant of a contract file, and offers the differences to a person as suggestions in the review
     * overlay. The turn fails as {@code verify_contract} would, but counts neither for nor against the session's passing.
     */
    public Turn checkContract(Path file, String variant) {
        Contract contract = Contracts.load(file);
        Variant chosen = ContractCheck.variantOf(contract, variant);
        return exploration.checkContract(turn -> turn.compare(contract, chosen));
    }

    /** The findings that a person sends from this session's page. */
    public Repairs repairs() {
        return new Repairs(exploration.reviewing());
    }

    /**
     * Closes the surface and writes the report. To pass, an expectation must have passed since the last input and since
     * the last that failed, and no critical point may be pending or failed; else this is refused, and the session stays
     * active.
     */
    public Ending finish(SessionStatus status, String summary) {
        return exploration.finish(status, summary);
    }

    /** Cancels a turn in progress, and closes the surface. A session that has ended keeps its status. */
    public Ending abort() {
        return exploration.abort(Cause.ABORT);
    }

    /**
     * Runs a turn that only looks, logged as {@code kind}. It is refused unless the observation is the latest. If the work
     * throws, the turn fails and the observation ends; else it stays valid.
     */
    Turn consult(String kind, long observationId, Function<Consultation, Output> work) {
        return exploration.consult(kind, observationId, work);
    }
}

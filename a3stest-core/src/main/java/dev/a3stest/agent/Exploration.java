package dev.a3stest.agent;

import static java.util.Objects.requireNonNull;

import dev.a3stest.action.Action;
import dev.a3stest.action.ObserveOptions;
import dev.a3stest.context.InspectOptions;
import dev.a3stest.context.Scope;
import dev.a3stest.evidence.Output;
import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.Kinds;
import dev.a3stest.internal.acl.Wording;
import dev.a3stest.internal.artifact.ArtifactPaths;
import dev.a3stest.internal.session.Consultation;
import dev.a3stest.internal.session.Explorer;
import dev.a3stest.json.Json;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Setting;
import dev.a3stest.option.Settings;
import dev.a3stest.result.StepResult;
import dev.a3stest.session.Drivers;
import dev.a3stest.spi.DriverProvider;
import dev.a3stest.target.Target;
import dev.a3stest.text.Value;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A session that this process holds: it admits each turn, runs it on the one engine, and logs it. */
final class Exploration {
    private static final Pattern EVIDENCE_LINE = Pattern.compile("\\n  evidence: .*\\z");

    private final SessionLog log;
    private final SessionOptions options;
    private final Consumer<Exploration> release;
    private final Reviewing reviewing;
    private final Turnstile turnstile;
    private final PassGate gate = new PassGate();
    private volatile @Nullable Opened opened;
    private Output opening = Output.of("surface opened");

    Exploration(SessionLog log, SessionOptions options, Launch launch, Drivers drivers, Consumer<Exploration> release) {
        this.log = log;
        this.options = options;
        this.release = release;
        this.reviewing = new Reviewing(this, log.folder, launch, drivers);
        this.turnstile = new Turnstile(launch.idleTimeout, reviewing::isBusy, () -> abort(Cause.IDLE));
    }

    void open(DriverProvider provider, @Nullable String url) {
        try {
            turnstile.pass(() -> openAt(provider, url));
        } catch (A3sException e) {
            throw turnstile.shut(() -> abandon(e));
        }
    }

    Json.Obj state() {
        return log.state();
    }

    SessionOptions options() {
        return options;
    }

    Output opening() {
        return opening;
    }

    Reviewing reviewing() {
        return reviewing;
    }

    /** Only what masks may be used outside a turn. */
    Explorer explorer() {
        return surface().explorer();
    }

    void touch() {
        turnstile.touch();
    }

    /** A turn that is not the agent's: it is not logged, and the idle time runs on. */
    <T> T aside(Function<Explorer, T> work) {
        // Whoever ends the session waits for this caller while it holds the turnstile.
        requireActive();
        try {
            T result = turnstile.passUnnoticed(() -> {
                requireActive();
                return work.apply(explorer());
            });
            if (!turnstile.isShut()) {
                return result;
            }
        } catch (A3sException e) {
            if (!turnstile.isShut()) {
                throw e;
            }
        }
        // The end cut the work short, so neither its result nor its failure says anything about the page.
        throw reviewing.ended();
    }

    /** The same for input, which outdates what the agent has observed and proved. */
    <T> T drive(Function<Explorer, T> work) {
        return aside(explorer -> {
            gate.noteInput();
            log.store(gate.toJson().with("latest_observation", null));
            return work.apply(explorer);
        });
    }

    Turn observe(ObserveOptions asked, Map<String, String> environment) {
        return turn(surface -> {
            surface.explorer().readFrom(environment);
            surface.explorer().admit(asked);
            return look(
                    surface.explorer(),
                    "observe",
                    asked.scope().stream().toList(),
                    id -> surface.explorer().observe(id, asked));
        });
    }

    Turn inspect(InspectOptions asked, Map<String, String> environment) {
        return turn(surface -> {
            surface.explorer().readFrom(environment);
            surface.explorer().admit(asked);
            Scope scope = asked.cursor().isPresent() ? Scope.page() : asked.scope();
            return look(
                    surface.explorer(),
                    "inspect",
                    scope,
                    id -> surface.explorer().inspect(id, asked));
        });
    }

    Turn act(List<Action> actions, boolean batch, @Nullable Long observationId, Map<String, String> environment) {
        if (actions.isEmpty() || actions.size() > AgentSession.MAX_BATCH) {
            throw SessionFault.BATCH_INVALID.refusal(
                    "A batch has 1 to " + AgentSession.MAX_BATCH + " steps, not " + actions.size());
        }
        return turn(surface -> {
            Explorer explorer = surface.explorer();
            explorer.readFrom(environment);
            List<Action> admitted = actions.stream()
                    .map(it -> admit(explorer, it, observationId))
                    .toList();
            beginTurn();
            boolean tracked = actions.stream().anyMatch(Action.Input.class::isInstance);
            if (tracked) {
                explorer.markChanges();
            }
            List<StepResult> results = new ArrayList<>();
            while (true) {
                Action action = actions.get(results.size());
                Replays.Draft draft = surface.replays().draft(explorer.located(action), admitted.get(results.size()));
                StepResult result = explorer.perform(stepId(action.kind()), draft.admitted());
                results.add(result);
                boolean passed = result.failure() == null;
                boolean last = !passed || results.size() == actions.size();
                Json changes = last && tracked ? explorer.changes() : Json.none();
                gate.note(action, passed);
                log.set(gate.toJson());
                Json.Obj event = eventOf(result).withAll(surface.replays().account(draft, result, environment));
                explorer.publicText().add(action instanceof Action.Query ? dataOf(result) : changes.get("appeared"));
                log.append("act", changes.isNull() ? event : event.with("changes", changes));
                if (last) {
                    return new Turn(results.stream().map(explorer::mask).toList(), batch, null, changes);
                }
            }
        });
    }

    Turn consult(String kind, long observationId, Function<Consultation, Output> work) {
        return turn(surface -> {
            requireLatest(observationId);
            StepResult result = surface.explorer()
                    .consult(
                            stepId(kind),
                            kind,
                            kind.equals("audit") ? turn -> reviewing.audited(turn, work.apply(turn)) : work);
            return logAdvice(kind, result, result.failure() == null ? Long.valueOf(observationId) : null);
        });
    }

    Turn checkContract(Function<Consultation, Output> check) {
        String kind = "check_contract";
        return turn(surface -> logAdvice(
                kind, surface.explorer().consult(stepId(kind), kind, turn -> reviewing.checked(turn, check)), null));
    }

    Turn record(CriticalPoint point) {
        return turn(surface -> {
            if (point.screenshot() != null) {
                requireArtifact(point.screenshot());
            }
            gate.note(point);
            log.set(gate.toJson());
            Output output = Output.of(
                    "critical point " + point.id() + " is " + Kinds.of(point.status()),
                    surface.explorer().mask(point.toJson()));
            StepResult result = new StepResult(
                    stepId("critical_point"), "critical_point", Duration.ZERO, Duration.ZERO, 0, output, null);
            log.append("critical_point", eventOf(result));
            return new Turn(List.of(result), false, null, Json.none());
        });
    }

    Ending finish(SessionStatus status, String summary) {
        SessionFault.SUMMARY_INVALID.requireText("The summary", summary, 64 << 10);
        if (status == SessionStatus.ACTIVE) {
            throw SessionFault.CONFIG_INVALID.refusal("A session finishes as passed, failed or aborted");
        }
        return turn(surface -> {
            if (status == SessionStatus.PASSED) {
                gate.requireOpen();
                surface.explorer().requireNoLateErrors();
            }
            return turnstile.shut(() -> end(
                    status,
                    Cause.FINISH,
                    surface.explorer().mask(Json.of(summary)).asString()));
        });
    }

    Ending abort(Cause cause) {
        return turnstile.shut(() -> SessionState.isActive(state())
                ? end(SessionStatus.ABORTED, cause, cause.summary)
                : SessionState.ending(log.folder, state(), close()));
    }

    /** Aborts on a thread of its own, as the driver's is needed for closing. Ending the session closes the browser too. */
    void browserClosed() {
        if (!turnstile.isShut()) {
            new Thread(() -> abort(Cause.BROWSER_CLOSED), "a3stest-browser-closed").start();
        }
    }

    /** The options with what this session knows and never stores. */
    SessionOptions withSecrets(SessionOptions given) {
        SessionOptions alike = given;
        for (Setting<?> setting :
                List.of(Settings.COOKIES, Settings.HEADERS, Settings.BASIC_AUTH, Settings.STATE_DIRECTORY)) {
            alike = withOurs(alike, setting);
        }
        Opened surface = opened;
        Map<String, String> environment =
                new HashMap<>(surface == null ? Map.of() : surface.replays().variables());
        environment.putAll(given.environment());
        return alike.withEnvironment(environment);
    }

    private <T> SessionOptions withOurs(SessionOptions given, Setting<T> setting) {
        return options.get(setting)
                .map(value -> given.withDefault(setting, value))
                .orElse(given);
    }

    private Output openAt(DriverProvider provider, @Nullable String url) {
        requireActive();
        Explorer explorer = new Explorer(provider, options);
        Opened surface = new Opened(explorer, new Replays(explorer));
        opened = surface;
        log.maskWith(explorer);
        Json.Obj event = Json.object();
        if (url != null) {
            reviewing
                    .begin(explorer)
                    .ifPresent(endpoint -> log.set(Json.object().with("repair_endpoint", endpoint)));
            Action navigate = new Action.Navigate(Value.of(url));
            Replays.Draft draft = surface.replays().draft(navigate, navigate);
            StepResult result = explorer.perform(stepId("navigate"), navigate);
            if (result.failure() != null) {
                throw result.failure().exception();
            }
            opening = requireNonNull(result.output());
            event = surface.replays().account(draft, result, Map.of());
        }
        log.append("start", event.with("output", opening));
        return opening;
    }

    /** Removes a session that could not start, unless something is still running that an abort has to find. */
    private A3sException abandon(A3sException cause) {
        Failure failure = cause.failure();
        if (SessionState.isActive(state())) {
            Failure left = close();
            if (left != null) {
                log.append("start_cleanup", Json.object().with("error", failure));
                log.end(SessionStatus.FAILED, Cause.ABORT, "It could not start, nor be cleaned up", left);
                return cause;
            }
            log.discard();
        }
        return failure.withMessage(EVIDENCE_LINE.matcher(failure.message()).replaceFirst(""))
                .withEvidence(List.of())
                .exception(cause.getCause());
    }

    private <T> T turn(Function<Opened, T> work) {
        return turnstile.pass(() -> {
            requireActive();
            return work.apply(surface());
        });
    }

    private Opened surface() {
        Opened surface = opened;
        if (surface == null) {
            throw SessionFault.NOT_FOUND.refusal("The session " + log.folder.id + " has not started");
        }
        return surface;
    }

    private void requireActive() {
        if (!SessionState.isActive(state())) {
            throw SessionState.unavailable(state());
        } else if (turnstile.isShut()) {
            throw SessionFault.CLOSED.refusal("The session " + log.folder.id + " is being aborted");
        }
    }

    /** Ends the last observation, and numbers a new one if the step with this id succeeds. */
    private Turn look(Explorer explorer, String kind, Object scope, Function<String, StepResult> step) {
        if (!Replays.unstableTargets(scope).isEmpty()
                && state().get("latest_observation").isNull()) {
            throw stale("The scope's ref is from an observation that has ended. Observe again");
        }
        beginTurn();
        StepResult result = step.apply(stepId(kind));
        explorer.publicText().add(dataOf(result));
        Long id = result.failure() == null
                ? Long.valueOf(state().get("next_observation_id").asInt())
                : null;
        if (id != null) {
            log.set(Json.object().with("latest_observation", id).with("next_observation_id", id + 1));
        }
        log.append(kind, eventOf(result).with("observation_id", id));
        return new Turn(List.of(result), false, id, Json.none());
    }

    /** @param kept the observation that stays valid, if any */
    private Turn logAdvice(String kind, StepResult result, @Nullable Long kept) {
        beginTurn();
        log.set(Json.object().with("latest_observation", kept));
        log.append(kind, eventOf(result).with("observation_id", kept));
        return new Turn(List.of(result), false, kept, Json.none());
    }

    private void beginTurn() {
        log.set(Json.object()
                .with("latest_observation", null)
                .with("turns", state().get("turns").asInt() + 1));
    }

    private Action admit(Explorer explorer, Action action, @Nullable Long observationId) {
        Policy.requireInteractive(action);
        List<Target> refs = Replays.unstableTargets(action);
        if (!refs.isEmpty()) {
            if (observationId == null) {
                throw SessionFault.OBSERVATION_REQUIRED.refusal(
                        refs.get(0) + " needs the id of the observation that it is from");
            }
            requireLatest(observationId);
        }
        return Policy.contained(explorer.admit(action), log.folder.workspace, options);
    }

    private void requireLatest(long observationId) {
        Json latest = state().get("latest_observation");
        if (!latest.equals(Json.of(observationId))) {
            throw stale("Observation " + observationId + " is not the current one"
                    + (latest.isNull() ? ": every action ends an observation. Observe again" : ", which is " + latest));
        }
    }

    private A3sException stale(String reason) {
        boolean observed = state().get("next_observation_id").asInt() > 1;
        return SessionFault.STALE_OBSERVATION.refusal(
                observed ? reason : "Nothing has been observed yet in this session. Observe first");
    }

    private void requireArtifact(String path) {
        Function<String, A3sException> refusal = problem ->
                SessionFault.CRITICAL_POINT_INVALID.refusal("The screenshot " + Wording.quote(path) + " " + problem);
        if (!Files.isRegularFile(
                ArtifactPaths.inside(options.get(Settings.ARTIFACTS_DIRECTORY).orElseThrow(), path, refusal))) {
            throw refusal.apply("is not among the session's artifacts");
        }
    }

    private Ending end(SessionStatus status, Cause cause, String summary) {
        Failure left = closeSurface();
        try {
            return log.end(left != null && cause == Cause.FINISH ? SessionStatus.FAILED : status, cause, summary, left);
        } finally {
            releaseUnless(left);
        }
    }

    private @Nullable Failure close() {
        Failure left = closeSurface();
        releaseUnless(left);
        return left;
    }

    private @Nullable Failure closeSurface() {
        Optional<Failure> ofReview = reviewing.close();
        return Optional.ofNullable(opened)
                .flatMap(surface -> surface.explorer().close())
                .or(() -> ofReview)
                .orElse(null);
    }

    private void releaseUnless(@Nullable Failure left) {
        if (left == null) {
            release.accept(this);
        }
    }

    private String stepId(String kind) {
        return log.nextSequence() + "-" + kind;
    }

    private static Json dataOf(StepResult result) {
        Output output = result.output();
        return output == null || result.failure() != null ? Json.none() : output.data();
    }

    private static Json.Obj eventOf(StepResult result) {
        return Json.object().with("output", result.output()).with("error", result.failure());
    }

    private record Opened(Explorer explorer, Replays replays) {}
}

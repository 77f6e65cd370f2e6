package dev.a3stest.internal.run;

import static java.util.Objects.requireNonNull;

import dev.a3stest.Session;
import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.judge.Support;
import dev.a3stest.internal.session.Consultation;
import dev.a3stest.internal.session.Engine;
import dev.a3stest.internal.session.LiveSession;
import dev.a3stest.internal.session.Playback;
import dev.a3stest.internal.session.StepName;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Settings;
import dev.a3stest.result.ScenarioResult;
import dev.a3stest.result.Status;
import dev.a3stest.result.StepResult;
import dev.a3stest.result.TestCase;
import dev.a3stest.spi.Capabilities;
import dev.a3stest.spi.Clock;
import dev.a3stest.spi.Deadline;
import dev.a3stest.spi.DriverProvider;
import dev.a3stest.suite.Scenario;
import dev.a3stest.suite.Step;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One test on one surface, from opening it to its result. Its steps come from a scenario, from Java, or from both. */
public final class Trial {
    private static final Duration SUITE_COMMAND_TIMEOUT = Duration.ofSeconds(30);

    private final TestCase test;
    private final Path folder;
    private final Clock clock;
    private final long start;
    private final List<StepResult> steps = Collections.synchronizedList(new ArrayList<>());
    private @Nullable Engine engine;
    private @Nullable Scenario scenario;
    private Duration timeLeft = Duration.ZERO;
    private volatile @Nullable Failure cleanupError;

    public Trial(TestCase test, Path folder, Clock clock) {
        this.test = test;
        this.folder = folder;
        this.clock = clock;
        this.start = clock.nanos();
    }

    /** The whole of a scenario that no Java code takes part in: opens its surface, runs its steps and closes it. */
    public ScenarioResult run(
            DriverProvider provider, SessionOptions options, Scenario scenario, Consumer<Step> starting) {
        Failure ending = null;
        ScenarioResult result;
        try {
            open(provider, options, scenario);
            ending = play(starting)
                    .map(Playback.Stop::failure)
                    .or(this::conclude)
                    .orElse(null);
        } catch (A3sException e) {
            ending = e.failure();
        } finally {
            result = finish(ending);
        }
        return result;
    }

    /** Opens the surface for Java steps. */
    public Session open(DriverProvider provider, SessionOptions options) {
        return start(provider, options, Deadline.after(Engine.OPEN_TIMEOUT, clock));
    }

    /** Opens the surface for a scenario, with a suite's defaults, unless it has a step that the surface cannot do. */
    public Session open(DriverProvider provider, SessionOptions options, Scenario scenario) {
        Capabilities capabilities = provider.capabilities();
        for (Step step : scenario.steps()) {
            try {
                Support.require(provider.surface(), capabilities, step.action());
            } catch (A3sException refusal) {
                throw StepName.of(step).locate(refusal.failure()).exception();
            }
        }
        Duration commandTimeout = options.get(Settings.COMMAND_TIMEOUT).orElse(SUITE_COMMAND_TIMEOUT);
        Deadline deadline = Deadline.after(scenario.timeout(), clock);
        Session session = start(
                provider,
                options.with(Settings.COMMAND_TIMEOUT, commandTimeout)
                        .withDefault(Settings.NAVIGATION_TIMEOUT, commandTimeout),
                deadline);
        requireNonNull(engine)
                .anticipate(scenario.steps().stream().map(Step::action).toList());
        this.scenario = scenario;
        // Java code may prepare the session before the steps run, and that time is not the scenario's.
        this.timeLeft = deadline.remaining();
        return session;
    }

    /** Runs the opened scenario's steps, and returns the first that does not pass. */
    public Optional<Playback.Stop> play(Consumer<Step> starting) {
        Playback playback =
                new Playback(requireNonNull(engine), requireNonNull(scenario).steps());
        Optional<Playback.Stop> stop = playback.play(Deadline.after(timeLeft, clock), starting);
        steps.addAll(playback.results());
        return stop;
    }

    /** For a look at the opened surface between two steps, or after the last. */
    public Consultation consultation() {
        return requireNonNull(engine).consultation();
    }

    /** For a test that has passed so far: the failure for an error that its page threw after the last step. */
    public Optional<Failure> conclude() {
        Optional<StepResult> end = Optional.ofNullable(engine).flatMap(Engine::conclude);
        end.ifPresent(steps::add);
        return end.map(StepResult::failure);
    }

    /**
     * Closes the surface.
     *
     * @param ending what ended the test, if it did not pass; a step's failure that Java code caught ends nothing
     */
    public ScenarioResult finish(@Nullable Failure ending) {
        Failure error = ending;
        if (engine != null) {
            engine.close().ifPresent(failure -> cleanupError = failure);
            boolean ofStep = List.copyOf(steps).stream().anyMatch(step -> sameFailure(step.failure(), ending));
            error = ending == null || ofStep ? null : engine.mask(ending);
            steps.replaceAll(engine::mask);
        }
        // A Java watch is logged when it ends, after the steps that it covers.
        List<StepResult> inOrder = List.copyOf(steps).stream()
                .sorted(Comparator.comparing(StepResult::start))
                .toList();
        Status status = Status.of(ending).or(Status.of(cleanupError));
        return new ScenarioResult(test, status, clock.since(start), inOrder, error, cleanupError, List.of());
    }

    private Session start(DriverProvider provider, SessionOptions options, Deadline deadline) {
        engine = new Engine(provider, options, () -> folder, deadline);
        return new LiveSession(engine, steps::add, failure -> cleanupError = failure);
    }

    private static boolean sameFailure(@Nullable Failure one, @Nullable Failure other) {
        return one != null && one.equals(other);
    }
}

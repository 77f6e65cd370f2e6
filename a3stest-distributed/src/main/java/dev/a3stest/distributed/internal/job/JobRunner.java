package dev.a3stest.distributed.internal.job;

import dev.a3stest.action.Action;
import dev.a3stest.distributed.internal.bundle.Bundle;
import dev.a3stest.distributed.internal.store.Blob;
import dev.a3stest.distributed.internal.store.Blobs;
import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import dev.a3stest.internal.artifact.ProcessLock;
import dev.a3stest.internal.baseline.BaselineFile;
import dev.a3stest.internal.run.SuiteSetup;
import dev.a3stest.internal.run.Trial;
import dev.a3stest.json.Json;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.result.ScenarioResult;
import dev.a3stest.result.TestCase;
import dev.a3stest.run.RunListener;
import dev.a3stest.session.Drivers;
import dev.a3stest.spi.Clock;
import dev.a3stest.spi.DriverProvider;
import dev.a3stest.suite.Scenario;
import dev.a3stest.text.Value;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Runs a worker's jobs, each confined to its bundle and to what the worker was started with. Thread-safe. */
public final class JobRunner implements AutoCloseable {
    private static final Action ANY_NAVIGATION = new Action.Navigate(Value.of("about:blank"));
    private static final int MAX_INTERRUPTS = 2;

    private final Drivers drivers;
    private final Confines confines;
    private final BundleCache bundles = new BundleCache();

    /** Refuses a variable that may not be allowed, as {@code test.worker.variable_denied}. */
    public JobRunner(Drivers drivers, SessionOptions options, Set<String> allowedVariables) {
        this.drivers = drivers;
        this.confines = new Confines(options, allowedVariables);
    }

    /** Refuses a surface on which every job would fail: a terminal with no program, or a browser with no origin. */
    public void requireUsable(Collection<String> surfaces) {
        for (String surface : surfaces) {
            drivers.provider(surface).requireUsable(confines.options());
            confines.requireOrigins(surface);
        }
    }

    /**
     * Runs the scenario, and stores its result and evidence for {@link PackedResult#fetch}. Interrupting this thread
     * cancels the scenario, whose result is still stored; the interrupt flag is then clear.
     *
     * @throws A3sException if the bundle is corrupt or lacks the scenario, or the store cannot be reached
     */
    public Blob run(Job job, Blobs blobs, RunListener listener) {
        try (BundleCache.Entry borrowed = bundles.borrow(job.bundle());
                Scratch scratch = new Scratch()) {
            Bundle bundle = despiteInterrupts(() -> borrowed.bundle(blobs));
            Places places = new Places(bundle, scratch.resolve("evidence"), scratch.resolve("logins"));
            ScenarioResult result = play(bundle, scenarioOf(job, bundle), places, listener);
            Blob packed = despiteInterrupts(() -> PackedResult.pack(blobs, job, result, places));
            listener.scenarioFinished(result);
            return packed;
        } finally {
            Thread.interrupted();
        }
    }

    /** Opens the surface with nothing of any suite's, and closes it. Returns why it did not open. */
    public Optional<Failure> tryToOpen(String surface) {
        Optional<ProcessLock> turn = Optional.empty();
        try (Scratch scratch = new Scratch()) {
            DriverProvider provider = drivers.provider(surface);
            SessionOptions options = confines.forJob(surface, scratch.resolve("."), scratch.resolve("logins"));
            turn = provider.exclusiveResource(options).map(Turn::at);
            Trial trial = new Trial(
                    new TestCase("worker", surface, surface, surface, null, 1),
                    scratch.resolve("evidence"),
                    Clock.SYSTEM);
            try {
                trial.open(provider, options);
                return Optional.empty();
            } finally {
                trial.finish(null);
            }
        } catch (A3sException e) {
            return Optional.of(e.failure());
        } finally {
            turn.ifPresent(ProcessLock::close);
        }
    }

    /** Removes the bundles, and ends the browsers that were kept warm. */
    @Override
    public void close() {
        bundles.close();
        drivers.releaseIdleResources();
    }

    private ScenarioResult play(Bundle bundle, Scenario scenario, Places places, RunListener listener) {
        TestCase test = TestCase.of(bundle.suite(), scenario);
        Optional<ProcessLock> turn = Optional.empty();
        try {
            DriverProvider provider = drivers.provider(scenario.surface());
            SessionOptions options = optionsFor(bundle, provider, places.logins());
            // Before the trial, so that the wait is not taken from the scenario's time.
            turn = provider.exclusiveResource(options).map(Turn::at);
            if (Thread.currentThread().isInterrupted()) {
                throw Failure.run("cancelled", "The run was cancelled before this scenario started")
                        .exception();
            }
            listener.scenarioStarted(test);
            return new Trial(test, places.evidence(), Clock.SYSTEM)
                    .run(provider, options, scenario, step -> listener.stepStarted(test, step));
        } catch (A3sException e) {
            return new Trial(test, places.evidence(), Clock.SYSTEM).finish(e.failure());
        } finally {
            turn.ifPresent(ProcessLock::close);
        }
    }

    private SessionOptions optionsFor(Bundle bundle, DriverProvider provider, Path logins) {
        SessionOptions options = BaselineFile.besideSuite(
                bundle.suite().source(), confines.forJob(provider.surface(), bundle.root(), logins));
        // A suite's base_url that this worker denies is no concern of a surface that opens no URL.
        return provider.capabilities().supports(ANY_NAVIGATION)
                ? new SuiteSetup(bundle.suite(), bundle.contracts()).addTo(options)
                : bundle.contracts().addTo(options);
    }

    private static Scenario scenarioOf(Job job, Bundle bundle) {
        return bundle.suite().scenarios().stream()
                .filter(it -> it.id().equals(job.scenarioId()))
                .findFirst()
                .orElseThrow(() -> Failure.of(
                                "test.worker.job_invalid",
                                Owner.RUN,
                                "The job's bundle has no scenario " + Json.of(job.scenarioId()))
                        .exception());
    }

    /** Does work without which there could be no result, and keeps the interrupt for later. */
    private static <T> T despiteInterrupts(Supplier<T> work) {
        boolean interrupted = Thread.interrupted();
        try {
            for (int interrupts = 0; ; interrupts++) {
                try {
                    return work.get();
                } catch (A3sException e) {
                    if (!Thread.interrupted() || interrupts == MAX_INTERRUPTS) {
                        throw e;
                    }
                    interrupted = true;
                }
            }
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}

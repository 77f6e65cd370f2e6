package dev.a3stest.junit5;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.a3stest.Session;
import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.failure.ProductFailure;
import dev.a3stest.internal.run.Trial;
import dev.a3stest.internal.session.Faults;
import dev.a3stest.internal.session.Playback;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.result.ScenarioResult;
import dev.a3stest.result.TestCase;
import dev.a3stest.session.Drivers;
import dev.a3stest.spi.Clock;
import dev.a3stest.spi.DriverProvider;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.opentest4j.MultipleFailuresError;
import org.opentest4j.TestAbortedException;

/** The sessions of one test. Each is opened when it is first asked for. */
final class TestSessions {
    private static final ExtensionContext.Namespace NAMESPACE = ExtensionContext.Namespace.create(TestSessions.class);

    private final ExtensionContext context;
    private final Map<Slot, Trial> trials = new LinkedHashMap<>();
    private final Map<Slot, Session> sessions = new HashMap<>();
    private final Map<Slot, List<String>> programs = new HashMap<>();
    private final Queue<Throwable> ofDynamicTests = new ConcurrentLinkedQueue<>();
    private @Nullable SuiteScenario planned;

    private TestSessions(ExtensionContext context) {
        this.context = context;
    }

    static TestSessions of(ExtensionContext context) {
        // A store also answers with what its parents hold, so the key names this very test.
        return context.getStore(NAMESPACE)
                .getOrComputeIfAbsent(context.getUniqueId(), id -> new TestSessions(context), TestSessions.class);
    }

    /** Closes the test's sessions, all of them, and adds them to the run's report. */
    static void finish(ExtensionContext context) {
        TestSessions sessions = context.getStore(NAMESPACE).remove(context.getUniqueId(), TestSessions.class);
        if (sessions != null) {
            sessions.finish();
        }
    }

    /** Tells a factory's sessions that one of its tests failed, which the factory itself never learns. */
    static void dynamicTestFailed(ExtensionContext test, Throwable thrown) {
        for (ExtensionContext it = test; it != null; it = it.getParent().orElse(null)) {
            TestSessions sessions = it.getStore(NAMESPACE).get(it.getUniqueId(), TestSessions.class);
            if (sessions != null && it.getTestMethod().isPresent()) {
                sessions.ofDynamicTests.add(thrown);
            }
        }
    }

    /** Makes the first session of the scenario's surface the scenario's own. */
    void plan(SuiteScenario scenario) {
        planned = scenario;
    }

    String defaultSurface() {
        return planned == null ? "web" : planned.scenario().surface();
    }

    /** The session in this place. If it opens now, the annotations of {@code asker} apply to it. */
    Session session(String surface, int index, AnnotatedElement asker) {
        Slot slot = new Slot(surface, index);
        List<String> named = TestOptions.programOf(asker);
        List<String> running = programs.computeIfAbsent(slot, unopened -> named);
        if (asker instanceof Parameter && !named.isEmpty() && !named.equals(running)) {
            String message = "The session for " + named + " was already opened, by a @BeforeEach method, with another"
                    + " program. Name the program on the test's method or class instead of on its parameter.";
            throw Failure.spec("option_invalid", message).exception();
        }
        return sessions.computeIfAbsent(slot, unopened -> open(slot, asker));
    }

    /** Runs the planned scenario's steps. */
    Optional<Playback.Stop> play() {
        session(defaultSurface(), 0, context.getRequiredTestMethod());
        return requireNonNull(trials.get(new Slot(defaultSurface(), 0))).play(step -> {});
    }

    private Session open(Slot slot, AnnotatedElement asker) {
        SuiteScenario own = slot.equals(new Slot(defaultSurface(), 0)) ? planned : null;
        TestCase test = own != null ? TestCase.of(own.suite(), own.scenario()) : javaTest(slot);
        Trial trial = new Trial(test, JUnitRun.of(context).folderFor(context, test), Clock.SYSTEM);
        trials.put(slot, trial);
        DriverProvider provider = Drivers.installed().provider(slot.surface());
        SessionOptions options = TestOptions.of(context, asker);
        return own != null ? trial.open(provider, own.addTo(options), own.scenario()) : trial.open(provider, options);
    }

    private TestCase javaTest(Slot slot) {
        String id = context.getTestMethod().map(Method::getName).orElse("class");
        return new TestCase(
                context.getRequiredTestClass().getName(), id, context.getDisplayName(), slot.surface(), null, 1);
    }

    private void finish() {
        Optional<Failure> late = context.getExecutionException().isPresent()
                ? Optional.empty()
                : trials.values().stream()
                        .flatMap(trial -> trial.conclude().stream())
                        .findFirst();
        Failure ending = context.getExecutionException()
                .or(() -> Optional.ofNullable(ofDynamicTests.peek()))
                .map(TestSessions::failureOf)
                .or(() -> late)
                .orElse(null);
        List<ScenarioResult> results =
                trials.values().stream().map(trial -> trial.finish(ending)).toList();
        results.forEach(result -> JUnitRun.of(context).add(result));
        new Attachments(context).advise(results);
        if (results.stream().anyMatch(result -> result.status().isFailure())) {
            new Attachments(context).publish(results, JUnitRun.of(context).htmlReport());
        }
        List<A3sException> leftovers = results.stream()
                .flatMap(result -> Stream.ofNullable(result.cleanupFailure()))
                .map(Failure::exception)
                .toList();
        if (late.isPresent()) {
            try {
                throw Faults.raise(late.get(), null);
            } catch (ProductFailure | A3sException thrown) {
                leftovers.forEach(thrown::addSuppressed);
                throw thrown;
            }
        } else if (!leftovers.isEmpty()) {
            leftovers.stream().skip(1).forEach(leftovers.get(0)::addSuppressed);
            throw leftovers.get(0);
        }
    }

    private static Failure failureOf(Throwable thrown) {
        // JUnit wraps what a parameter resolver throws.
        Throwable own = thrown.getCause() instanceof A3sException cause ? cause : thrown;
        if (thrown instanceof TestAbortedException) {
            return Failure.run("skipped", requireNonNullElse(thrown.getMessage(), "The test was aborted"));
        } else if (own instanceof MultipleFailuresError several && several.hasFailures()) {
            return failureOf(several.getFailures().get(0));
        } else if (own instanceof ProductFailure failure) {
            return failure.failure();
        } else if (own instanceof A3sException failure) {
            return failure.failure();
        }
        return own instanceof AssertionError
                ? Failure.mismatch("java", String.valueOf(own.getMessage()))
                : Failure.spec("java", "The test threw " + own);
    }

    private record Slot(String surface, int index) {}
}

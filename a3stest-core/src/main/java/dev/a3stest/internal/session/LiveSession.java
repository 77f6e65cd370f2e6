package dev.a3stest.internal.session;

import static java.util.Objects.requireNonNull;

import dev.a3stest.Observation;
import dev.a3stest.Session;
import dev.a3stest.action.Action;
import dev.a3stest.action.ObserveOptions;
import dev.a3stest.context.InspectOptions;
import dev.a3stest.context.PageContext;
import dev.a3stest.evidence.Output;
import dev.a3stest.expect.Watch;
import dev.a3stest.failure.Failure;
import dev.a3stest.failure.ProductFailure;
import dev.a3stest.internal.context.Inspections;
import dev.a3stest.internal.judge.Read;
import dev.a3stest.internal.judge.StepBudget;
import dev.a3stest.json.Json;
import dev.a3stest.result.StepResult;
import dev.a3stest.spi.Deadline;
import dev.a3stest.spi.DriverFault;
import dev.a3stest.target.Target;
import dev.a3stest.text.TextStyle;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The Java face of an {@link Engine}: it numbers the steps, and throws their failures. */
public final class LiveSession implements Session {
    private static final List<Target> NO_TARGET = List.of();

    private final Engine engine;
    private final Consumer<StepResult> log;
    private final Consumer<Failure> cleanupLog;
    private final SoftFailures soft = new SoftFailures();
    private int steps;

    /** A session that tells of each step, and of a failure to close. */
    public LiveSession(Engine engine, Consumer<StepResult> log, Consumer<Failure> cleanupLog) {
        this.engine = engine;
        this.log = log;
        this.cleanupLog = cleanupLog;
    }

    @Override
    public String surface() {
        return engine.surface();
    }

    @Override
    public Path artifactsDirectory() {
        return engine.artifactsDirectory();
    }

    @Override
    public Output perform(Action action) {
        Supplier<Output> step = () -> step(StepName.kindOf(action), action, budget -> engine.perform(action, budget));
        return action instanceof Action.Assert ? soft.check(step) : step.get();
    }

    @Override
    public void watch(Watch watch, Runnable covered) {
        Action.StartWatch action = new Action.StartWatch(watch.mode(), watch.expectation(), null);
        try (WatchStep step = new WatchStep(engine, nextName(action.kind()), action, unlimited())) {
            if (!step.isArmed()) {
                outputOf(logged(step.end(unlimited())));
            }
            try {
                covered.run();
            } catch (RuntimeException | AssertionError e) {
                step.abandon(unlimited())
                        .map(broken -> logged(broken).result().failure())
                        .ifPresent(failure -> e.addSuppressed(new ProductFailure(failure)));
                throw e;
            }
            soft.check(() -> outputOf(logged(step.end(unlimited()))));
        }
    }

    @Override
    public void softly(Runnable block) {
        soft.during(block);
    }

    @Override
    public List<String> allowPageErrors(Runnable block) {
        return engine.pageErrors().excusing(() -> {
            block.run();
            List<String> errors = new ArrayList<>();
            step("page_errors", NO_TARGET, budget -> {
                errors.addAll(engine.pageErrors().settled(budget));
                return engine.perform(new Action.PageErrors(null, true), budget);
            });
            return List.copyOf(errors);
        });
    }

    @Override
    public Observation observe(ObserveOptions options) {
        AtomicReference<Observation> observed = new AtomicReference<>();
        Output output = step("snapshot", options.scope().stream().toList(), budget -> {
            Inspections.Sighted sighted = engine.observe(options, budget);
            observed.set(sighted.observation());
            return Engine.outputOf(sighted);
        });
        Observation seen = requireNonNull(observed.get());
        PageContext context = output.pageContext().get("snapshot").isNull() ? null : contextOf(output);
        return new Observation(seen.text(), seen.nodes(), seen.data(), seen.nextCursor(), context);
    }

    @Override
    public PageContext inspect(InspectOptions options) {
        return contextOf(step("inspect", options.scope(), budget -> engine.inspect(options, budget)));
    }

    @Override
    public String text(Target target) {
        return read(target, Read::text).asString();
    }

    @Override
    public List<String> texts(Target target) {
        return read(target, Read::texts).asList().stream().map(Json::asString).toList();
    }

    @Override
    public String value(Target target) {
        return read(target, Read::value).asString();
    }

    @Override
    public Optional<String> attribute(Target target, String name) {
        Json value = read(target, it -> Read.attribute(it, name));
        return value.isNull() ? Optional.empty() : Optional.of(value.asString());
    }

    @Override
    public TextStyle style(Target target) {
        Json style = read(target, Read::style);
        return new TextStyle(
                style.get("foreground").asString(),
                style.get("background").asString(),
                style.get("effects").asList().stream()
                        .map(effect ->
                                TextStyle.Effect.valueOf(effect.asString().toUpperCase(Locale.ROOT)))
                        .collect(Collectors.toSet()));
    }

    @Override
    public int count(Target target) {
        return read(target, Read::count).asInt();
    }

    @Override
    public String url() {
        return read(NO_TARGET, Read::url).asString();
    }

    @Override
    public String title() {
        return read(NO_TARGET, Read::title).asString();
    }

    @Override
    public <T, R extends @Nullable Object> R borrow(Class<T> type, Function<? super T, R> use) {
        List<R> result = new ArrayList<>();
        AtomicReference<RuntimeException> usersOwn = new AtomicReference<>();
        Engine.Outcome outcome = run("borrow", NO_TARGET, budget -> {
            result.add(engine.lend(
                    type,
                    (T handle) -> {
                        try {
                            return use.apply(handle);
                        } catch (RuntimeException e) {
                            usersOwn.set(e);
                            throw e;
                        }
                    },
                    budget));
            return Output.of("lent the " + type.getSimpleName());
        });
        Failure failure = outcome.result().failure();
        // An interrupt or a dialog also surfaces inside the borrowed code; the driver's account of those is the better
        // one.
        if (failure != null && usersOwn.get() != null && DriverFault.COMMAND_FAILED.matches(failure)) {
            throw usersOwn.get();
        }
        outputOf(outcome);
        return result.get(0);
    }

    @Override
    public void close() {
        Optional<StepResult> end = Thread.currentThread().isInterrupted() ? Optional.empty() : engine.conclude();
        end.ifPresent(log);
        Optional<Failure> late = end.map(StepResult::failure);
        engine.close().ifPresent(failure -> {
            cleanupLog.accept(failure);
            RuntimeException thrown = failure.exception();
            late.ifPresent(it -> thrown.addSuppressed(it.exception()));
            throw thrown;
        });
        if (late.isPresent()) {
            throw Faults.raise(late.get(), null);
        }
    }

    private Json read(Target target, Function<Target, Read> read) {
        return readFrom(target, budget -> read.apply(engine.bind(engine.read(target), budget)));
    }

    private Json read(Object matter, Supplier<Read> read) {
        return readFrom(matter, budget -> read.get());
    }

    private Json readFrom(Object matter, Function<StepBudget, Read> read) {
        return step("read", matter, budget -> read.apply(budget).from(engine.subject(), budget))
                .data()
                .get("value");
    }

    private PageContext contextOf(Output output) {
        return PageContext.of(engine.secrets().mask(output.pageContext().get("snapshot")));
    }

    private Output step(String kind, Object matter, Function<StepBudget, Output> work) {
        return outputOf(run(kind, matter, work));
    }

    private Engine.Outcome run(String kind, Object matter, Function<StepBudget, Output> work) {
        return logged(engine.run(nextName(kind), matter, unlimited(), work));
    }

    private StepName nextName(String kind) {
        steps++;
        return new StepName(steps + "-" + kind, kind, null);
    }

    private Deadline unlimited() {
        return Deadline.never(engine.clock());
    }

    private Engine.Outcome logged(Engine.Outcome outcome) {
        log.accept(outcome.result());
        return outcome;
    }

    private static Output outputOf(Engine.Outcome outcome) {
        Failure failure = outcome.result().failure();
        if (failure != null) {
            throw Faults.raise(failure, outcome.cause());
        }
        return requireNonNull(outcome.output());
    }
}

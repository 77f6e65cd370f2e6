package dev.a3stest.internal.session;

import dev.a3stest.action.Action;
import dev.a3stest.action.ObserveOptions;
import dev.a3stest.context.InspectOptions;
import dev.a3stest.evidence.Output;
import dev.a3stest.expect.Expectation;
import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.artifact.ArtifactFolder;
import dev.a3stest.internal.baseline.Thumbnails;
import dev.a3stest.internal.context.ContextRefs;
import dev.a3stest.internal.context.Inspections;
import dev.a3stest.internal.context.Inspections.Sighted;
import dev.a3stest.internal.context.LostRef;
import dev.a3stest.internal.context.PageReader;
import dev.a3stest.internal.contract.ContractCheck;
import dev.a3stest.internal.judge.Assertions;
import dev.a3stest.internal.judge.BaselineCheck;
import dev.a3stest.internal.judge.FramedAbsence;
import dev.a3stest.internal.judge.Notes;
import dev.a3stest.internal.judge.PageErrorGuard;
import dev.a3stest.internal.judge.Read;
import dev.a3stest.internal.judge.StepBudget;
import dev.a3stest.internal.judge.Subject;
import dev.a3stest.internal.judge.Support;
import dev.a3stest.internal.judge.Waits;
import dev.a3stest.internal.records.Records;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Settings;
import dev.a3stest.result.StepResult;
import dev.a3stest.spi.Capabilities;
import dev.a3stest.spi.Clock;
import dev.a3stest.spi.Deadline;
import dev.a3stest.spi.Driver;
import dev.a3stest.spi.DriverFault;
import dev.a3stest.spi.DriverProvider;
import dev.a3stest.text.Value;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The path of every step: admit it, hand it to the driver or the judge, and record how it went. */
public final class Engine {
    /** The time to open a surface when no scenario sets a deadline. */
    public static final Duration OPEN_TIMEOUT = Duration.ofSeconds(60);

    private static final Duration JAVA_TIMEOUT = Duration.ofSeconds(5);
    private static final Duration NAVIGATION_TIMEOUT = Duration.ofSeconds(30);
    private static final Pattern OVERLONG_LINE = Pattern.compile("(?m)^(.{1000}).+$");

    private final String surface;
    private final SessionOptions options;
    private final Capabilities capabilities;
    private final Secrets secrets;
    private final Addresses addresses;
    private final ArtifactFolder artifacts;
    private final Retries retries;
    private final Duration commandTimeout;
    private final Duration navigationTimeout;
    private final Duration expectTimeout;
    private final SessionContext context;
    private final Cleanup cleanup;
    private final Clock clock;
    private final Driver driver;
    private final Subject subject;
    private final PageReader pages;
    private final ContextRefs refs;
    private final Inspections inspections;
    private final PageErrorGuard pageErrors;
    private final Autopsy autopsy;
    private final long openingNanos;
    private final AtomicBoolean closed = new AtomicBoolean();
    private volatile boolean lending;
    private boolean servesAgent;

    /**
     * Opens the surface, or throws an {@link A3sException}.
     *
     * @param folder asked for when the first file is saved
     */
    public Engine(DriverProvider provider, SessionOptions options, Supplier<Path> folder, Deadline deadline) {
        this.options = options;
        surface = provider.surface();
        capabilities = provider.capabilities();
        secrets = new Secrets(options);
        addresses = new Addresses(surface, options, secrets);
        artifacts = new ArtifactFolder(surface, folder);
        retries = Retries.of(options);
        commandTimeout = options.get(Settings.COMMAND_TIMEOUT).orElse(JAVA_TIMEOUT);
        navigationTimeout = options.get(Settings.NAVIGATION_TIMEOUT)
                .orElse(Collections.max(List.of(NAVIGATION_TIMEOUT, commandTimeout)));
        expectTimeout = options.get(Settings.EXPECT_TIMEOUT).orElse(JAVA_TIMEOUT);
        clock = deadline.clock();
        openingNanos = clock.nanos();
        boolean failsOnPageErrors = options.get(Settings.FAIL_ON_PAGE_ERRORS).orElse(false);
        context = new SessionContext(options, secrets, artifacts);
        cleanup = new Cleanup(surface, context, clock);
        try {
            Driver opened = retries.run(deadline, () -> provider.open(context, deadline));
            driver =
                    capabilities.features().contains(Capabilities.CONCURRENT_LOOKS) ? opened : OneAtATime.guard(opened);
        } catch (RuntimeException e) {
            Failure failure = Faults.of(surface, e, deadline);
            Failure withLeftovers = cleanup.run(unused -> {})
                    .map(left -> Notes.add(failure, "cleanup", left))
                    .orElse(failure);
            throw secrets.mask(withLeftovers).exception(causeOf(e));
        }
        subject = new Subject(surface, driver, capabilities);
        pages = new PageReader(surface, driver, capabilities);
        refs = new ContextRefs(pages);
        inspections = new Inspections(pages, refs, secrets::mask);
        pageErrors = new PageErrorGuard(subject, failsOnPageErrors);
        autopsy = new Autopsy(surface, driver, capabilities, context, secrets, clock);
    }

    /** Masks the secrets of steps that are yet to run. */
    public void anticipate(List<Action> actions) {
        Records.find(actions, Value.class).forEach(secrets::anticipate);
    }

    /** Performs one step. It never throws: a failure is in the result. */
    public StepResult step(StepName name, Action action, Deadline limit) {
        return run(name, action, limit, budget -> perform(action, budget)).result();
    }

    /** The step that fails a test which has passed so far, for an error that its page threw after the last step. */
    public Optional<StepResult> conclude() {
        if (!pageErrors.isOn() || closed.get()) {
            return Optional.empty();
        }
        Outcome end =
                run(new StepName("end", "page_errors", null), List.of(), Deadline.never(clock), pageErrors::atEnd);
        return Optional.of(end.result()).filter(result -> result.failure() != null);
    }

    /** Ends the surface, even on an interrupted thread. Only the first call does anything. */
    public Optional<Failure> close() {
        requireNotLending();
        return closed.getAndSet(true)
                ? Optional.empty()
                : cleanup.run(this::closeDriver).map(secrets::mask);
    }

    public Failure mask(Failure failure) {
        return secrets.mask(failure);
    }

    /** The result, masked also for the secrets that became known after its step. */
    public StepResult mask(StepResult step) {
        return secrets.anyKnown() ? secrets.mask(step) : step;
    }

    /** Runs a step about this matter: its action, or the targets that it reads. */
    Outcome run(StepName name, Object given, Deadline limit, Function<StepBudget, Output> work) {
        requireNotLending();
        Object matter = refs.located(given);
        Duration start = clock.since(openingNanos);
        StepBudget budget = budget(limit);
        try {
            requireRunnable(limit);
            Output output = work.apply(budget);
            // A watch spans other steps, and leaves the errors to them.
            if (!name.kind().equals("watch")) {
                pageErrors.afterStep(budget);
            }
            Duration duration = clock.since(openingNanos).minus(start);
            StepResult result = new StepResult(
                    name.id(), name.kind(), start, duration, budget.attempts(), secrets.mask(output), null);
            autopsy.passed(name, matter, output);
            return new Outcome(result, output, null);
        } catch (RuntimeException e) {
            Duration duration = clock.since(openingNanos).minus(start);
            Failure bare = Faults.of(surface, e);
            bare = name.location() == null ? bare : LostRef.SUITE.reword(bare);
            Failure failure = explain(bare, name, matter, limit, budget.attempts() > 0);
            boolean empty = failure.data().isNull() && failure.evidence().isEmpty();
            Output kept = empty ? null : new Output("failed", failure.data(), failure.evidence());
            StepResult result =
                    new StepResult(name.id(), name.kind(), start, duration, budget.attempts(), kept, failure);
            return new Outcome(result, null, causeOf(e));
        }
    }

    /** The action as a driver takes it, with its values read and its URLs absolute; or else its refusal. */
    Action admit(Action action) {
        Support.require(surface, capabilities, action);
        Action resolved = addresses.resolve(read(action));
        return Confinement.of(options).map(it -> it.admit(resolved)).orElse(resolved);
    }

    ObserveOptions admit(ObserveOptions given) {
        Support.require(surface, capabilities, given);
        if (given.pageContext()) {
            pages.requireAvailable();
        }
        return given.scope().map(this::read).map(given::withScope).orElse(given);
    }

    InspectOptions admit(InspectOptions given) {
        pages.admit(given);
        Support.require(surface, capabilities, given.scope());
        return given.withScope(read(given.scope()));
    }

    /** An action or a target with locators in the place of its {@code @cN}, which the page has to vouch for. */
    <T> T bind(T holder, StepBudget budget) {
        return refs.bind(holder, budget.command());
    }

    Output perform(Action given, StepBudget budget) {
        Action action = bind(admit(given), budget);
        if (action instanceof Action.StartWatch) {
            throw Failure.spec("watch_unscoped", "A watch needs steps to cover: call Session.watch")
                    .exception();
        } else if (action instanceof Action.Assert it && it.expectation() instanceof Expectation.Baseline baseline) {
            return new BaselineCheck(subject, baseline, options, artifacts, budget).judge(it.timing(), expectTimeout);
        } else if (action instanceof Action.Assert assertion) {
            return servesAgent
                    ? FramedAbsence.check(subject, assertion, expectTimeout, budget)
                    : Assertions.check(subject, assertion, expectTimeout, budget);
        } else if (action instanceof Action.Wait wait) {
            return servesAgent
                    ? FramedAbsence.await(subject, wait.condition(), budget)
                    : Waits.await(subject, wait.condition(), budget);
        } else if (action instanceof Action.Snapshot snapshot) {
            return outputOf(observe(ObserveOptions.defaults().withControlsOnly(snapshot.interactive()), budget));
        } else if (action instanceof Action.VerifyContract contract) {
            subject.settleAfterInput(budget.limit());
            return ContractCheck.verify(contract, options, pages, budget);
        } else if (action instanceof Action.GetText it && it.target() != null) {
            return Read.text(it.target()).from(subject, budget);
        } else if (action instanceof Action.GetAttribute it) {
            return Read.attribute(it.target(), it.attribute()).from(subject, budget);
        } else if (action instanceof Action.Query) {
            subject.settleAfterInput(budget.limit());
        } else if (action instanceof Action.PageErrors errors && errors.clear()) {
            pageErrors.beforeClearing(budget);
        } else if (action instanceof Action.Input) {
            inputBegins();
        }
        Duration timeout = loadsOrSaves(action) ? navigationTimeout : commandTimeout;
        Output output = retries.run(budget.limit(), () -> {
            budget.count(1);
            return driver.perform(action, budget.limit().atMost(timeout));
        });
        return action instanceof Action.Screenshot it && it.maxDimension() != null
                ? Thumbnails.shrink(output, it.maxDimension())
                : output;
    }

    Sighted observe(ObserveOptions given, StepBudget budget) {
        ObserveOptions admitted = admit(given);
        ObserveOptions bound =
                admitted.scope().map(it -> admitted.withScope(bind(it, budget))).orElse(admitted);
        budget.count(1);
        subject.settleAfterInput(budget.limit());
        return inspections.observe(bound, () -> driver.observe(bound, budget.command()), budget);
    }

    static Output outputOf(Sighted seen) {
        return Output.of("snapshot captured", seen.observation().data()).withPageContext(seen.pageContext());
    }

    Output inspect(InspectOptions given, StepBudget budget) {
        InspectOptions admitted = admit(given);
        subject.settleAfterInput(budget.limit());
        return Output.of("scoped page context inspected").withPageContext(inspections.inspect(admitted, budget));
    }

    /** An agent's refs last through a batch, its absences cover the frames it observes, and hints name its commands. */
    void serveAgent() {
        servesAgent = true;
        autopsy.addressAgent();
    }

    <T, R extends @Nullable Object> R lend(Class<T> type, Function<? super T, R> use, StepBudget budget) {
        if (!(driver instanceof Driver.Lender lender)) {
            throw DriverFault.ACTION_UNSUPPORTED
                    .on(surface, "The " + surface + " surface has nothing to lend")
                    .exception();
        }
        budget.count(1);
        inputBegins();
        lending = true;
        try {
            return lender.lend(type, use, budget.limit());
        } finally {
            lending = false;
        }
    }

    /** An action or a target with its values read. */
    <T> T read(T holder) {
        return Records.replace(holder, Value.class, secrets::read);
    }

    /** Ends what {@link #close} left running. */
    Optional<Failure> retryCleanup() {
        return cleanup.run(unused -> {}).map(secrets::mask);
    }

    /** For a look between two steps. */
    public Consultation consultation() {
        return new Consultation(this, budget(Deadline.never(clock)));
    }

    StepBudget budget(Deadline limit) {
        return new StepBudget(limit, commandTimeout);
    }

    Driver driver() {
        return driver;
    }

    PageReader pages() {
        return pages;
    }

    ContextRefs refs() {
        return refs;
    }

    Secrets secrets() {
        return secrets;
    }

    PageErrorGuard pageErrors() {
        return pageErrors;
    }

    Subject subject() {
        return subject;
    }

    String surface() {
        return surface;
    }

    Path artifactsDirectory() {
        return artifacts.root();
    }

    Clock clock() {
        return clock;
    }

    private void inputBegins() {
        subject.inputSent();
        autopsy.inputBegins();
        if (!servesAgent) {
            refs.end();
        }
    }

    private void closeDriver(Deadline deadline) {
        try {
            driver.close(deadline);
        } finally {
            context.maskSavedTexts();
        }
    }

    /** The driver is busy with the borrower's code, so a call from that code could only wait for itself. */
    private void requireNotLending() {
        if (lending) {
            throw new IllegalStateException("Code that has borrowed from a session cannot call that session");
        }
    }

    private void requireRunnable(Deadline limit) {
        if (closed.get()) {
            throw Failure.spec("session_closed", "The session is closed").exception();
        } else if (Thread.currentThread().isInterrupted()) {
            throw A3sException.cancelled();
        } else if (limit.isExpired()) {
            throw Failure.run("timeout", "this step never began").exception();
        }
    }

    private Failure explain(Failure bare, StepName step, Object matter, Deadline limit, boolean reachedSurface) {
        UnaryOperator<Failure> ending = limit.isExpired() ? Faults::asTimeout : UnaryOperator.identity();
        Failure failure = reachedSurface && !Thread.currentThread().isInterrupted()
                ? autopsy.examine(bare, step, matter, ending)
                : step.locate(ending.apply(bare));
        // Masking comes first: a secret that is cut in two would no longer be recognised.
        failure = secrets.mask(failure);
        return failure.withMessage(OVERLONG_LINE.matcher(failure.message()).replaceAll("$1..."));
    }

    /** Whether the action's time is spent on a page load or a recording, which outlast the wait for a target. */
    private static boolean loadsOrSaves(Action action) {
        return action instanceof Action.Navigate
                || action instanceof Action.Reload
                || action instanceof Action.Back
                || action instanceof Action.Forward
                || action instanceof Action.Tab.New
                || action instanceof Action.StorageState
                || action instanceof Action.Video
                || action instanceof Action.Trace
                || action instanceof Action.Har;
    }

    /** The cause to show beside a failure; none if its text could give a secret away. */
    private @Nullable Throwable causeOf(RuntimeException thrown) {
        return secrets.anyKnown() ? null : thrown instanceof A3sException ? thrown.getCause() : thrown;
    }

    /** A step's record, with what only its Java caller gets: the unmasked output, or the failure's cause. */
    record Outcome(
            StepResult result,
            @Nullable Output output,
            @Nullable Throwable cause) {}
}

package dev.a3stest.internal.session;

import dev.a3stest.Observation;
import dev.a3stest.action.Action;
import dev.a3stest.action.ObserveOptions;
import dev.a3stest.context.InspectOptions;
import dev.a3stest.evidence.Output;
import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.context.Inspections;
import dev.a3stest.json.Json;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Settings;
import dev.a3stest.result.StepResult;
import dev.a3stest.spi.Changes;
import dev.a3stest.spi.Deadline;
import dev.a3stest.spi.DriverProvider;
import dev.a3stest.spi.Facts;
import dev.a3stest.spi.Locator;
import dev.a3stest.spi.Probe;
import dev.a3stest.spi.internal.Reviewer;
import dev.a3stest.target.Target;
import dev.a3stest.text.TextMatch;
import dev.a3stest.text.Value;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/** An agent's face of an {@link Engine}: besides steps, what an input changed and how to find a ref's element again. */
public final class Explorer {
    private static final Duration ASIDE_TIMEOUT = Duration.ofSeconds(5);
    private static final Duration QUIET_BEFORE_NOTHING = Duration.ofMillis(600);
    private static final Duration BETWEEN_COMPARISONS = Duration.ofMillis(150);
    private static final Duration SETTLE_LIMIT = Duration.ofSeconds(1);
    private static final int LONGEST_SOUGHT = 200;

    private final Engine engine;
    private final PublicText publicText;
    private final boolean terminal;
    private boolean marked;
    private boolean closed;

    /** Opens the surface, whose options name its artifact folder. */
    public Explorer(DriverProvider provider, SessionOptions options) {
        engine = new Engine(
                provider,
                options,
                () -> options.get(Settings.ARTIFACTS_DIRECTORY).orElseThrow(),
                Deadline.after(Engine.OPEN_TIMEOUT));
        engine.serveAgent();
        publicText = new PublicText(engine.secrets());
        terminal = provider.capabilities().supports(new Action.TerminalPaste(Value.of(" ")));
    }

    /** A regular expression for this text, in the syntax that all surfaces share. */
    public static String literally(String text) {
        return text.replaceAll("[\\\\^$.|?*+()\\[\\]{}]", "\\\\$0");
    }

    /** Makes later steps read these variables. */
    public void readFrom(Map<String, String> environment) {
        engine.secrets().readFrom(environment);
    }

    /** The action with its values read and its URLs absolute; or else its refusal. */
    public Action admit(Action action) {
        try {
            return engine.secrets().inAdvance(() -> engine.admit(action));
        } catch (A3sException refusal) {
            throw engine.mask(refusal.failure()).exception();
        }
    }

    public void admit(ObserveOptions options) {
        engine.admit(options);
    }

    public void admit(InspectOptions options) {
        engine.admit(options);
    }

    /** The action with locators in the place of the {@code @cN} that are known, whether or not they still hold. */
    public Action located(Action action) {
        return engine.refs().located(action);
    }

    public StepResult inspect(String id, InspectOptions options) {
        return engine.run(
                        new StepName(id, "inspect", null),
                        options.scope(),
                        unlimited(),
                        budget -> engine.inspect(options, budget))
                .result();
    }

    public StepResult perform(String id, Action action) {
        return engine.step(new StepName(id, StepName.kindOf(action), null), action, unlimited());
    }

    /** On every surface, the data is <code>{success, data: {snapshot, ...}}</code>, and all of it keeps to a budget. */
    public StepResult observe(String id, ObserveOptions options) {
        ObserveOptions bounded = options.withMaxTokens(options.maxTokens().orElse(ObserveOptions.DEFAULT_TOKENS));
        return engine.run(
                        new StepName(id, "snapshot", null),
                        options.scope().stream().toList(),
                        unlimited(),
                        budget -> {
                            Inspections.Sighted sighted = engine.observe(bounded, budget);
                            Observation seen = sighted.observation();
                            Json.Obj data = (seen.data().get("data") instanceof Json.Obj inner ? inner : seen.data())
                                    .with("snapshot", seen.text());
                            data = seen.nextCursor() == null ? data : data.with("next_cursor", seen.nextCursor());
                            return Output.of(
                                            "page snapshot captured",
                                            Json.object().with("success", true).with("data", data))
                                    .withPageContext(sighted.pageContext());
                        })
                .result();
    }

    public StepResult consult(String id, String kind, Function<Consultation, Output> work) {
        return engine.run(
                        new StepName(id, kind, null),
                        List.of(),
                        unlimited(),
                        budget -> work.apply(new Consultation(engine, budget)))
                .result();
    }

    /** Looks without being a step: the page's errors are left to the next one, and what the work throws passes through. */
    public <T> T glance(Function<Consultation, T> work) {
        try {
            return work.apply(engine.consultation());
        } catch (RuntimeException e) {
            throw engine.mask(Faults.of(engine.surface(), e)).exception();
        }
    }

    /** The driver, if it can show the review overlay. */
    public Optional<Reviewer> reviewer() {
        return engine.driver() instanceof Reviewer reviewer ? Optional.of(reviewer) : Optional.empty();
    }

    public Optional<Locator> locate(Target.Ref ref) {
        return aside(deadline -> engine.driver().locate(ref, deadline)).flatMap(Function.identity());
    }

    public void markChanges() {
        marked = aside(deadline -> {
                    engine.driver().markChanges(deadline);
                    return true;
                })
                .isPresent();
    }

    /** What differs since the mark, once the surface has settled. */
    public Json changes() {
        boolean settled = aside(engine.subject()::settleAfterInput).orElse(false);
        Optional<Changes> changes = sinceMark();
        if (settled && isNothing(changes)) {
            awaitLateChange();
            settled = aside(engine.subject()::settleAgain).orElse(false);
            changes = sinceMark();
        }
        String summary = changes.map(Explorer::summary).orElse("what changed is not known")
                + (settled ? "" : "; the surface had not settled");
        return mask(Json.object()
                .with("summary", summary)
                .withAll(changes.map(Changes::toJson).orElse(Json.object().with("changed", null)))
                .with("settled", settled));
    }

    /**
     * The {@code viewport} of a terminal's snapshot once it has had time to settle, with whether it has {@code settled}
     * and how many {@code lines} its screen has. Empty on another surface.
     */
    public Optional<Json> settledTerminal() {
        if (!terminal) {
            return Optional.empty();
        }
        return aside(deadline -> {
            boolean settled = engine.driver().settle(Duration.ZERO, deadline.atMost(SETTLE_LIMIT));
            Observation seen = engine.driver().observe(ObserveOptions.defaults(), deadline);
            return seen.data()
                    .get("viewport")
                    .asObject()
                    .with("settled", settled)
                    .with("lines", seen.text().lines().count());
        });
    }

    public PublicText publicText() {
        return publicText;
    }

    /** Looks for a text that is about to be entered, and notes it as public if the surface shows it. */
    public void noteIfShown(String text) {
        if (!text.isBlank() && text.length() <= LONGEST_SOUGHT && !publicText.isSecret(text)) {
            Probe search = new Probe.Text(new TextMatch.Regex(Value.of(literally(text)), Pattern.CASE_INSENSITIVE));
            if (aside(deadline -> engine.driver().look(search, deadline)).orElse(null) instanceof Facts.Text seen
                    && seen.found()) {
                publicText.add(seen.excerpt());
            }
        }
    }

    /** How many secrets are known. It only grows. */
    public int secretCount() {
        return engine.secrets().count();
    }

    public Json mask(Json json) {
        return engine.secrets().mask(json);
    }

    public StepResult mask(StepResult step) {
        return engine.mask(step);
    }

    /** Throws if {@code failOnPageErrors} is set, and the page has thrown since the last step. */
    public void requireNoLateErrors() {
        engine.conclude().map(StepResult::failure).ifPresent(failure -> {
            throw failure.exception();
        });
    }

    /** Ends the surface. Called again, it tries again to end what was left. */
    public Optional<Failure> close() {
        boolean again = closed;
        closed = true;
        return again ? engine.retryCleanup() : engine.close();
    }

    private Optional<Changes> sinceMark() {
        return marked ? aside(engine.driver()::changes).flatMap(Function.identity()) : Optional.empty();
    }

    /** A debounced or delayed update comes after the surface has first settled. */
    private void awaitLateChange() {
        Deadline end = unlimited().atMost(QUIET_BEFORE_NOTHING);
        boolean over;
        do {
            over = aside(unused -> engine.driver().settle(QUIET_BEFORE_NOTHING, end.atMost(BETWEEN_COMPARISONS)))
                    .orElse(true);
        } while (!over && !end.isExpired() && isNothing(sinceMark()));
    }

    private static boolean isNothing(Optional<Changes> changes) {
        return changes.filter(Changes::isEmpty).isPresent();
    }

    private static String summary(Changes changes) {
        List<String> parts = new ArrayList<>(changes.events());
        if (!changes.appeared().isEmpty() || !changes.gone().isEmpty() || changes.omitted() > 0) {
            parts.add(changes.appeared().size() + " appeared, " + changes.gone().size() + " gone"
                    + (changes.omitted() == 0 ? "" : ", " + changes.omitted() + " more not listed"));
        }
        return parts.isEmpty() ? "nothing changed" : String.join("; ", parts);
    }

    /** A question beside the step. If it fails there is no answer, and the step itself reports what is wrong. */
    private <T> Optional<T> aside(Function<Deadline, T> question) {
        try {
            return Thread.currentThread().isInterrupted()
                    ? Optional.empty()
                    : Optional.of(question.apply(unlimited().atMost(ASIDE_TIMEOUT)));
        } catch (RuntimeException e) {
            return Optional.empty();
        }
    }

    private Deadline unlimited() {
        return Deadline.never(engine.clock());
    }
}

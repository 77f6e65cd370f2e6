package dev.a3stest.internal.verify;

import dev.a3stest.action.Action;
import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.artifact.Disk;
import dev.a3stest.internal.export.AclSource;
import dev.a3stest.internal.export.script.Script;
import dev.a3stest.internal.export.script.Setup;
import dev.a3stest.internal.review.ReviewedSession;
import dev.a3stest.internal.run.RunLog;
import dev.a3stest.internal.run.Trial;
import dev.a3stest.internal.session.Consultation;
import dev.a3stest.internal.session.Explorer;
import dev.a3stest.internal.session.Playback;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Setting;
import dev.a3stest.option.Settings;
import dev.a3stest.result.ScenarioResult;
import dev.a3stest.result.TestCase;
import dev.a3stest.spi.Clock;
import dev.a3stest.spi.DriverProvider;
import dev.a3stest.suite.Scenario;
import dev.a3stest.suite.Step;
import dev.a3stest.suite.Suite;
import dev.a3stest.suite.SuiteLoader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Opens browsers that have a session's settings and origins, and nothing of its past but a login that they are given.
 *
 * @param address that of the finding's page
 */
record FreshBrowser(Attempt attempt, String address, DriverProvider provider, SessionOptions options) {
    private static final Duration LEAST_PATIENCE = Duration.ofSeconds(1);
    private static final int SLACK = 5;

    /** The settings that a later run can be given too, less the login that the session began with. */
    static SessionOptions optionsFrom(ReviewedSession session, DriverProvider provider, Path folder) {
        List<Setting<?>> settings = new ArrayList<>(List.of(
                Settings.COOKIES,
                Settings.HEADERS,
                Settings.BASIC_AUTH,
                Settings.STATE_DIRECTORY,
                Settings.NAVIGATION_TIMEOUT));
        Setup.of(session.options(), provider, session.workspace())
                .without(Settings.STORAGE_STATE)
                .entries()
                .forEach(it -> settings.add(it.setting()));
        SessionOptions options =
                SessionOptions.defaults().withEnvironment(session.options().environment());
        for (Setting<?> setting : settings) {
            options = copy(setting, session.options(), options);
        }
        return options.with(Settings.HEADED, false)
                .with(Settings.ARTIFACTS_DIRECTORY, folder)
                .with(Settings.RUNS_DIRECTORY, folder.resolve("runs"));
    }

    /** For a run that may well fail: its steps wait only a few times as long as those of one that passed. */
    FreshBrowser hurriedAfter(Proof passed) {
        Duration patience = passed.result().steps().stream()
                .map(step -> step.duration().multipliedBy(SLACK))
                .reduce(LEAST_PATIENCE, BinaryOperator.maxBy(Comparator.naturalOrder()));
        return new FreshBrowser(
                attempt,
                address,
                provider,
                options.withCommandTimeout(patience).with(Settings.NAVIGATION_TIMEOUT, patience));
    }

    /** Loads the finding's page at the size that the person saw, and reads it. */
    <T> T load(Optional<String> login, Function<Consultation, T> reading) {
        attempt.holdLease(Loading.patienceOf(options).multipliedBy(2));
        SessionOptions sized = attempt.finding()
                .viewport()
                .map(it -> options.with(Settings.VIEWPORT, it))
                .orElse(options);
        Explorer browser =
                new Explorer(provider, login.map(sized::withStorageState).orElse(sized));
        T read;
        Optional<Failure> left;
        try {
            new Loading(browser, address, options).load();
            read = browser.glance(reading);
        } finally {
            left = browser.close();
        }
        if (left.isPresent()) {
            throw left.get().exception();
        }
        return read;
    }

    /**
     * Writes the candidate to the file, and runs that as {@code a3s-test run} would.
     *
     * @param onlooker gets the page whenever an expectation or a wait has held
     */
    Proof prove(Candidate candidate, Optional<String> login, Path file, Consumer<Consultation> onlooker) {
        Script script = candidate.script(login);
        List<String> command = commandFor(file);
        String text = textOf(script, candidate, command);
        Suite suite = AclSource.readBack(script, text, file, SuiteLoader.defaults());
        Disk.export(file, text);

        Scenario scenario = suite.scenarios().get(0);
        RunLog log = new RunLog(options);
        Trial trial = new Trial(TestCase.of(suite, scenario), log.folderFor(scenario.id()), Clock.SYSTEM);
        Optional<Playback.Stop> stop = Optional.empty();
        Failure ending = null;
        ScenarioResult result;
        try {
            attempt.holdLease(scenario.timeout());
            trial.open(provider, options.with(Settings.BASE_URL, candidate.base()), scenario);
            stop = play(trial, scenario, onlooker);
            ending = stop.map(Playback.Stop::failure).or(trial::conclude).orElse(null);
        } catch (A3sException e) {
            ending = e.failure();
        } finally {
            result = trial.finish(ending);
        }
        if (Thread.currentThread().isInterrupted()) {
            throw A3sException.cancelled();
        }
        Path report = log.finish(List.of(result), null).htmlReportPath();
        return new Proof(
                file, text, command, login, result, stop.map(Playback.Stop::step), Optional.ofNullable(report));
    }

    private Optional<Playback.Stop> play(Trial trial, Scenario scenario, Consumer<Consultation> onlooker) {
        List<Step> steps = scenario.steps();
        Optional<Playback.Stop> stop = trial.play(step -> {
            attempt.holdLease(scenario.timeout());
            int index = steps.indexOf(step);
            if (index > 0 && isCheck(steps.get(index - 1).action()) && !isCheck(step.action())) {
                show(trial, onlooker);
            }
        });
        if (stop.isEmpty()) {
            show(trial, onlooker);
        }
        return stop;
    }

    /** A page that cannot be read just then, as under a dialog, is no fault of the suite. */
    private static void show(Trial trial, Consumer<Consultation> onlooker) {
        try {
            onlooker.accept(trial.consultation());
        } catch (A3sException unreadable) {
            // The onlooker has seen nothing.
        }
    }

    private static <T> SessionOptions copy(Setting<T> setting, SessionOptions from, SessionOptions to) {
        return from.get(setting).map(value -> to.with(setting, value)).orElse(to);
    }

    private static boolean isCheck(Action action) {
        return action instanceof Action.Assert || action instanceof Action.Wait;
    }

    /** It has flags only for settings of the session that change what a page shows, and that a suite cannot hold. */
    private List<String> commandFor(Path file) {
        Path workspace = attempt.session().workspace();
        List<String> command = new ArrayList<>(List.of("a3s-test", "run"));
        command.add((file.startsWith(workspace) ? workspace.relativize(file) : file).toString());
        command.addAll(Setup.of(options, provider, workspace)
                .without(Settings.BASE_URL)
                .without(Settings.ALLOWED_ORIGINS)
                .without(Settings.ALLOWED_DOMAINS)
                .without(Settings.BROWSER_EXECUTABLE)
                .without(Settings.COMMAND_TIMEOUT)
                .flags());
        return command;
    }

    private String textOf(Script script, Candidate candidate, List<String> command) {
        List<String> preface = new ArrayList<>(List.of("Run: " + AclSource.commandLine(command)));
        List<String> variables = new ArrayList<>(script.variables());
        variables.addAll(Setup.unwritten(options));
        if (!variables.isEmpty()) {
            preface.add("Needs in the environment: " + String.join(", ", variables));
        }
        return AclSource.write(script, preface, candidate.base().toString());
    }
}

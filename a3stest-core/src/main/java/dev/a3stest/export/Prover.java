package dev.a3stest.export;

import dev.a3stest.action.Action;
import dev.a3stest.export.Proof.Outcome;
import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import dev.a3stest.internal.export.Control;
import dev.a3stest.internal.records.Records;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Setting;
import dev.a3stest.option.Settings;
import dev.a3stest.result.RunResult;
import dev.a3stest.result.ScenarioResult;
import dev.a3stest.result.Status;
import dev.a3stest.result.StepResult;
import dev.a3stest.run.Runner;
import dev.a3stest.session.Drivers;
import dev.a3stest.suite.Step;
import dev.a3stest.suite.Suite;
import dev.a3stest.text.Value;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Shows that a test passes, and that it could have failed. */
final class Prover {
    private static final int REPLAYS = 3;
    private static final Duration NAVIGATION_TIMEOUT = Duration.ofSeconds(30);
    private static final Duration SUITE_COMMAND_TIMEOUT = Duration.ofSeconds(30);

    private final Drivers drivers;
    private final SessionOptions options;
    private final Suite suite;
    private final Control control;

    /** Refuses a proof that could not start. */
    Prover(Drivers drivers, Source source, Draft draft) {
        Path workspace = source.workspace();
        this.drivers = drivers;
        this.options = inWorkspace(draft.options(), workspace);
        this.suite = Records.replace(draft.suite(), Action.Upload.class, upload -> inWorkspace(upload, workspace));
        this.control = new Control(suite.scenarios().get(0));
        List<String> missing = source.script().variables().stream()
                .filter(name -> options.variable(name).isEmpty())
                .toList();
        if (!missing.isEmpty()) {
            String message = "The proof needs " + String.join(" and ", missing)
                    + " in the environment. A session never stores a secret, and forgets it when it ends";
            throw Failure.spec("env_missing", message).exception();
        }
        source.provider().requireUsable(options);
    }

    Proof prove() {
        RunResult replays = uncancelled(
                Runner.of(options).withDrivers(drivers).withRepetitions(REPLAYS).run(suite));
        if (replays.status() != Status.PASSED) {
            return unsteady(replays);
        } else if (control.omitted().isEmpty()) {
            String message =
                    "It passed " + REPLAYS + " times, but has no input to leave out, so it may not be able to fail";
            return new Proof(Outcome.INCONCLUSIVE, message, null, replays, null, List.of());
        } else if (!control.isFollowedBy(Action.Assert.class) && !control.isFollowedBy(Action.Wait.class)) {
            String message = "It passed " + REPLAYS + " times, but no expectation or wait follows " + omitted()
                    + ", so it passes whatever that does. Assert a success criterion, and export again";
            return new Proof(Outcome.CANNOT_FAIL, message, null, replays, null, List.of());
        }
        return controlled(replays, runControl(replays.scenarios()));
    }

    private Proof unsteady(RunResult replays) {
        List<ScenarioResult> runs = replays.scenarios();
        List<Failure> failures = Stream.concat(
                        runs.stream().flatMap(run -> run.failures().stream()),
                        Stream.ofNullable(replays.reportFailure()))
                .toList();
        Optional<Failure> verdict = failures.stream()
                .filter(it -> it.owner() == Owner.PRODUCT || it.owner() == Owner.SPEC)
                .findFirst();
        long passed = runs.stream().filter(run -> run.status() == Status.PASSED).count();
        Outcome outcome = verdict.isEmpty() ? Outcome.INCONCLUSIVE : passed == 0 ? Outcome.FAILING : Outcome.FLAKY;
        String message = "It passed " + passed + " of " + REPLAYS + " times";
        if (verdict.isEmpty()) {
            message += ", and what went wrong was neither the test's fault nor the product's";
        } else if (passed == 0) {
            message += ". If the product keeps state, the session may have changed what the test starts from";
        } else if (passed == 1 && runs.get(0).status() == Status.PASSED) {
            message += ". Only the first passed, as when the product keeps what each run did";
        }
        return new Proof(outcome, message, verdict.orElseGet(() -> failures.get(0)), replays, null, List.of());
    }

    private RunResult runControl(List<ScenarioResult> replays) {
        Duration usual = options.get(Settings.COMMAND_TIMEOUT).orElse(SUITE_COMMAND_TIMEOUT);
        SessionOptions hurried = options.withDefault(
                        Settings.NAVIGATION_TIMEOUT, Collections.max(List.of(NAVIGATION_TIMEOUT, usual)))
                .with(Settings.COMMAND_TIMEOUT, Collections.min(List.of(usual, control.commandTimeout(replays))))
                // What this run shows is meant to be wrong.
                .with(Settings.UPDATE_BASELINES, false);
        Suite without = suite.withScenarios(List.of(control.scenario(replays)));
        return uncancelled(Runner.of(hurried).withDrivers(drivers).run(without));
    }

    private Proof controlled(RunResult replays, RunResult run) {
        ScenarioResult result = run.scenarios().get(0);
        Optional<StepResult> telling =
                result.steps().stream().filter(control::isTelling).findFirst();
        Failure failure = telling.map(StepResult::failure)
                .or(() -> result.failures().stream().findFirst())
                .orElse(null);
        String start = "It passed " + REPLAYS + " times. Without " + omitted();
        List<String> ids = control.omitted().stream().map(Step::id).toList();
        if (telling.isPresent()) {
            String message = start + " it failed at " + telling.get().id() + ", as it should";
            return new Proof(Outcome.PROVED, message, failure, replays, run, ids);
        } else if (failure == null) {
            String message = start + " it passed too, so it does not check what that does. Expect something that"
                    + " only this input brings about. If the product keeps state, the earlier runs may have left the"
                    + " expected result behind: then let the test start by undoing it, or expect what it shows once";
            return new Proof(Outcome.CANNOT_FAIL, message, null, replays, run, ids);
        }
        String message = start + " it failed, but not by the product's fault at a later expectation or wait";
        return new Proof(Outcome.INCONCLUSIVE, message, failure, replays, run, ids);
    }

    private String omitted() {
        return control.omitted().stream().map(Step::id).collect(Collectors.joining(" and "));
    }

    private static RunResult uncancelled(RunResult run) {
        if (run.status() == Status.CANCELLED) {
            throw A3sException.cancelled();
        }
        return run;
    }

    /** The test's command is run from the workspace, which need not be this process's working directory. */
    private static SessionOptions inWorkspace(SessionOptions given, Path workspace) {
        Map<Setting<Path>, String> folders = Map.of(
                Settings.RUNS_DIRECTORY, ".a3s-test/runs",
                Settings.STATE_DIRECTORY, ".a3s-test/state",
                Settings.BASELINES_DIRECTORY, "src/test/baselines");
        SessionOptions options = given;
        for (Map.Entry<Setting<Path>, String> folder : folders.entrySet()) {
            Path path = given.get(folder.getKey()).orElse(Path.of(folder.getValue()));
            options = options.with(folder.getKey(), workspace.resolve(path));
        }
        return options;
    }

    private static Action.Upload inWorkspace(Action.Upload upload, Path workspace) {
        List<Value> paths = upload.paths().stream()
                .map(it -> it instanceof Value.Literal
                        ? Value.of(workspace.resolve(it.text()).toString())
                        : it)
                .toList();
        return new Action.Upload(upload.target(), paths);
    }
}

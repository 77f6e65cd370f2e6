package dev.a3stest.export;

import dev.a3stest.failure.Failure;
import dev.a3stest.internal.Kinds;
import dev.a3stest.json.Json;
import dev.a3stest.result.RunResult;
import dev.a3stest.result.ScenarioResult;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What running an exported test showed: three times as it is, then once without its last input. */
public final class Proof implements Json.Convertible {
    private final Outcome outcome;
    private final String message;
    private final @Nullable Failure failure;
    private final RunResult replays;
    private final @Nullable RunResult control;
    private final List<String> omitted;

    Proof(
            Outcome outcome,
            String message,
            @Nullable Failure failure,
            RunResult replays,
            @Nullable RunResult control,
            List<String> omitted) {
        this.outcome = outcome;
        this.message = message;
        this.failure = failure;
        this.replays = replays;
        this.control = control;
        this.omitted = omitted;
    }

    /** What the runs showed. Only {@link Outcome#PROVED} is a success. */
    public Outcome outcome() {
        return outcome;
    }

    /** The outcome's stable code, such as {@code test.export.cannot_fail}. */
    public String code() {
        return "test.export." + Kinds.of(outcome);
    }

    /** The explanation, for people. */
    public String message() {
        return message;
    }

    /** The failure that decided it. For a test that is proved, that is the control's. */
    public Optional<Failure> failure() {
        return Optional.ofNullable(failure);
    }

    /** The run of the test as it is, with a scenario for each replay. */
    public RunResult replays() {
        return replays;
    }

    /** The run without the last input, if it came to one. */
    public Optional<RunResult> control() {
        return Optional.ofNullable(control);
    }

    @Override
    public Json.Obj toJson() {
        return Json.object()
                .with("outcome", outcome)
                .with("code", code())
                .with("message", message)
                .with("failure", failure)
                .with("replays", brief(replays))
                .with("control", control == null ? null : brief(control).with("without", omitted));
    }

    private static Json.Obj brief(RunResult run) {
        return Json.object()
                .with(
                        "statuses",
                        run.scenarios().stream().map(ScenarioResult::status).toList())
                .with("report_path", run.reportPath().toString())
                .with("html_report_path", Objects.toString(run.htmlReportPath(), null));
    }

    /** How far the test can be trusted. New constants will come. */
    public enum Outcome {
        /** It passed every time, and without its last input a check failed. */
        PROVED,
        /** It passed some times, and failed others. */
        FLAKY,
        /** It never passed. */
        FAILING,
        /** It passes without its last input too, or nothing follows that input. */
        CANNOT_FAIL,
        /** Something other than the test or the product got in the way, or there is no input to leave out. */
        INCONCLUSIVE
    }
}

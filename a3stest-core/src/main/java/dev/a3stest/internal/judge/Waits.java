package dev.a3stest.internal.judge;

import dev.a3stest.action.Condition;
import dev.a3stest.action.ObserveOptions;
import dev.a3stest.evidence.Output;
import dev.a3stest.expect.Expectation;
import dev.a3stest.failure.Failure;
import dev.a3stest.json.Json;
import dev.a3stest.spi.Capabilities;
import dev.a3stest.spi.DriverFault;
import dev.a3stest.text.TextMatch;
import java.time.Duration;

/** Waits for a condition, up to the command timeout. */
public final class Waits {
    private Waits() {}

    public static Output await(Subject subject, Condition condition, StepBudget budget) {
        if (condition instanceof Condition.Hidden hidden) {
            return new HiddenWait(hidden.target(), budget).await(subject);
        } else if (condition instanceof Condition.Settled settled) {
            return settle(subject, settled.quiet(), budget);
        }
        Check check = checkOf(condition);
        try (Vigil vigil = new Vigil(subject, check, budget)) {
            Duration time = budget.cap(budget.commandTimeout());
            Verdict verdict = vigil.await(time);
            if (verdict instanceof Verdict.Broken broken) {
                Failure mismatch = vigil.withValues(broken.failure());
                Failure failure = vigil.ending()
                        .map(ending -> Notes.add(
                                DriverFault.WAIT_PROCESS_EXITED.on(subject.surface(), mismatch.message()),
                                "ended",
                                ending))
                        .orElseGet(() -> timedOut(subject.surface(), mismatch.message(), time));
                throw failure.withComparison(
                                mismatch.expected().orElseThrow(),
                                mismatch.actual().orElseThrow())
                        .withData(mismatch.data())
                        .exception();
            } else if (verdict instanceof Verdict.Unknown unknown) {
                throw unknown.failure().exception();
            }
            Json.Obj screen = subject.has(Capabilities.WAITS_OBSERVE)
                    ? subject.driver()
                            .observe(ObserveOptions.defaults(), budget.command())
                            .data()
                    : Json.object();
            return Output.of(check.claim(), screen.withAll(verdict.data().asObject()));
        }
    }

    /** The check behind any condition but a settled one. */
    static Check checkOf(Condition condition) {
        if (condition instanceof Condition.DomContentLoaded it) {
            return PageChecks.parsed(it).asAbsence(true);
        } else if (condition instanceof Condition.NetworkIdle it) {
            return PageChecks.networkIdle(it);
        } else if (condition instanceof Condition.Text it) {
            return PageChecks.text(it.kind(), new TextMatch.Contains(it.text()));
        } else if (condition instanceof Condition.Regex it) {
            return PageChecks.text(it.kind(), new TextMatch.Regex(it.pattern(), 0));
        } else if (condition instanceof Condition.Url it) {
            return PageChecks.urlGlob(it);
        } else if (condition instanceof Condition.Response it) {
            return PageChecks.response(it);
        } else if (condition instanceof Condition.Visible it) {
            return Checks.of(new Expectation.Visible(it.target()));
        } else if (condition instanceof Condition.Hidden it) {
            return Checks.of(new Expectation.Hidden(it.target()));
        }
        throw new IllegalArgumentException("No check for " + condition);
    }

    private static Output settle(Subject subject, Duration quiet, StepBudget budget) {
        String claim = "Nothing should change or load for " + Notes.millis(quiet);
        // The command timeout is the time for the quiet to begin.
        Duration time = budget.cap(budget.commandTimeout().plus(quiet));
        budget.count(1);
        if (!subject.driver().settle(quiet, budget.limit().atMost(time))) {
            throw timedOut(subject.surface(), claim, time).exception();
        }
        return Output.of(claim, Json.object().with("settled_for_ms", quiet.toMillis()));
    }

    static Failure timedOut(String surface, String message, Duration waited) {
        return Notes.add(DriverFault.WAIT_TIMEOUT.on(surface, message), "waited", Notes.millis(waited));
    }
}

package dev.a3stest.internal.judge;

import dev.a3stest.evidence.Output;
import dev.a3stest.expect.Expectation;
import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import dev.a3stest.json.Json;
import dev.a3stest.spi.Deadline;
import dev.a3stest.spi.DriverFault;
import dev.a3stest.suite.ActionJson;
import dev.a3stest.target.Target;
import java.time.Duration;

/** Waits for a target to go. However it ends, its data says what was seen until then. */
final class HiddenWait {
    private static final int MAX_PROBES = 1201;

    // A driver that pushes answers at every change, and so may use up the looks long before the time they stand for.
    private static final Duration LONGEST = Vigil.INTERVAL.multipliedBy(MAX_PROBES - 1);

    private final Target target;
    private final StepBudget budget;
    private final long start;
    /** A scenario's wait may outlast the command timeout, as in A3S Test 1.0. Any other has nothing else to end it soon. */
    private final Deadline end;

    private Json firstVisible = Json.none();
    private Json lastVisible = Json.none();
    private int probes;

    HiddenWait(Target target, StepBudget budget) {
        this.target = target;
        this.budget = budget;
        this.start = budget.limit().clock().nanos();
        this.end = budget.isInScenario() ? budget.limit() : budget.command();
    }

    Output await(Subject subject) {
        Check check = Checks.of(new Expectation.Hidden(target));
        try (Vigil vigil = new Vigil(subject, check, budget)) {
            Verdict.Held gone = untilGone(vigil, subject.surface());
            Json.Obj data = data("matched")
                    .with("visible", false)
                    .with("terminal_probe", gone.data())
                    .with("probe_error", gone.data().get("probe_error"));
            return Output.of(check.claim(), vigil.vouchFor(data));
        } catch (A3sException e) {
            throw e.failure().withData(dataOf(e.failure())).exception(e.getCause());
        }
    }

    private Verdict.Held untilGone(Vigil vigil, String surface) {
        Duration patience = Duration.ZERO;
        while (true) {
            vigil.allow(Duration.ZERO);
            Verdict verdict = vigil.next(patience);
            probes++;
            if (verdict instanceof Verdict.Held held) {
                return held;
            }
            Failure failure = ((Verdict.NotHeld) verdict).failure();
            if (verdict instanceof Verdict.Unknown) {
                throw failure.exception();
            }
            lastVisible = verdict.data().get("probe");
            firstVisible = firstVisible.isNull() ? lastVisible : firstVisible;
            if (!vigil.hasUnread() && vigil.ending().isPresent()) {
                Failure exited = DriverFault.WAIT_PROCESS_EXITED.on(surface, failure.message());
                throw Notes.add(exited, "ended", vigil.ending().get())
                        .withComparison("hidden", "visible")
                        .exception();
            } else if (budget.isInScenario()
                    && probes >= MAX_PROBES
                    && budget.limit().clock().since(start).compareTo(LONGEST) >= 0) {
                Failure limit = Failure.of("test.run.hidden_wait_probe_limit", Owner.PRODUCT, failure.message());
                throw Notes.add(limit, "waited", MAX_PROBES + " looks")
                        .withComparison("hidden", "visible")
                        .exception();
            } else if (budget.limit().isExpired()) {
                throw Failure.run("timeout", failure.message()).exception();
            } else if (end.isExpired()) {
                throw Waits.timedOut(surface, failure.message(), budget.commandTimeout())
                        .withComparison("hidden", "visible")
                        .exception();
            }
            patience = Vigil.INTERVAL;
        }
    }

    private Json dataOf(Failure failure) {
        String outcome = switch (failure.code()) {
            case "test.run.hidden_wait_probe_limit" -> "probe_limit";
            case "test.run.cancelled" -> "cancelled";
            default -> end.isExpired() ? "timed_out" : "inconclusive";
        };
        if (outcome.equals("inconclusive")) {
            return data(outcome)
                    .with(
                            "probe_error",
                            Json.object().with("code", failure.code()).with("message", failure.message()));
        }
        return data(outcome).with("visible", lastVisible.isNull() ? null : true);
    }

    private Json.Obj data(String outcome) {
        return Json.object()
                .with("expected", "hidden")
                .with("visible", null)
                .with("target", ActionJson.write(target))
                .with("first_visible", firstVisible)
                .with("last_visible", lastVisible)
                .with("terminal_probe", null)
                .with("probe_error", null)
                .with(
                        "wait",
                        Json.object()
                                .with("condition", "hidden")
                                .with("outcome", outcome)
                                .with("poll_interval_ms", Vigil.INTERVAL.toMillis())
                                .with("max_probes", MAX_PROBES)
                                .with("probes", probes)
                                .with(
                                        "observed_ms",
                                        budget.limit().clock().since(start).toMillis()));
    }
}

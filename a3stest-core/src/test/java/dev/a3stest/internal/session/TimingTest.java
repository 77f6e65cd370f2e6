package dev.a3stest.internal.session;

import static dev.a3stest.expect.Expectations.*;
import static dev.a3stest.target.Targets.testId;
import static dev.a3stest.testing.Failures.failureOf;
import static dev.a3stest.testing.ScriptedDriver.matches;
import static dev.a3stest.testing.ScriptedDriver.showing;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.Session;
import dev.a3stest.action.Action;
import dev.a3stest.action.Condition;
import dev.a3stest.expect.Comparison;
import dev.a3stest.expect.Expectation;
import dev.a3stest.expect.Timing;
import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import dev.a3stest.json.Json;
import dev.a3stest.result.Status;
import dev.a3stest.result.StepResult;
import dev.a3stest.spi.Deadline;
import dev.a3stest.spi.DriverFault;
import dev.a3stest.spi.FactStream;
import dev.a3stest.spi.Facts;
import dev.a3stest.spi.Probe;
import dev.a3stest.spi.Reading;
import dev.a3stest.target.Target;
import dev.a3stest.testing.ScriptedDriver;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Retrying, settling, stability and waits, on a clock that never really sleeps. */
class TimingTest {
    private static final Target STATUS = testId("status");
    private static final Expectation SAVED = renderedText(STATUS, "Saved");
    private static final Action CLICK = new Action.Click(STATUS);
    private static final Action GONE = new Action.Wait(new Condition.Hidden(STATUS));
    private static final Facts PRESENT = matches(new Reading.None());

    private final Rig rig;

    TimingTest(@TempDir Path folder) {
        rig = new Rig(folder);
    }

    @Test
    void retriesUntilItHolds() {
        StepResult result = rig.run(
                rig.overTime(now -> now < 100 ? matches() : showing(now < 900 ? "Saving" : "Saved")),
                new Action.Assert(SAVED, Timing.sessionDefault()));

        assertThat(result.status()).isEqualTo(Status.PASSED);
        assertThat(rig.clock.millis()).isBetween(900L, 950L);
    }

    @Test
    void theLastLookGivesTheCode() {
        StepResult result = rig.run(
                rig.overTime(now -> now < 300 ? showing("Saving") : matches()),
                new Action.Assert(SAVED, Timing.within(ofMillis(300))));

        assertThat(rig.message(result)).isEqualTo("""
                [test.driver.web.target_not_found] Nothing matches testid("status")
                  seen:     at 0 ms: "Saving"
                            at 300 ms: 0 matches
                  waited:   300 ms
                  owner:    product
                  evidence: failure-s.png""");
    }

    @Test
    void aLookThatFailsIsAnAttemptAndGetsItsScreenshot() {
        StepResult result = rig.run(
                rig.overTime(now -> {
                    throw DriverFault.TARGET_INVALID.on("web", "no").exception();
                }),
                new Action.Assert(SAVED, Timing.sessionDefault()));

        assertThat(result.attempts()).isEqualTo(1);
        assertThat(result.failure().evidence()).isNotEmpty();
    }

    @Test
    void zeroIsExactlyOneLook() {
        ScriptedDriver driver = rig.overTime(now -> showing("Saving"));
        rig.run(driver, CLICK, new Action.Assert(SAVED, Timing.within(Duration.ZERO)));

        assertThat(driver.calls).containsExactly("open", "click", "look", "screenshot");
    }

    @Test
    void thePresentIsOneLookIfItHoldsAndElseAFinalOneAfterSettling() {
        ScriptedDriver atOnce = rig.overTime(now -> showing("Saved"));
        ScriptedDriver late = new ScriptedDriver("web");
        late.answering(probe -> showing(late.calls.contains("settle") ? "Saved" : "Saving"));

        for (ScriptedDriver driver : List.of(atOnce, late)) {
            assertThat(rig.run(driver, CLICK, new Action.Assert(SAVED, Timing.present()))
                            .failure())
                    .isNull();
        }
        assertThat(atOnce.calls).containsExactly("open", "click", "look");
        assertThat(late.calls).containsExactly("open", "click", "look", "settle", "look");
    }

    @Test
    void aSurfaceThatNeverSettlesEarnsAHint() {
        ScriptedDriver busy = new ScriptedDriver("web") {
            @Override
            public boolean settle(Duration quiet, Deadline deadline) {
                deadline.pause(Duration.ofDays(1));
                return false;
            }
        }.answering(probe -> showing("Saving"));

        assertThat(rig.message(rig.run(busy, new Action.Assert(SAVED, Timing.present()))))
                .contains("  hint:     the surface was still changing after 1000 ms; add within_ms to give it longer");
        assertThat(rig.clock.millis()).isEqualTo(1000);
    }

    static Stream<Expectation> absences() {
        return Stream.of(hidden(STATUS), count(STATUS, 0), count(STATUS, Comparison.AT_MOST, 3), renderedTexts(STATUS));
    }

    @ParameterizedTest
    @MethodSource("absences")
    void anAbsenceRightAfterInputSettlesFirstAndOnlyOnce(Expectation absence) {
        ScriptedDriver driver = new ScriptedDriver("web");
        Action check = new Action.Assert(absence, Timing.present());
        rig.run(driver, CLICK, check, check);

        assertThat(driver.calls).containsExactly("open", "click", "settle", "look", "look");
    }

    @Test
    void aSteadyWindowIsSampledToItsEnd() {
        StepResult result = rig.run(rig.overTime(now -> showing("Saved")), stable(420));

        assertThat(result.output().data().get("stability")).hasToString("""
                {"outcome":"passed","required_ms":420,"sample_interval_ms":50,"samples":10,"observed_ms":420,"evidence":"samples"}""");
        assertThat(result.attempts()).isEqualTo(10);
    }

    @Test
    void oneBrokenSampleFailsTheWindow() {
        StepResult result = rig.run(rig.overTime(now -> showing(now == 300 ? "Saving" : "Saved")), stable(800));

        assertThat(rig.message(result)).isEqualTo("""
                [test.assert.unstable] testid("status") should have the text "Saved" throughout 800 ms
                  broke:    at 300 ms, for 5 ms
                  before:   "Saved"
                  during:   "Saving"
                  judged:   9 samples
                  owner:    product
                  evidence: failure-s.png""");
        Json assertion = result.output().data().get("assertion");
        assertThat(assertion.get("first").get("actual").asString()).isEqualTo("Saved");
        assertThat(assertion.get("last").get("actual").asString()).isEqualTo("Saving");
    }

    @Test
    void aFailingFirstSampleIsReportedAsItIs() {
        assertThat(rig.run(rig.overTime(now -> showing("Saving")), stable(800))
                        .failure()
                        .code())
                .isEqualTo("test.assert.rendered_text");
    }

    @Test
    void aTargetThatGoesMissingKeepsItsOwnCode() {
        StepResult result = rig.run(rig.overTime(now -> now < 100 ? showing("Saved") : matches()), stable(800));

        assertThat(result.failure().code()).isEqualTo("test.driver.web.target_not_found");
        assertThat(result.output().data().get("stability").get("outcome").asString())
                .isEqualTo("inconclusive");
    }

    @Test
    void aFrozenSurfaceIsNotASteadyOne() {
        StepResult result = rig.run(
                rig.overTime(now -> {
                    rig.clock.sleep(ofMillis(now == 100 ? 3000 : 0));
                    return showing("Saved");
                }),
                stable(800));

        assertThat(result.failure().code()).isEqualTo("test.driver.web.unobserved");
    }

    @Test
    void aChangeThatAPushingDriverSawAndThatWasUndoneStillCounts() {
        ScriptedDriver pushing = new ScriptedDriver("web") {
            @Override
            public FactStream stream(Probe probe, Duration interval) {
                return (patience, deadline) -> new FactStream.Batch(
                        Stream.of("Saved", "Saving", "Saved")
                                .map(text -> new FactStream.Change(showing(text), 0))
                                .toList(),
                        3,
                        ofMillis(16));
            }
        };

        assertThat(rig.run(pushing, stable(100)).failure().code()).isEqualTo("test.assert.unstable");
    }

    @Test
    void aWindowThatTheDeadlineCutsShortDoesNotPass() {
        rig.timeout = ofMillis(500);

        assertThat(rig.run(rig.overTime(now -> showing("Saved")), stable(800)).status())
                .isEqualTo(Status.TIMED_OUT);
    }

    @Test
    void aTimeoutSaysWhatTheStepWasWaitingFor() {
        rig.timeout = ofMillis(500);

        assertThat(rig.message(rig.run(new ScriptedDriver("web"), new Action.Wait(new Condition.Visible(STATUS)))))
                .isEqualTo("""
                [test.run.timeout] The scenario ran out of time: [test.driver.web.wait_timeout] testid("status") should be visible
                  expected: visible
                  actual:   no visible match
                  waited:   500 ms
                  owner:    run
                  evidence: failure-s.png""");
    }

    @Test
    void aWaitEndsWithTheCommandTimeout() {
        Failure failure = rig.run(new ScriptedDriver("web"), new Action.Wait(new Condition.Visible(STATUS)))
                .failure();

        assertThat(failure.code()).isEqualTo("test.driver.web.wait_timeout");
        assertThat(failure.owner()).isEqualTo(Owner.PRODUCT);
        assertThat(rig.clock.millis()).isEqualTo(5000);
    }

    @Test
    void aHiddenWaitLooksEveryFiftyMillisecondsAndOutlastsTheCommandTimeout() {
        Json data = rig.run(rig.overTime(now -> now < 6000 ? PRESENT : matches()), GONE)
                .output()
                .data();

        assertThat(data.get("wait")).hasToString("""
                {"condition":"hidden","outcome":"matched","poll_interval_ms":50,"max_probes":1201,"probes":121,"observed_ms":6000}""");
        assertThat(data.get("visible").asBoolean()).isFalse();
        assertThat(data.get("first_visible").get("count").asInt()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({
        "limit, test.run.hidden_wait_probe_limit, probe_limit, 1201",
        "deadline, test.run.timeout, timed_out, 5",
        "fault, test.driver.web.output_invalid, inconclusive, 3",
        "interrupt, test.run.cancelled, cancelled, 3"
    })
    void aHiddenWaitKeepsItsDataHoweverItEnds(String ending, String code, String outcome, int probes) {
        rig.timeout = ending.equals("deadline") ? ofMillis(200) : rig.timeout;
        StepResult result = rig.run(
                rig.overTime(now -> {
                    if (now == 100 && ending.equals("interrupt")) {
                        Thread.currentThread().interrupt();
                    }
                    return now == 100 && ending.equals("fault") ? new Facts.Text(false, "") : PRESENT;
                }),
                GONE);

        assertThat(Thread.interrupted()).isEqualTo(ending.equals("interrupt"));
        assertThat(result.failure().code()).isEqualTo(code);
        assertThat(result.output().data().get("wait").get("outcome").asString()).isEqualTo(outcome);
        assertThat(result.output().data().get("wait").get("probes").asInt()).isEqualTo(probes);
    }

    @ParameterizedTest
    @ValueSource(ints = {5_000, 120_000})
    void outsideAScenarioAHiddenWaitEndsWithTheCommandTimeout(int millis) {
        rig.options = rig.options.withCommandTimeout(ofMillis(millis));
        Session session = rig.session(rig.overTime(now -> PRESENT));

        Failure failure = failureOf(() -> session.perform(GONE));

        assertThat(failure.code()).isEqualTo("test.driver.web.wait_timeout");
        assertThat(failure.data().get("wait").get("outcome").asString()).isEqualTo("timed_out");
        assertThat(failure.data().get("wait").get("observed_ms").asInt()).isEqualTo(millis);
    }

    private static Action stable(int millis) {
        return new Action.Assert(SAVED, Timing.present().stableFor(ofMillis(millis)));
    }
}

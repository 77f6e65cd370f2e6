package dev.a3stest.internal.session;

import static dev.a3stest.expect.Expectations.*;
import static dev.a3stest.target.Targets.label;
import static dev.a3stest.target.Targets.testId;
import static dev.a3stest.testing.Failures.failureOf;
import static dev.a3stest.testing.ScriptedDriver.matches;
import static dev.a3stest.testing.ScriptedDriver.showing;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.a3stest.Session;
import dev.a3stest.action.Action;
import dev.a3stest.evidence.Output;
import dev.a3stest.expect.Expectation;
import dev.a3stest.expect.Watch;
import dev.a3stest.failure.Failure;
import dev.a3stest.failure.ProductFailure;
import dev.a3stest.result.Status;
import dev.a3stest.result.StepResult;
import dev.a3stest.spi.Deadline;
import dev.a3stest.spi.FactStream;
import dev.a3stest.spi.Facts;
import dev.a3stest.spi.Probe;
import dev.a3stest.spi.Reading;
import dev.a3stest.suite.Suite;
import dev.a3stest.suite.SuiteLoader;
import dev.a3stest.target.Target;
import dev.a3stest.testing.ScriptedDriver;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.opentest4j.MultipleFailuresError;

/** Watches and soft expectations. */
class WatchTest {
    private static final Target STATUS = testId("status");
    private static final Expectation ERROR = renderedText(STATUS, "Error");
    private static final Facts FINE = showing("Fine");
    private static final Facts BAD = showing("Error");
    private static final Facts MISSING = matches();
    private static final Facts TWO = matches(new Reading.Text("a"), new Reading.Text("b"));

    private final Rig rig;

    WatchTest(@TempDir Path folder) {
        this.rig = new Rig(folder);
    }

    static Stream<Arguments> films() {
        return Stream.of(
                arguments(never(ERROR), List.of(FINE, FINE), null),
                arguments(never(ERROR), List.of(FINE, BAD, FINE), "test.assert.never"),
                arguments(never(ERROR), List.of(BAD, FINE), "test.assert.never"),
                arguments(never(ERROR), List.of(FINE, MISSING, FINE), null),
                arguments(never(ERROR), List.of(MISSING, MISSING), "test.driver.web.target_not_found"),
                arguments(never(ERROR), List.of(FINE, TWO, FINE), "test.driver.web.target_ambiguous"),
                arguments(always(ERROR), List.of(BAD, BAD), null),
                arguments(always(ERROR), List.of(BAD, FINE, BAD), "test.assert.always"),
                arguments(always(ERROR), List.of(BAD, MISSING, BAD), "test.assert.always"),
                arguments(always(ERROR), List.of(BAD, TWO, BAD), "test.driver.web.target_ambiguous"),
                arguments(once(ERROR), List.of(MISSING, BAD, MISSING), null),
                arguments(once(ERROR), List.of(FINE, MISSING), "test.assert.once"));
    }

    @ParameterizedTest
    @MethodSource("films")
    void judgesEveryFrame(Watch watch, List<Facts> frames, String code) {
        Session session = rig.session(new Projector(frames));
        Runnable watching = () -> session.watch(watch, () -> session.click(STATUS));

        if (code == null) {
            assertThatCode(watching::run).doesNotThrowAnyException();
        } else {
            assertThat(failureOf(watching).code()).isEqualTo(code);
        }
    }

    @Test
    void aFailureSaysWhenForHowLongAndWhatWasThere() {
        List<StepResult> results = play(new Projector(List.of(FINE, FINE, BAD, FINE)), """
                watch "calm" { mode = "never" target = testid("status") rendered_text = "Error" until = "save" }
                click "save" { target = testid("save") }
                click "unreached" { target = testid("next") }""");

        assertThat(results).extracting(it -> it.id() + " " + it.status()).containsExactly("calm FAILED", "save PASSED");
        assertThat(rig.message(results.get(0))).isEqualTo("""
                [test.assert.never] testid("status") should never have the text "Error"
                  broke:    at 32 ms, for 16 ms
                  before:   "Fine"
                  during:   "Error"
                  judged:   5 frames
                  owner:    product
                  step:     calm at w.acl:1
                  evidence: failure-calm.png""");
        assertThat(results.get(0).output().data().get("timeline")).hasToString("""
                {"evidence":"frames","duration_ms":48,"values":[{"at_ms":0,"value":"\\"Fine\\"","held":false},\
                {"at_ms":32,"value":"\\"Error\\"","held":true},{"at_ms":48,"value":"\\"Fine\\"","held":false}],"left_out":0}""");
    }

    @Test
    void aWatchEndsAfterItsStepOnceTheSurfaceHasSettled() {
        Projector driver = new Projector(List.of(FINE));
        List<StepResult> results = play(driver, """
                watch "short" { mode = "never" target = testid("status") rendered_text = "Error" until = "save" }
                watch "long" { mode = "always" target = testid("status") rendered_text = "Fine" }
                click "save" { target = testid("save") }
                fill "name" { target = testid("name") value = "" }""");

        assertThat(results).extracting(StepResult::status).hasSize(4).containsOnly(Status.PASSED);
        assertThat(driver.calls)
                .containsExactly(
                        "open", "follow", "follow", "click", "settle", "unfollow", "fill", "settle", "unfollow");
    }

    @Test
    void whenAnotherStepFailsAWatchIsListedOnlyIfItHadBroken() {
        List<StepResult> results = play(new Projector(List.of(FINE, BAD)), """
                watch "broken" { mode = "never" target = testid("status") rendered_text = "Error" }
                watch "unfinished" { mode = "never" target = testid("status") rendered_text = "Worse" }
                click "save" { target = testid("save") }
                expect "saved" { target = testid("status") rendered_text = "Saved" }""");

        assertThat(results)
                .extracting(it -> it.id() + " " + it.status())
                .containsExactly("broken FAILED", "save PASSED", "saved FAILED");
    }

    @Test
    void aSurfaceThatWentUnseenProvesNeitherNeverNorAlways() {
        Projector frozen = new Projector(List.of(FINE, FINE));
        frozen.frameTime = ofSeconds(3);
        Session session = rig.session(frozen);

        assertThat(failureOf(() -> session.watch(never(ERROR), () -> session.click(STATUS)))
                        .code())
                .isEqualTo("test.driver.web.unobserved");
    }

    @Test
    void aDriverThatCanOnlyBePolledIsSampledWhileOtherStepsRun() {
        AtomicReference<Facts> shown = new AtomicReference<>(FINE);
        CountDownLatch sampled = new CountDownLatch(1);
        Session session = rig.session(new ScriptedDriver("gui").answering(probe -> {
            Facts facts = shown.get();
            if (facts.equals(BAD)) {
                shown.set(FINE);
                sampled.countDown();
            }
            return facts;
        }));

        Failure failure = failureOf(() -> session.watch(never(ERROR), () -> {
            shown.set(BAD);
            assertThatCode(() -> assertThat(sampled.await(30, TimeUnit.SECONDS)).isTrue())
                    .doesNotThrowAnyException();
        }));

        assertThat(failure.code()).isEqualTo("test.assert.never");
        assertThat(failure.data().get("watch").get("evidence").asString()).isEqualTo("samples");
    }

    @Test
    void theModeGoesIntoOurWordsAndNotTheUsers() {
        Session session = rig.session(new Projector(List.of(MISSING)));

        assertThat(failureOf(() -> session.watch(once(visible(label("a \" should b"))), () -> {}))
                        .message())
                .startsWith("label(\"a \\\" should b\") should at some moment be visible");
    }

    @Test
    void untilMustNameALaterStep() {
        assertThatThrownBy(() -> play(new Projector(List.of(FINE)), """
                click "save" { target = testid("save") }
                watch "calm" { mode = "never" text = "Error" until = "save" }
                click "saved" { target = testid("next") }"""))
                .hasMessageContaining(
                        "w.acl:2:46: [test.spec.watch_until_invalid] Unknown later step \"save\". Did you mean saved?");
    }

    @Test
    void softExpectationsAllRunAndAllFail() {
        Projector driver = new Projector(List.of(FINE));
        Session session = rig.session(driver);

        assertThatThrownBy(() -> session.softly(() -> {
                    session.expect(STATUS).toHaveText("One");
                    session.softly(() -> session.watch(once(ERROR), () -> session.click(STATUS)));
                    session.expect(STATUS).toHaveText("Fine");
                }))
                .isInstanceOfSatisfying(
                        MultipleFailuresError.class,
                        all -> assertThat(all.getFailures())
                                .extracting(
                                        it -> ((ProductFailure) it).failure().code())
                                .containsExactly("test.assert.rendered_text", "test.assert.once"));
        assertThat(driver.calls).contains("click");
        assertThat(failureOf(() -> session.expect(STATUS).toHaveText("Hard again"))
                        .code())
                .isEqualTo("test.assert.rendered_text");
    }

    @Test
    void aFailedActionEndsASoftBlockAndKeepsWhatFailedBefore() {
        Session session = rig.session(new Projector(List.of(FINE)));

        Throwable thrown = catchThrowable(() -> session.softly(() -> {
            session.expect(STATUS).toHaveText("One");
            session.hover(STATUS);
        }));

        assertThat(thrown).hasMessageContaining("action_unsupported");
        assertThat(thrown.getSuppressed()).singleElement().isInstanceOf(ProductFailure.class);
    }

    @Test
    void aFalseAssumptionDoesNotHideASoftFailure() {
        Session session = rig.session(new Projector(List.of(FINE)));

        assertThatThrownBy(() -> session.softly(() -> {
                    session.expect(STATUS).toHaveText("One");
                    throw new org.opentest4j.TestAbortedException();
                }))
                .isInstanceOf(ProductFailure.class);
    }

    @Test
    void whatPassesOnASurfaceThatNeverSettledSaysSo() {
        List<StepResult> results = play(
                new ScriptedDriver("web") {
                    @Override
                    public boolean settle(Duration quiet, Deadline deadline) {
                        rig.clock.sleep(deadline.remaining());
                        return false;
                    }
                },
                """
                click "save" { target = testid("save") }
                expect "calm" { hidden = testid("status") }
                watch "brief" { mode = "once" hidden = testid("status") }""");

        assertThat(results.get(1).output().data().get("settled").asBoolean()).isFalse();
        assertThat(results.get(2).output().data().get("watch").get("settled").asBoolean())
                .isFalse();
        assertThat(rig.clock.millis()).isEqualTo(1000 + 5000);
    }

    private List<StepResult> play(ScriptedDriver driver, String steps) {
        Suite suite =
                SuiteLoader.defaults().parse("w.acl", "suite \"s\" { scenario \"a\" { surface = web " + steps + " } }");
        Playback playback =
                new Playback(rig.open(driver), suite.scenarios().get(0).steps());
        playback.play(Deadline.never(rig.clock), step -> {});
        return playback.results();
    }

    /** Shows the first frame until it is clicked, then the others, pushing each. */
    private final class Projector extends ScriptedDriver {
        private final List<Facts> frames;
        private final List<FactStream.Change> shown = new ArrayList<>();
        Duration frameTime = ofMillis(16);

        Projector(List<Facts> frames) {
            super("web");
            this.frames = frames;
            shown.add(new FactStream.Change(frames.get(0), 0));
            answering(probe -> shown.get(shown.size() - 1).facts());
        }

        @Override
        public Output perform(Action action, Deadline deadline) {
            for (Facts frame : action instanceof Action.Click ? frames.subList(1, frames.size()) : List.<Facts>of()) {
                rig.clock.sleep(frameTime);
                shown.add(new FactStream.Change(frame, rig.clock.nanos()));
            }
            return super.perform(action, deadline);
        }

        @Override
        public FactStream follow(Probe probe, Duration interval) {
            calls.add("follow");
            return new FactStream() {
                private int read;

                @Override
                public Batch next(Duration patience, Deadline deadline) {
                    Batch batch = new Batch(
                            shown.subList(read, shown.size()), shown.size() - read + Math.min(read, 1), frameTime);
                    read = shown.size();
                    return batch;
                }

                @Override
                public Basis basis() {
                    return Basis.FRAMES;
                }

                @Override
                public void close() {
                    calls.add("unfollow");
                }
            };
        }
    }
}

package dev.a3stest.run;

import static dev.a3stest.testing.Failures.failureOf;
import static dev.a3stest.testing.ScriptedDriver.showing;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.action.Action;
import dev.a3stest.evidence.Output;
import dev.a3stest.failure.A3sException;
import dev.a3stest.internal.codec.JsonParser;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Settings;
import dev.a3stest.result.RunResult;
import dev.a3stest.result.ScenarioResult;
import dev.a3stest.result.Status;
import dev.a3stest.result.StepResult;
import dev.a3stest.session.Drivers;
import dev.a3stest.spi.Deadline;
import dev.a3stest.spi.Driver;
import dev.a3stest.spi.DriverContext;
import dev.a3stest.spi.DriverFault;
import dev.a3stest.suite.Suite;
import dev.a3stest.suite.SuiteLoader;
import dev.a3stest.testing.ManualClock;
import dev.a3stest.testing.ScriptedDriver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunnerTest {
    private static final String CLICK = "click \"pay\" { target = testid(\"pay\") }";
    private static final String PAID = "expect \"paid\" { target = testid(\"state\") rendered_text = \"Paid\" }";

    private final ManualClock clock = new ManualClock();

    @TempDir
    Path runs;

    @Test
    void aFailureEndsItsScenarioAndNoOther() throws IOException {
        ScriptedDriver driver = new ScriptedDriver("web").answering(probe -> showing("Due"));

        RunResult result = runner(driver).run(suite(PAID + CLICK, CLICK));

        assertThat(result.scenarios()).extracting(ScenarioResult::status).containsExactly(Status.FAILED, Status.PASSED);
        assertThat(result.status()).isEqualTo(Status.FAILED);
        assertThat(driver.calls)
                .containsExactly("open", "look", "settle", "look", "screenshot", "close", "open", "click", "close");
        StepResult failed = result.scenarios().get(0).steps().get(0);
        assertThat(failed.failure().message()).contains("  step:     paid at shop.acl:2");
        assertThat(failed.output().evidence().get(0).path())
                .isEqualTo(runs.resolve(result.runId()).resolve("s1/failure-paid.png"));
        assertThat(result.scenarios().get(0).otherFailure()).isNull();
        assertThat(JsonParser.parse(Files.readString(result.reportPath()))).isEqualTo(result.toJson());
    }

    @Test
    void openingCountsAgainstTheDeadline() {
        ScriptedDriver slow = new ScriptedDriver("web") {
            @Override
            public Driver open(DriverContext context, Deadline deadline) {
                clock.sleep(ofSeconds(50));
                return super.open(context, deadline);
            }
        };

        RunResult result = runner(slow).run(suite("wait \"w\" { visible = testid(\"never\") }"));

        assertThat(result.status()).isEqualTo(Status.TIMED_OUT);
        assertThat(clock.millis()).isEqualTo(60_000);
        assertThat(slow.calls).endsWith("screenshot", "close");
    }

    @Test
    void aStepThatTheSurfaceCannotDoIsFoundBeforeAnythingOpens() {
        ScriptedDriver driver = new ScriptedDriver("web");

        ScenarioResult result = runner(driver)
                .run(suite(CLICK + "terminal_paste \"p\" { text = env(\"X\") }"))
                .scenarios()
                .get(0);

        assertThat(result.otherFailure()).hasToString("""
                [test.driver.web.action_unsupported] The web surface cannot perform terminal_paste
                  owner:    spec
                  step:     p at shop.acl:2""");
        assertThat(driver.calls).isEmpty();
    }

    @Test
    void aSurfaceThatCouldNotStartIsTriedAgain() {
        ScriptedDriver unlucky = new ScriptedDriver("web") {
            @Override
            public Driver open(DriverContext context, Deadline deadline) {
                if (calls.isEmpty()) {
                    calls.add("refused");
                    throw DriverFault.COMMAND_UNAVAILABLE
                            .on("web", "busy")
                            .asRetryable()
                            .exception();
                }
                return super.open(context, deadline);
            }
        };

        assertThat(runner(unlucky).run(suite(CLICK)).status()).isEqualTo(Status.PASSED);
        assertThat(unlucky.calls).containsExactly("refused", "open", "click", "close");
    }

    @ParameterizedTest
    @CsvSource({"0, test.driver.web.cleanup_failed", "11, test.run.cleanup_timeout"})
    void aCleanupFailureFailsAPassAndIsKeptBesideAFailure(int seconds, String code) {
        ScriptedDriver messy = new ScriptedDriver("web") {
            @Override
            public void close(Deadline deadline) {
                clock.sleep(ofSeconds(seconds));
                throw DriverFault.CLEANUP_FAILED.on("web", "still running").exception();
            }
        };

        List<ScenarioResult> results = runner(messy).run(suite(CLICK, PAID)).scenarios();

        assertThat(results).allSatisfy(result -> {
            assertThat(result.status()).isEqualTo(Status.FAILED);
            assertThat(result.cleanupFailure().code()).isEqualTo(code);
        });
        assertThat(results.get(1).steps().get(0).failure().code()).isEqualTo("test.driver.web.target_not_found");
    }

    @Test
    void parallelScenariosOverlapAndAreReportedInSourceOrder() {
        CountDownLatch allInside = new CountDownLatch(3);
        ScriptedDriver meeting = onClick(() -> {
            allInside.countDown();
            return allInside.await(30, TimeUnit.SECONDS);
        });

        RunResult result = runner(meeting).withMaxParallelScenarios(3).run(suite(CLICK, CLICK, CLICK));

        assertThat(result.status()).isEqualTo(Status.PASSED);
        assertThat(result.scenarios()).extracting(it -> it.test().id()).containsExactly("s1", "s2", "s3");
    }

    @Test
    void anInterruptCancelsTheRunWhichStillClosesAndReports() {
        Thread caller = Thread.currentThread();
        ScriptedDriver hanging = onClick(() -> {
            caller.interrupt();
            return new CountDownLatch(1).await(30, TimeUnit.SECONDS);
        });

        RunResult result = runner(hanging).run(suite(CLICK + PAID, CLICK));

        assertThat(Thread.interrupted()).isTrue();
        assertThat(result.scenarios())
                .extracting(ScenarioResult::status)
                .containsExactly(Status.CANCELLED, Status.CANCELLED);
        assertThat(hanging.calls).containsExactly("open", "close");
        assertThat(result.reportPath()).content().contains("\"status\": \"cancelled\"");
    }

    @Test
    void suitesThatShareNamesDoNotShareFolders() {
        Suite suite = suite("screenshot \"s\" { path = \"a.png\" }");

        RunResult result = runner(new ScriptedDriver("web")).run(List.of(suite, suite));

        assertThat(result.scenarios())
                .extracting(it -> runs.resolve(result.runId())
                        .relativize(it.steps().get(0).output().evidence().get(0).path()))
                .containsExactly(Path.of("-shop/s1/a.png"), Path.of("-shop/s1-2/a.png"));
    }

    @Test
    void aRunsFolderThatCannotBeMadeIsRefusedBeforeAnythingOpens() throws IOException {
        ScriptedDriver driver = new ScriptedDriver("web");
        runs = Files.createFile(runs.resolve("file"));

        assertThat(failureOf(() -> runner(driver).run(suite(CLICK))))
                .hasToString("[test.run.write_failed] Cannot write " + runs + ": " + runs + " is a file, not a folder");
        assertThat(driver.calls).isEmpty();
    }

    @Test
    void aReportThatCannotBeWrittenFailsTheRunAndLosesNoResult() {
        ScriptedDriver vandal = onClick(() -> {
            try (Stream<Path> folders = Files.list(runs)) {
                Files.delete(folders.findFirst().orElseThrow());
            }
            return true;
        });

        RunResult result = runner(vandal).run(suite(CLICK));

        assertThat(result.status()).isEqualTo(Status.FAILED);
        assertThat(result.reportFailure().code()).isEqualTo("test.run.write_failed");
        assertThat(result.scenarios().get(0).status()).isEqualTo(Status.PASSED);
    }

    @Test
    void aScenarioThatPassesWhenRetriedIsFlakyAndKeepsBothAttempts() {
        ScriptedDriver driver = new ScriptedDriver("web");
        driver.answering(probe -> showing(driver.calls.contains("close") ? "Paid" : "Due"));

        RunResult result = runner(driver).withRetries(3).run(suite(PAID + "screenshot \"s\" { path = \"a.png\" }"));

        ScenarioResult scenario = result.scenarios().get(0);
        assertThat(result.status()).isEqualTo(Status.PASSED);
        assertThat(scenario.isFlaky()).isTrue();
        assertThat(driver.calls).filteredOn("open"::equals).hasSize(2);
        assertThat(scenario.earlierAttempts()
                        .get(0)
                        .failures()
                        .get(0)
                        .evidence()
                        .get(0)
                        .path())
                .endsWith(Path.of("s1/failure-paid.png"));
        assertThat(scenario.steps().get(1).output().evidence().get(0).path()).endsWith(Path.of("s1.retry-1/a.png"));
    }

    @Test
    void retriesRunOutAndAMistakeInTheTestGetsNone() {
        RunResult result =
                runner(new ScriptedDriver("web")).withRetries(2).run(suite(PAID, "navigate \"n\" { url = \"/\" }"));

        assertThat(result.scenarios())
                .extracting(it -> it.status() + " " + it.earlierAttempts().size())
                .containsExactly("FAILED 2", "FAILED 0");
    }

    @Test
    void shardsDealOutEveryScenarioOnceAndEachRepeats() {
        Suite suite = suite(CLICK, CLICK, CLICK);

        assertThat(Stream.of("1/2", "2/2", "4/4")
                        .map(shard -> runner(new ScriptedDriver("web"))
                                .withShard(Shard.parse(shard))
                                .withRepetitions(2)
                                .run(suite)
                                .scenarios()
                                .stream()
                                .map(it -> it.test().id() + "#" + it.test().repetition())
                                .collect(Collectors.joining(" "))))
                .containsExactly("s1#1 s1#2 s3#1 s3#2", "s2#1 s2#2", "");
        assertThat(Stream.of("0/2", "3/2", "1", "a/b")
                        .map(shard -> failureOf(() -> Shard.parse(shard)).code()))
                .containsOnly("test.spec.option_invalid");
    }

    private Runner runner(ScriptedDriver driver) {
        return Runner.of(SessionOptions.defaults().with(Settings.RUNS_DIRECTORY, runs))
                .withDrivers(Drivers.of(driver))
                .withClock(clock);
    }

    private static Suite suite(String... scenarios) {
        return SuiteLoader.defaults()
                .parse(
                        "shop.acl",
                        IntStream.range(0, scenarios.length)
                                .mapToObj(i -> "scenario \"s" + (i + 1) + "\" { surface = web " + scenarios[i] + " }\n")
                                .collect(Collectors.joining("", "suite \"../shop\" {\n", "}")));
    }

    /** A driver whose click passes if the code returns true. */
    private static ScriptedDriver onClick(Callable<Boolean> code) {
        return new ScriptedDriver("web") {
            @Override
            public Output perform(Action action, Deadline deadline) {
                try {
                    assertThat(code.call()).isTrue();
                    return Output.of("clicked");
                } catch (InterruptedException e) {
                    throw A3sException.cancelled();
                } catch (Exception e) {
                    throw new IllegalStateException(e);
                }
            }
        };
    }
}

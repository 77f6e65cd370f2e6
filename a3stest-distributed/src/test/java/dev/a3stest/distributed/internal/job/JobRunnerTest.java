package dev.a3stest.distributed.internal.job;

import static dev.a3stest.testing.Eventually.await;
import static dev.a3stest.testing.Failures.failureOf;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.distributed.internal.store.Blob;
import dev.a3stest.gui.GuiDriverProvider;
import dev.a3stest.gui.GuiSettings;
import dev.a3stest.internal.artifact.ProcessLock;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Settings;
import dev.a3stest.result.RunResult;
import dev.a3stest.result.ScenarioResult;
import dev.a3stest.result.Status;
import dev.a3stest.result.TestCase;
import dev.a3stest.run.RunListener;
import dev.a3stest.run.Runner;
import dev.a3stest.session.Drivers;
import dev.a3stest.suite.Step;
import dev.a3stest.testing.ScriptedDriver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(OS.WINDOWS)
class JobRunnerTest {
    private static final SessionOptions WORKER = SessionOptions.defaults()
            .withEnvironment(Map.of(
                    "PATH", "/usr/bin:/bin",
                    "HOME", "/home/worker",
                    "SHOP_USER", "ada",
                    "PRIVATE", "kept",
                    "TEMPORAL_API_KEY", "kept",
                    "AWS_SECRET_ACCESS_KEY", "kept",
                    "A3S_TEST_TUI_COLUMNS", "133"));
    private static final String CLICK = "click \"go\" { target = testid(\"go\") }";

    @TempDir
    Path folder;

    private final ScriptedDriver scripted = new ScriptedDriver("tui");

    @Test
    void aFailedTerminalScenarioReadsAsInALocalRun() {
        Bench bench = new Bench(folder, "tui", """
                wait "ready" { text = "hello" }
                terminal_recording "raw" { path = "logs/raw.txt" }
                expect "wrong" { text = "goodbye" within_ms = 0 }
                """);
        SessionOptions options = shell("echo hello; read line").with(Settings.RUNS_DIRECTORY, folder);
        RunResult local = Runner.of(options).run(bench.bundle.suite());
        String localFolder = local.reportPath().resolveSibling("one").toString();

        ScenarioResult remote = run(bench, Drivers.installed(), options);

        assertThat(remote.status()).isEqualTo(Status.FAILED);
        assertThat(untimed(remote))
                .isEqualTo(untimed(local.scenarios().get(0)).replace(localFolder, bench.archive.toString()));
        assertThat(remote.evidence()).isNotEmpty().allMatch(file -> Files.isRegularFile(file.path()));
    }

    @Test
    void theProgramGetsAWorkingEnvironmentAndNothingElseOfTheWorkers() {
        Bench bench = new Bench(folder, "tui", """
                wait "ready" { text = "done" }
                expect "user" { text = env("SHOP_USER") }
                get_text "all" {}
                """);

        ScenarioResult result = run(bench, Drivers.installed(), shell("env; stty size; echo done; read line"));

        assertThat(result.failures()).isEmpty();
        assertThat(result.toJson().toString())
                .contains("HOME=/home/worker", "PATH=/usr/bin:/bin", "SHOP_USER=ada", "24 133")
                .doesNotContain("kept", "A3S_TEST_TUI_COLUMNS");
    }

    @ParameterizedTest
    @ValueSource(strings = {"PRIVATE", "HOME", "AWS_SECRET_ACCESS_KEY", "A3S_TEST_TUI_COLUMNS", "NEVER_SET"})
    void aSuiteReadsOnlyTheAllowedVariables(String name) {
        for (String call : List.of("env", "secret")) {
            Bench bench = new Bench(
                    folder, "tui", "fill \"f\" { target = testid(\"f\") value = %s(\"%s\") }".formatted(call, name));

            assertThat(run(bench, Drivers.of(scripted), WORKER)
                            .failures()
                            .get(0)
                            .toString())
                    .startsWith("[test.spec.env_missing] The environment variable \"" + name
                            + "\" is not one that this worker lets a suite read.");
        }
        assertThat(scripted.actions).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"TEMPORAL_API_KEY", "aws_session_token", "A3S_TEST_ARTIFACTS_TOKEN", "PIN=1234", ""})
    void theWorkersOwnVariablesCannotBeAllowed(String name) {
        assertThat(failureOf(() -> new JobRunner(Drivers.of(), WORKER, Set.of(name)).close())
                        .toString())
                .startsWith("[test.worker.variable_denied]")
                .doesNotContain("1234");
    }

    @Test
    void noSurfaceOpensAUrlOnAWorkerWithoutOrigins() {
        ScriptedDriver browser = new ScriptedDriver("web");
        Drivers drivers = Drivers.of(scripted, browser);
        String navigate = "navigate \"go\" { url = \"http://shop.invalid/\" }";

        assertThat(run(new Bench(folder, "tui", navigate), drivers, WORKER)
                        .failures()
                        .get(0)
                        .code())
                .isEqualTo("test.driver.tui.navigation_origin_denied");
        assertThat(run(new Bench(folder, "web", navigate), drivers, WORKER)
                        .failures()
                        .get(0)
                        .code())
                .isEqualTo("test.worker.origins_required");
        try (JobRunner runner = new JobRunner(drivers, WORKER.withBaseUrl("file:///app/"), Set.of())) {
            assertThat(failureOf(() -> runner.requireUsable(List.of("web"))).message())
                    .contains("--allow-origin");
        }
        assertThat(browser.calls).isEmpty();
    }

    @Test
    void anInterruptCancelsTheScenarioAndItsResultIsStillStored() {
        Bench bench = new Bench(folder, "tui", "wait \"never\" { text = \"never\" }");
        RunListener interrupting = new RunListener() {
            @Override
            public void stepStarted(TestCase test, Step step) {
                Thread.currentThread().interrupt();
            }
        };
        try (JobRunner runner = new JobRunner(Drivers.installed(), shell("read line"), Set.of())) {
            Thread.currentThread().interrupt();
            Blob unstarted = runner.run(bench.job, bench.blobs, Bench.QUIET);
            Blob begun = runner.run(bench.job, bench.blobs, interrupting);

            assertThat(Thread.interrupted()).isFalse();
            assertThat(bench.fetch(unstarted).result().status()).isEqualTo(Status.CANCELLED);
            assertThat(bench.fetch(begun).result().steps().get(0).status()).isEqualTo(Status.CANCELLED);
        }
    }

    @Test
    void keepsAFewBundlesAndNoneOfAJobsFiles() throws IOException {
        List<Path> unpacked = new ArrayList<>();
        try (JobRunner runner = new JobRunner(Drivers.of(scripted), WORKER, Set.of())) {
            for (int i = 0; i < 4; i++) {
                Bench bench = new Bench(folder, "tui", "screenshot \"s" + i + "\" { path = \"s.png\" }");
                bench.runOn(runner);
                // The second job finds its bundle on the worker.
                Files.delete(folder.resolve(
                        "store/runs/run/sha256/" + bench.job.bundle().sha256().substring(7)));
                assertThat(bench.runOn(runner).status()).isEqualTo(Status.PASSED);
                SessionOptions given = scripted.context().options();
                unpacked.add(given.get(Settings.BASELINES_DIRECTORY).orElseThrow());
                assertThat(given.get(Settings.STATE_DIRECTORY).orElseThrow().getParent())
                        .doesNotExist();
            }
            assertThat(unpacked.stream().map(Files::exists)).containsExactly(false, true, true, true);
        }
        assertThat(unpacked).noneMatch(Files::exists);
    }

    @Test
    void refusesACorruptBundleAndAnUnknownScenario() throws IOException {
        Bench bench = new Bench(folder, "tui", CLICK);
        Job stranger = new Job("run", bench.job.bundle(), "two");
        try (JobRunner runner = new JobRunner(Drivers.of(scripted), WORKER, Set.of())) {
            assertThat(failureOf(() -> runner.run(stranger, bench.blobs, Bench.QUIET))
                            .code())
                    .isEqualTo("test.worker.job_invalid");
        }
        Files.writeString(
                folder.resolve(
                        "store/runs/run/sha256/" + bench.job.bundle().sha256().substring(7)),
                "other");

        assertThat(failureOf(() -> run(bench, Drivers.of(scripted), WORKER)).code())
                .isEqualTo("test.distributed.blob_corrupt");
    }

    @Test
    void aJobWaitsUntilNoOtherWorkerHasItsDesktop() throws Exception {
        String desktop = "the desktop of JobRunnerTest";
        ScriptedDriver exclusive = new ScriptedDriver("gui") {
            @Override
            public Optional<String> exclusiveResource(SessionOptions options) {
                return Optional.of(desktop);
            }
        };
        Bench bench = new Bench(folder, "gui", CLICK);
        FutureTask<ScenarioResult> job = new FutureTask<>(() -> run(bench, Drivers.of(exclusive), WORKER));
        Thread thread = new Thread(job);

        try (ProcessLock unused = Turn.at(desktop)) {
            thread.start();
            await(() -> !thread.isAlive() || thread.getState() == Thread.State.TIMED_WAITING);
            assertThat(exclusive.calls).isEmpty();
        }

        assertThat(job.get(30, SECONDS).status()).isEqualTo(Status.PASSED);
        Turn.at(desktop).close();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void onlyTheUsersOwnDesktopIsExclusive() {
        GuiDriverProvider gui = new GuiDriverProvider();
        SessionOptions options = WORKER.withEnvironment(Map.of("DISPLAY", "unix:7.1"));

        assertThat(gui.exclusiveResource(options)).isEmpty();
        assertThat(gui.exclusiveResource(options.withHeaded(true))).contains("desktop :7");
        assertThat(gui.exclusiveResource(options.with(GuiSettings.ATTACH_PID, 1)))
                .contains("desktop :7");
    }

    private static ScenarioResult run(Bench bench, Drivers drivers, SessionOptions options) {
        try (JobRunner runner = new JobRunner(drivers, options, Set.of("SHOP_USER"))) {
            return bench.runOn(runner);
        }
    }

    private static SessionOptions shell(String script) {
        return WORKER.withTerminal("sh", "-c", script);
    }

    private static String untimed(ScenarioResult result) {
        return result.toJson().pretty().replaceAll("(_ms\"|\"attempts\"): [0-9.]+", "$1");
    }
}

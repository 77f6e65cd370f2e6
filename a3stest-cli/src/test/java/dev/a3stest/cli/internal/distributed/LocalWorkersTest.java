package dev.a3stest.cli.internal.distributed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.cli.Invocation;
import dev.a3stest.testing.Processes;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** {@code --local-workers}, with the real Temporal server and real workers. */
@EnabledOnOs(OS.LINUX)
class LocalWorkersTest {
    @TempDir
    Path folder;

    @Test
    void aKilledRunLeavesNoProcessAndIsResumedAndCtrlCStillReportsIt() throws Exception {
        Gates gates = new Gates(folder);
        String steps = "wait \"w\" { text = \"Released\" } terminal_recording \"r\" { path = \"out.raw\" }";
        Runs.config(folder, "lease_ms = 3000", Gates.saying("first", "hold first", steps), Gates.held("second"));

        String runId;
        try (Spawned killed = start(gates)) {
            killed.await(() -> gates.reached("first") && gates.reached("second"));
            runId = killed.runId();
            List<ProcessHandle> started = killed.descendants();
            assertThat(started)
                    .map(Spawned::commandLine)
                    .anyMatch(it -> it.contains("start-dev"))
                    .filteredOn(it -> it.contains("worker serve"))
                    .singleElement()
                    .asString()
                    .doesNotContain("--tui-arg", "tulip");
            killed.kill();
            started.forEach(Processes::awaitEnd);
        }
        assertThat(localFolders()).hasSize(1);

        gates.open("first");
        try (Spawned resumed = start(gates, "--resume", runId)) {
            resumed.await(() -> gates.arrivals("second").size() == 2 && hasRecording());
            List<ProcessHandle> started = resumed.descendants();
            resumed.pressCtrlC();
            Invocation run = resumed.outcome();

            assertThat(run.exit()).as(run.toString()).isEqualTo(130);
            assertThat(run.json().get("run_id").asString()).isEqualTo(runId);
            assertThat(Runs.outcomes(run.json())).containsExactly("first passed", "second cancelled");
            assertThat(run.err()).doesNotContain("ended with the exit code");
            started.forEach(Processes::awaitEnd);
        }
        assertThat(folder.resolve("history/reports/" + runId + ".json")).exists();
        assertThat(localFolders()).isEmpty();
        assertThat(folder.resolve("tmp")).isEmptyDirectory();
    }

    @Test
    void aWorkerThatCannotStartEndsTheCommandWithItsOwnError() throws IOException {
        // The suite's base_url stands in for an origin flag, so the command gets as far as the workers.
        Path config = Runs.config(
                folder,
                "",
                "base_url = \"http://127.0.0.1:9\"",
                "scenario \"home\" { surface = \"web\" navigate \"open\" { url = \"/\" } }");
        Set<ProcessHandle> before =
                Set.copyOf(ProcessHandle.current().children().toList());

        Invocation run = Runs.invoke(
                folder,
                Runs.temporal(),
                false,
                "distributed",
                "run",
                config,
                "--local-workers=2",
                "--browser-executable=" + folder.resolve("no-browser"),
                "--json");

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.json().get("error").get("code").asString()).startsWith("test.driver.web.");
        assertThat(run.json().get("error").get("message").asString()).contains("no-browser");
        assertThat(ProcessHandle.current().children())
                .filteredOn(it -> !before.contains(it))
                .map(Spawned::commandLine)
                .noneMatch(it -> it.contains("worker serve") || it.contains("start-dev"));
        assertThat(localFolders()).isEmpty();
    }

    private Spawned start(Gates gates, String... more) throws IOException {
        List<String> arguments = new ArrayList<>(
                List.of("distributed", "run", "run.acl", "--json", "--local-workers=1", "--allow-env=PASSWORD"));
        arguments.add("--max-parallel-scenarios=2");
        arguments.addAll(gates.flags("local"));
        arguments.addAll(List.of(more));
        Map<String, String> variables = new HashMap<>(Runs.temporal());
        variables.put("PASSWORD", "tulip");
        return new Spawned(folder, variables, arguments);
    }

    /** The command archives it when it has the result of "first". */
    private boolean hasRecording() {
        try (Stream<Path> files = Files.walk(folder.resolve(".a3s-test"))) {
            return files.anyMatch(it -> it.endsWith("out.raw"));
        } catch (IOException | UncheckedIOException stillBeingMade) {
            return false;
        }
    }

    private List<Path> localFolders() throws IOException {
        try (Stream<Path> entries = Files.list(folder.resolve("history"))) {
            return entries.filter(it -> it.getFileName().toString().startsWith("local-"))
                    .toList();
        }
    }
}

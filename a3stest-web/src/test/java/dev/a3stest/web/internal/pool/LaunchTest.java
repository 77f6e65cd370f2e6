package dev.a3stest.web.internal.pool;

import static dev.a3stest.testing.Failures.failureOf;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.failure.Failure;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Settings;
import dev.a3stest.spi.Deadline;
import dev.a3stest.web.Processes;
import dev.a3stest.web.WebFixture;
import dev.a3stest.web.internal.install.Host;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "The stand-in browsers are shell scripts")
class LaunchTest {
    @RegisterExtension
    final WebFixture web = new WebFixture();

    @TempDir
    Path folder;

    @Test
    void aMissingBrowserGivesTheInstallCommand() {
        Path missing = folder.resolve("chrome");

        Failure failure = failureOf(() -> web.open(web.options().withBrowserExecutable(missing)));

        assertThat(failure.code()).isEqualTo("test.driver.web.capability_unavailable");
        assertThat(failure.message())
                .startsWith("The browser executable " + missing + " does not exist. Install a browser with `");
    }

    @Test
    void aProgramThatIsNoBrowserIsQuotedAndNotRetried() throws IOException {
        Path program = script("echo 'libnss3.so: cannot open shared object file' >&2; exit 127");

        Failure failure = failureOf(() -> web.open(web.options().withBrowserExecutable(program)));

        assertThat(failure.isRetryable()).isFalse();
        assertThat(failure)
                .hasToString("[test.driver.web.capability_unavailable] " + program
                        + " is not a Chromium, Chrome or Edge that can run here: it exited with code 127 and said:"
                        + " libnss3.so: cannot open shared object file");
    }

    @Test
    void aBrowserThatIsKilledWhileStartingIsRetryable() throws IOException {
        SessionOptions options =
                web.options().withBrowserExecutable(script("kill -KILL $$")).with(Settings.INFRASTRUCTURE_RETRIES, 0);

        Failure failure = failureOf(() -> web.open(options));

        assertThat(failure.code()).isEqualTo("test.driver.web.command_unavailable");
        assertThat(failure.isRetryable()).isTrue();
        assertThat(failure.message()).contains("did not start").hasLineCount(1);
    }

    @Test
    void aLaunchThatHangsCanBeCancelledAndLeavesNothing() throws IOException {
        Path pidFile = folder.resolve("pid");
        Path hanging = script(
                "echo $$ > '" + pidFile + ".new'; mv '" + pidFile + ".new' '" + pidFile + "'; exec tail -f /dev/null");
        CompletableFuture<Failure> failure = new CompletableFuture<>();
        Thread opener = new Thread(
                () -> failure.complete(failureOf(() -> web.open(web.options().withBrowserExecutable(hanging)))));
        opener.start();
        Deadline deadline = Deadline.after(ofSeconds(30));
        while (!Files.exists(pidFile) && !deadline.isExpired()) {
            deadline.pause(ofMillis(10));
        }
        ProcessHandle program = ProcessHandle.of(
                        Long.parseLong(Files.readString(pidFile).strip()))
                .orElseThrow();

        opener.interrupt();

        assertThat(failure.join().code()).isEqualTo("test.run.cancelled");
        Processes.assertEnd(List.of(program));
    }

    @Test
    void aHeadedBrowserNeedsADisplay() throws IOException {
        SessionOptions headed =
                web.options().withEnvironment(Map.of()).withHeaded(true).withBrowserExecutable(script("exit 0"));

        assertThat(failureOf(() -> LaunchSpec.of(headed, new Host(Host.Os.LINUX, folder, Map.of())))
                        .toString())
                .startsWith("[test.driver.web.capability_unavailable] A headed browser needs a display");
    }

    private Path script(String body) throws IOException {
        Path script = Files.writeString(folder.resolve("browser"), "#!/bin/sh\n" + body + "\n");
        assertThat(script.toFile().setExecutable(true)).isTrue();
        return script;
    }
}

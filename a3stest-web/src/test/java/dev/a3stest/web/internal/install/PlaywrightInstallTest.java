package dev.a3stest.web.internal.install;

import static dev.a3stest.testing.Failures.failureOf;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Playwright;
import dev.a3stest.internal.process.Owned;
import dev.a3stest.spi.Deadline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlaywrightInstallTest {
    @TempDir
    Path folder;

    private final Owned owned = new Owned();

    @AfterEach
    void cleanUp() {
        owned.end(Deadline.after(ofSeconds(10)));
    }

    @Test
    void startsWithoutAUsableCacheAndLeavesNoPropertyBehind() throws IOException {
        Path homeThatIsAFile = Files.createFile(folder.resolve("home"));
        PlaywrightInstall install =
                new PlaywrightInstall(new Host(Host.current().os(), homeThatIsAFile, Map.of()), owned);

        try (Playwright playwright = install.start(Map.of())) {
            assertThat(PlaywrightInstall.processOf(playwright)).get().matches(ProcessHandle::isAlive);
        }
        assertThat(install.folder(true).resolve("package/cli.js")).exists();
        assertThat(System.getProperty("playwright.cli.dir")).isNull();
    }

    @Test
    void withNoFfmpegItGivesTheInstallCommand() {
        Ffmpeg ffmpeg = new Ffmpeg(new Host(Host.Os.LINUX, folder, Map.of()), owned);

        assertThat(failureOf(ffmpeg::provide))
                .hasToString("[test.driver.web.capability_unavailable] Recording video needs ffmpeg on the PATH."
                        + " Install it with `sudo apt-get install ffmpeg`.");
    }
}

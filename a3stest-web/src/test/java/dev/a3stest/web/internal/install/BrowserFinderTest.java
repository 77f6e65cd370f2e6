package dev.a3stest.web.internal.install;

import static dev.a3stest.testing.Failures.failureOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.failure.Failure;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.web.internal.install.Host.Os;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "Every file counts as executable there")
class BrowserFinderTest {
    private static final SessionOptions NO_SETTINGS =
            SessionOptions.defaults().withEnvironment(Map.of()).withProperties(name -> Optional.empty());

    @TempDir
    Path home;

    @Test
    void triesEachPlaceInOrder() throws IOException {
        List<Path> inOrder = List.of(
                program("bin/chromium-headless-shell"),
                program("bin/google-chrome"),
                program("bin/chromium"),
                program("bin/microsoft-edge"),
                program(".cache/ms-playwright/chromium_headless_shell-1200/linux/chrome-headless-shell"),
                program(".cache/ms-playwright/chromium_headless_shell-999/linux/headless_shell"),
                program(".cache/ms-playwright/chromium-1200/chrome-linux64/chrome"));

        for (Path expected : inOrder) {
            assertThat(finder(Os.LINUX).choose(NO_SETTINGS)).isEqualTo(expected);
            Files.delete(expected);
        }
    }

    @Test
    void theSettingComesFirstAndMayNameAProgramOnThePath() throws IOException {
        program("bin/chromium-headless-shell");
        Path own = program("my browser/chrome");
        Path brave = program("bin/brave");

        assertThat(finder(Os.LINUX).choose(NO_SETTINGS.withBrowserExecutable(own)))
                .isEqualTo(own);
        assertThat(finder(Os.LINUX).choose(NO_SETTINGS.withBrowserExecutable(Path.of("brave"))))
                .isEqualTo(brave);
    }

    @Test
    void aHeadedSessionNeverGetsAHeadlessShell() throws IOException {
        Path shell = program("bin/chromium-headless-shell");
        Path chromium = program("bin/chromium");
        SessionOptions headed = NO_SETTINGS.withHeaded(true);

        assertThat(finder(Os.LINUX).choose(headed)).isEqualTo(chromium);
        assertThat(failureOf(() -> finder(Os.LINUX).choose(headed.withBrowserExecutable(shell)))
                        .message())
                .contains("cannot show a window");
    }

    @ParameterizedTest
    @CsvSource({
        "WINDOWS, Programs/Google/Chrome/Application/chrome.exe",
        "WINDOWS, Programs/Microsoft/Edge/Application/msedge.exe",
        "WINDOWS, AppData/Local/ms-playwright/chromium-1200/chrome-win64/chrome.exe",
        "MAC, bin/chrome-headless-shell"
    })
    void knowsOtherSystems(Os os, String place) throws IOException {
        Path browser = program(place);

        assertThat(finder(os).choose(NO_SETTINGS)).isEqualTo(browser);
    }

    @Test
    @DisabledOnOs(value = OS.MAC, disabledReason = "A browser in /Applications would come first")
    void looksAmongAMacUsersApplications() throws IOException {
        Path edge = program("Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge");

        assertThat(finder(Os.MAC).choose(NO_SETTINGS)).isEqualTo(edge);
    }

    @ParameterizedTest
    @CsvSource({"LINUX, sudo apt-get install chromium", "WINDOWS, winget install Google.Chrome"})
    void withNoBrowserItGivesTheInstallCommand(Os os, String command) {
        Failure failure = failureOf(() -> finder(os).choose(NO_SETTINGS));

        assertThat(failure.code()).isEqualTo("test.driver.web.capability_unavailable");
        assertThat(failure.isRetryable()).isFalse();
        assertThat(failure.message())
                .startsWith("No Chromium, Chrome or Edge was found.")
                .contains(command, "A3S_TEST_BROWSER_EXECUTABLE");
    }

    private BrowserFinder finder(Os os) {
        Map<String, String> environment = Map.of(
                "PATH", home.resolve("bin").toString(),
                "ProgramFiles", home.resolve("Programs").toString());
        return new BrowserFinder(new Host(os, home, environment));
    }

    private Path program(String place) throws IOException {
        Path file = home.resolve(place);
        Files.createDirectories(file.getParent());
        assertThat(Files.createFile(file).toFile().setExecutable(true)).isTrue();
        return file;
    }
}

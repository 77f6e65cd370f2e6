package dev.a3stest.internal.project;

import static dev.a3stest.testing.Failures.failureOf;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Settings;
import dev.a3stest.suite.AclRefusedException;
import dev.a3stest.testing.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProfileTest {
    private static final Path USUAL = Path.of(Profile.USUAL_FILE);
    private static final String OF_A3S_TEST = """
            project "shop" {
              version = 1
              root = ".."
              dev_server {
                executable = "pnpm"
                args = ["run", "dev", "-x", "-x", ""]
                working_directory = "."
                url = "http://127.0.0.1:5173/"
                startup_timeout_ms = 30000
                cleanup_timeout_ms = 10000
              }
              browser {
                driver = "standalone"
                executable = "tools/chrome"
                session = "dev"
                headed = true
                command_timeout_ms = 25000
                idle_timeout_ms = 300000
              }
              testkit {
                required = false
              }
              verification {
                check "cart" {
                  tier = "focused"
                  executable = "pnpm"
                  args = []
                  working_directory = "."
                  file_prefixes = ["./src/cart/", "README.md"]
                }
              }
            }
            """;

    @TempDir
    Path root;

    @Test
    void theSampleThatInitWroteLoadsUnlessItIsNewer() throws IOException {
        String sample = Samples.text("project.acl");

        Profile profile = load(sample);

        assertThat(profile.server().url()).hasToString("http://127.0.0.1:8080/");
        assertThat(profile.server().command().arguments()).contains("spring-boot:run");
        assertThat(profile.checks()).map(Check::tier).containsExactly(Check.Tier.REGRESSION);
        assertThatThrownBy(() -> load(sample.replace("version = 1", "version = 2 later { }")))
                .hasMessageContainingAll("refused for 1 error", "test.spec.version_unsupported");
    }

    @Test
    void aProfileOfA3sTestLoadsWithItsDefaults() throws IOException {
        Profile profile = load("\uFEFF" + OF_A3S_TEST.replace("\n", "\r\n"));

        assertThat(profile.server().command())
                .isEqualTo(new Command("pnpm", List.of("run", "dev", "-x", "-x", ""), root.toRealPath()));
        assertThat(profile.server().startupTimeout()).isEqualTo(ofSeconds(30));
        assertThat(profile.testKitRequired()).isFalse();
        Check check = profile.checks().get(0);
        assertThat(List.of(check.timeout(), check.cleanupTimeout())).containsExactly(ofSeconds(120), ofSeconds(10));
        assertThat(List.of("src/cart/Total.tsx", "src\\cart\\a.css", "README.md"))
                .allMatch(check::covers);
        assertThat(List.of("src/cartoon.ts", "src", "src/cart/../pay.ts")).noneMatch(check::covers);
    }

    @Test
    void theEnvironmentOverridesItsBrowser() throws IOException {
        SessionOptions options = load(OF_A3S_TEST)
                .browserOptions(SessionOptions.defaults().withEnvironment(Map.of("A3S_TEST_HEADED", "false")));

        assertThat(options.get(Settings.HEADED)).contains(false);
        assertThat(options.get(Settings.BROWSER_EXECUTABLE))
                .contains(root.toRealPath().resolve("tools/chrome"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            version = 1             | version = 2               | version_unsupported | version
            root = ".."             | root = "."                | value_invalid       | root
            working_directory = "." | working_directory = ".."  | value_invalid       | dev_server.working_directory
            http://127              | http://me:pw@127          | url_invalid         | dev_server.url
            30000                   | 600001                    | number_range        | dev_server.startup_timeout_ms
            "standalone"            | "firefox"                 | value_invalid       | browser.driver
            session = "dev"         | session = "../x"          | identifier_invalid  | browser.session
            headed = true           | headed = "yes"            | type                | browser.headed
            headed                  | headless                  | attribute_unknown   | browser.headless
            verification            | verify                    | block_unknown       | verify
            "focused"               | "regression"              | value_invalid       | verification.check.file_prefixes
            "README.md"             | "../x"                    | value_invalid       | verification.check.file_prefixes
            args = []               | args = [1]                | type                | verification.check.args
            """)
    void aWrongValueIsNamed(String right, String wrong, String code, String path) {
        AclRefusedException refused =
                catchThrowableOfType(AclRefusedException.class, () -> load(OF_A3S_TEST.replace(right, wrong)));

        assertThat(refused.diagnostics().get(0).code()).isEqualTo("test.spec." + code);
        assertThat(refused.diagnostics().get(0).path()).isEqualTo("project." + path);
        assertThat(refused.getMessage()).doesNotContain("me:pw");
    }

    @Test
    void itIsASmallFileInsideTheRoot() throws IOException {
        assertThat(Profile.loadIfPresent(root, USUAL)).isEmpty();
        assertThat(failureOf(() -> Profile.load(root, USUAL)).code()).isEqualTo("test.project.profile_missing");
        Files.writeString(root.resolve("big.acl"), "#".repeat((256 << 10) + 1));
        Files.createSymbolicLink(root.resolve("out"), root.getParent());
        Files.createSymbolicLink(root.resolve("link.acl"), root.resolve("big.acl"));

        assertThat(List.of("big.acl", "../project.acl", "out/project.acl", "link.acl", "."))
                .map(it -> failureOf(() -> Profile.load(root, Path.of(it))).code())
                .containsOnly("test.project.config_invalid");
    }

    private Profile load(String text) throws IOException {
        Files.createDirectories(root.resolve(".a3s-test"));
        Files.writeString(root.resolve(USUAL), text);
        return Profile.load(root, USUAL);
    }
}

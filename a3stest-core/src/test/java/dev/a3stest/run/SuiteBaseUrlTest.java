package dev.a3stest.run;

import static dev.a3stest.testing.Failures.failureOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.action.Action;
import dev.a3stest.internal.suite.SuiteJson;
import dev.a3stest.internal.suite.SuiteSelection;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Settings;
import dev.a3stest.session.Drivers;
import dev.a3stest.suite.Suite;
import dev.a3stest.suite.SuiteAcl;
import dev.a3stest.suite.SuiteLoader;
import dev.a3stest.testing.ScriptedDriver;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SuiteBaseUrlTest {
    private static final String SUITE = """
            suite "s" { base_url = "http://shop.test/app/"
              scenario "a" { surface = web navigate "go" { url = "cart" } } }
            """;

    private final ScriptedDriver driver = new ScriptedDriver("web");
    private final Suite suite = SuiteLoader.defaults().parse("s.acl", SUITE);

    @TempDir
    Path runs;

    @Test
    void itIsTheDefaultThatEverySettingOverrides() {
        SessionOptions options = SessionOptions.defaults();

        assertThat(visited(options)).isEqualTo("http://shop.test/app/cart");
        assertThat(visited(options.withBaseUrl("http://flag.test"))).isEqualTo("http://flag.test/cart");
        assertThat(visited(options.withEnvironment(Map.of("A3S_TEST_BASE_URL", "http://env.test"))))
                .isEqualTo("http://env.test/cart");
    }

    @Test
    void itCannotWidenTheAllowedOrigins() {
        SessionOptions confined = SessionOptions.defaults().withText(Settings.ALLOWED_ORIGINS, "http://other.test");

        assertThat(failureOf(() -> visited(confined)).code()).isEqualTo("test.spec.base_url_denied");
        assertThat(driver.calls).isEmpty();
        assertThat(visited(confined.withText(Settings.ALLOWED_ORIGINS, "http://shop.test")))
                .isEqualTo("http://shop.test/app/cart");
    }

    @Test
    void itIsCheckedAndWrittenBack() {
        assertThat(failureOf(() -> SuiteLoader.defaults().parse("s.acl", SUITE.replace("http://", "")))
                        .message())
                .contains("s.acl:1:", "[test.spec.url_invalid]");
        assertThat(SuiteAcl.write(suite)).contains("base_url = \"http://shop.test/app/\"");
        assertThat(SuiteJson.of(suite).get("base_url").asString()).isEqualTo("http://shop.test/app/");
    }

    private String visited(SessionOptions options) {
        driver.actions.clear();
        Runner.of(options.with(Settings.RUNS_DIRECTORY, runs))
                .withDrivers(Drivers.of(driver))
                .run(SuiteSelection.only(List.of(suite), List.of("a")));
        return ((Action.Navigate) driver.actions.get(0)).url().text();
    }
}

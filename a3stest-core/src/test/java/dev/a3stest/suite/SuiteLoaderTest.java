package dev.a3stest.suite;

import static dev.a3stest.suite.Suites.actionOf;
import static dev.a3stest.suite.Suites.around;
import static dev.a3stest.target.Targets.css;
import static dev.a3stest.target.Targets.role;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.a3stest.action.Action;
import dev.a3stest.expect.Expectation;
import dev.a3stest.expect.Timing;
import dev.a3stest.internal.codec.JsonParser;
import dev.a3stest.json.Json;
import dev.a3stest.target.Target;
import dev.a3stest.text.TextMatch;
import dev.a3stest.text.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SuiteLoaderTest {
    @TempDir
    Path folder;

    @Test
    void loadsAFileAsWindowsSavesIt() throws IOException {
        Path file = Files.createDirectory(folder.resolve("My Tests")).resolve("shop.acl");
        Files.writeString(
                file,
                "\uFEFF" + around("  insert_text \"a\" { value = \"Crème\" }").replace("\n", "\r\n"));
        String source = file.toString();
        Step step = new Step("a", new Action.InsertText(Value.of("Crème")), new Location(source, 2, 3));
        Scenario scenario =
                new Scenario("pay", "pay", "web", ofSeconds(60), List.of(step), new Location(source, 1, 16));

        assertThat(SuiteLoader.defaults().load(file)).isEqualTo(new Suite("shop", 1, List.of(scenario), source));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"missing.acl | There is no such file", ". | This is a folder, not a file"})
    void whatIsNoFileIsAnErrorWithoutAPlace(String name, String message) {
        Path file = folder.resolve(name);

        Diagnostic error = catchThrowableOfType(
                        AclRefusedException.class, () -> SuiteLoader.defaults().load(file))
                .diagnostics()
                .get(0);

        assertThat(error).hasToString(file + ": [test.spec.file_unreadable] " + message);
        assertThat(error.toJson().fields()).containsOnlyKeys("code", "message", "path", "file");
    }

    @Test
    void anExpectationInheritsTheNearestTimeLimit() {
        Suite suite = SuiteLoader.defaults().parse("shop.acl", """
                suite "shop" {
                  within_ms = 1000
                  scenario "a" { surface = web expect "suite" { text = "x" stable_for_ms = 20 } }
                  scenario "b" {
                    surface = web
                    within_ms = 2000
                    expect "scenario" { text = "x" }
                    expect "own" { text = "x" within_ms = 0 }
                  }
                }
                """);

        assertThat(suite.scenarios().stream()
                        .flatMap(it -> it.steps().stream())
                        .map(it -> ((Action.Assert) it.action()).timing()))
                .containsExactly(
                        Timing.within(ofSeconds(1)).stableFor(ofMillis(20)),
                        Timing.within(ofSeconds(2)),
                        Timing.within(Duration.ZERO));
        assertThat(actionOf("expect \"e\" { text = \"x\" }"))
                .isEqualTo(new Action.Assert(new Expectation.TextVisible(Value.of("x")), Timing.present()));
    }

    @Test
    void theEnvironmentIsNamedInLocatorsAndListsButNotRead() {
        assertThat(actionOf("select \"a\" { target = label(env(\"FIELD\")) values = [\"a\", secret(\"PIN\")] }"))
                .isEqualTo(new Action.Select(
                        new Target.Label(new TextMatch.Exact(Value.env("FIELD"))),
                        List.of(Value.of("a"), Value.secret("PIN"))));
    }

    @Test
    void targetsNestAsTheirJavaBuildersDo() {
        Target target = role("button").within(css("tr").havingText("Fern")).nth(1);

        assertThat(actionOf("frame \"a\" { target = " + target + " }")).isEqualTo(new Action.Frame(target));
    }

    @Test
    void aDriverAddsASurfaceAndStepsThatOnlyThatSurfaceHas() {
        SuiteLoader loader = SuiteLoader.of(Map.of("radio", Set.of("tune")));
        String text = around("tune \"a\" { mhz = 99.5 bands = [fm] dial = css(\"#d\") key = secret(\"KEY\") }");
        Json arguments = JsonParser.parse("""
                {"mhz": 99.5, "bands": ["fm"], "dial": {"type": "css", "selector": "#d"},
                 "key": {"type": "secret", "name": "KEY"}}""");

        assertThat(Suites.firstAction(loader.parse("a.acl", text.replace("web", "radio"))))
                .isEqualTo(new Action.Custom("tune", arguments.asObject()));
        assertThatThrownBy(() -> loader.parse("a.acl", text)).hasMessageStartingWith("[test.spec.action_unknown]");
    }

    @Test
    void theDeepestTargetThatParsesAlsoSurvivesJson() {
        Action action = actionOf("expect \"a\" { value = \"\" target = " + "nth(".repeat(59) + "css(env(\"A\"))"
                + ", 0)".repeat(59) + " }");

        assertThat(ActionJson.read(ActionJson.write(action))).isEqualTo(action);
    }
}

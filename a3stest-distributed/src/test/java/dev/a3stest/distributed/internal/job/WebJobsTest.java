package dev.a3stest.distributed.internal.job;

import static dev.a3stest.testing.TestFiles.write;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.failure.Failure;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Settings;
import dev.a3stest.result.ScenarioResult;
import dev.a3stest.run.Runner;
import dev.a3stest.session.Drivers;
import dev.a3stest.testing.Needs;
import dev.a3stest.testing.Processes;
import dev.a3stest.testing.Site;
import dev.a3stest.text.Value;
import dev.a3stest.web.internal.install.BrowserFinder;
import dev.a3stest.web.internal.install.Host;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** One worker with a real browser runs all of these. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class WebJobsTest {
    private static final String OPEN = "navigate \"open\" { url = \"/\" }\n";

    private final Site site = new Site();
    private Path home;
    private SessionOptions options;
    private JobRunner runner;

    @BeforeAll
    void startAWorker(@TempDir Path folder) {
        Needs.component(new BrowserFinder(Host.current()).find(false).isPresent(), "No browser is installed");
        Drivers.installed().releaseIdleResources();
        home = folder;
        site.handle(
                "/",
                exchange -> Site.reply(exchange, 200, "text/html", """
                <!doctype html><p>%s and %s</p><output></output><a href="%s">file</a>
                <input type=file onchange="files[0].text().then(it => document.querySelector('output').value = it)">
                """.formatted(
                                exchange.getRequestHeaders().getFirst("X-Team"),
                                exchange.getRequestHeaders().containsKey("Cookie") ? "logged in" : "anonymous",
                                home.resolve("private.txt").toUri())));
        site.handle("/login", exchange -> {
            exchange.getResponseHeaders().set("Set-Cookie", "id=0123456789abcdef");
            Site.reply(exchange, 200, "text/html", "Welcome");
        });
        Map<String, String> environment = new HashMap<>(System.getenv());
        environment.putAll(Map.of(
                "TEAM", "gardeners",
                "PHOTO", "data/named.txt",
                "ABSOLUTE", write(home.resolve("private.txt"), "private words").toString(),
                "ABOVE", "data/../../private.txt",
                "A3S_TEST_UPDATE_BASELINES", "true"));
        options = SessionOptions.defaults()
                .withEnvironment(environment)
                .withBaseUrl(site.url("/"))
                .withHeader("X-Team", Value.env("TEAM"))
                .withCommandTimeout(Duration.ofSeconds(20))
                .with(Settings.STATE_DIRECTORY, home.resolve("logins"));
        runner = runnerWith(options);
    }

    @AfterAll
    void closingEndsTheBrowser() {
        site.close();
        if (runner != null) {
            List<ProcessHandle> processes = playwrights().toList();
            runner.close();
            processes.forEach(Processes::awaitEnd);
        }
    }

    @Test
    void uploadsComeFromTheBundleAndNowhereElse(@TempDir Path folder) {
        write(folder.resolve("inputs/data/photo.txt"), "a fern");
        write(folder.resolve("inputs/data/named.txt"), "a moss");

        assertThat(new Bench(folder, "web", OPEN + """
                                expect "header" { text = "gardeners and anonymous" }
                                upload "one" { target = css("input") paths = ["./data/photo.txt"] }
                                expect "fern" { text = "a fern" }
                                upload "two" { target = css("input") paths = [env("PHOTO")] }
                                expect "moss" { text = "a moss" }
                                """, "data/named.txt")
                        .runOn(runner)
                        .failures())
                .isEmpty();
        for (String name : List.of("ABSOLUTE", "ABOVE")) {
            assertThat(failure(folder, "upload \"u\" { target = css(\"input\") paths = [env(\"" + name + "\")] }")
                            .code())
                    .isEqualTo("test.spec.upload_path_invalid");
        }
    }

    @Test
    void aBaseUrlAloneConfinesTheBrowser(@TempDir Path folder) {
        try (Site other = new Site()) {
            String file = home.resolve("private.txt").toUri().toString();
            for (String url : List.of(other.page("other"), file, "view-source:" + file, "data:text/html,hello")) {
                assertThat(failure(folder, "navigate \"away\" { url = \"" + url + "\" }")
                                .code())
                        .isEqualTo("test.driver.web.navigation_origin_denied");
            }
            ScenarioResult followed = new Bench(
                            folder,
                            "web",
                            OPEN + """
                    click "link" { target = role("link", "file") }
                    get_text "page" {}
                    navigate "frame" { url = "%s" }
                    """.formatted(site.page("<iframe src='" + other.url("/framed") + "'></iframe>")))
                    .runOn(runner);

            assertThat(followed.toJson().toString()).contains("\"frame\"").doesNotContain("private words");
            assertThat(other.requests()).isEmpty();
        }
    }

    @Test
    void aMissingBaselineIsNeverWrittenAndIsNamedByTheCoordinatorsPath(@TempDir Path folder) {
        Failure failure = failure(folder, OPEN + "expect \"look\" { baseline = \"home.png\" }");

        Path baseline = folder.resolve("inputs/tests/home.png");
        assertThat(failure.code()).isEqualTo("test.spec.baseline_missing");
        assertThat(failure.message())
                .contains("no file " + baseline, "look at " + baseline.resolveSibling("suite.acl") + ":4");
        assertThat(failure.data().get("baseline").asString()).isEqualTo(baseline.toString());
        assertThat(folder.resolve("archive/baseline-home.actual.png")).isNotEmptyFile();
    }

    @Test
    void savedLoginsStayInTheirJobAndTheWorkersOwnStillWorks(@TempDir Path folder) throws IOException {
        Bench login = new Bench(folder, "web", """
                navigate "login" { url = "/login" }
                storage_state "save" { operation = "save" path = "team/ada.json" }
                """);
        String load = "storage_state \"load\" { operation = \"load\" path = \"team/ada.json\" }";
        Runner.of(new Confines(options, Set.of("PHOTO", "ABSOLUTE", "ABOVE"))
                        .options()
                        .with(Settings.RUNS_DIRECTORY, folder))
                .run(login.bundle.suite());
        Path own = home.resolve("logins/team/ada.json");
        String saved = Files.readString(own);

        PackedResult.Fetched fetched = login.fetch(runner.run(login.job, login.blobs, Bench.QUIET));

        assertThat(fetched.result().failures()).isEmpty();
        assertThat(fetched.files()).isEmpty();
        assertThat(failure(folder, load).code()).isEqualTo("test.spec.state_missing");
        Bench overwriting = new Bench(folder, "web", OPEN + """
                expect "in" { text = "logged in" }
                storage_state "save" { operation = "save" path = "team/ada.json" }
                """);
        Object before = Files.getAttribute(own, "fileKey");
        // Not closed, as that would end the browser that the other tests share.
        assertThat(overwriting
                        .runOn(runnerWith(options.withStorageState("team/ada.json")))
                        .failures())
                .isEmpty();
        assertThat(own).hasContent(saved);
        assertThat(Files.getAttribute(own, "fileKey")).isEqualTo(before);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void oneWarmBrowserServesEveryJobAndHasNoneOfTheWorkersVariables(@TempDir Path folder) throws IOException {
        Bench bench = new Bench(folder, "web", OPEN);
        bench.runOn(runner);
        List<ProcessHandle> first = playwrights().toList();
        bench.runOn(runner);
        assertThat(playwrights()).hasSize(1).isEqualTo(first);

        Set<String> withheld = new HashSet<>(System.getenv().keySet());
        withheld.removeAll(
                new Confines(options, Set.of()).options().environment().keySet());
        // A browser may be started by a shell script, which sets these.
        withheld.removeAll(Set.of("PWD", "OLDPWD", "SHLVL", "_"));
        withheld.removeIf(name -> name.startsWith("PLAYWRIGHT_"));
        assertThat(withheld).isNotEmpty();
        for (ProcessHandle process :
                Stream.concat(first.stream(), first.get(0).children()).toList()) {
            String variables = Files.readString(Path.of("/proc/" + process.pid() + "/environ"), ISO_8859_1);
            assertThat(Stream.of(variables.split("\0"))
                            .filter(it -> !it.endsWith("="))
                            .map(it -> it.split("=", 2)[0]))
                    .doesNotContainAnyElementsOf(withheld);
        }
    }

    private Failure failure(Path folder, String steps) {
        return new Bench(folder, "web", steps).runOn(runner).failures().get(0);
    }

    private static JobRunner runnerWith(SessionOptions options) {
        return new JobRunner(Drivers.installed(), options, Set.of("PHOTO", "ABSOLUTE", "ABOVE"));
    }

    private static Stream<ProcessHandle> playwrights() {
        return ProcessHandle.current()
                .children()
                .filter(it -> it.info().commandLine().orElse("").endsWith("run-driver"));
    }
}

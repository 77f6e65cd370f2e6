package dev.a3stest.web.internal.state;

import static dev.a3stest.target.Targets.css;
import static dev.a3stest.target.Targets.role;
import static dev.a3stest.testing.Failures.failureOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.Session;
import dev.a3stest.Tab;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Settings;
import dev.a3stest.result.RunResult;
import dev.a3stest.result.ScenarioResult;
import dev.a3stest.result.Status;
import dev.a3stest.testing.Samples;
import dev.a3stest.testing.Site;
import dev.a3stest.web.SuiteRun;
import dev.a3stest.web.WebFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class LoginsTest {
    @RegisterExtension
    final WebFixture web = new WebFixture();

    @TempDir
    Path folder;

    @BeforeEach
    void serve() {
        Bank.serve(web.site());
    }

    @Test
    void aLaterScenarioIsLoggedInAndNoResultHoldsTheValues() throws IOException {
        RunResult run = SuiteRun.of(folder, options(), """
                navigate "open" { url = "/login" }
                click "in" { target = role("button", "Log in") }
                wait "done" { text = "cookie true" }
                storage_state "keep" { operation = "save" path = "users/ada.json" }
                """, """
                storage_state "ada" { operation = "load" path = "users/ada.json" }
                navigate "open" { url = "/" }
                expect "in" { text = "%s" }
                expect "quotes-the-token" { target = css("p") rendered_text = "" }
                """.formatted(Bank.LOGGED_IN));

        assertThat(run.scenarios()).map(ScenarioResult::status).containsExactly(Status.PASSED, Status.FAILED);
        assertThat(run.scenarios().get(1).failures().get(0).actual()).contains("[] ***");
        assertThat(run.reportPath()).content().doesNotContain(Bank.TOKEN, Bank.COOKIE);
        assertThat(run.scenarios().get(0).steps().get(3).output().evidence()).isEmpty();
        for (String path : new String[] {"state", "state/users", "state/users/ada.json"}) {
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(folder.resolve(path))))
                    .isEqualTo(path.endsWith(".json") ? "rw-------" : "rwx------");
        }
        assertThat(web.site().requests()).noneMatch(path -> path.contains("a3stest"));
    }

    @Test
    void theSampleLogsInUnlessItIsNewer() {
        Path file = Samples.copy("login.json", folder.resolve("state/ada.json"));
        Samples.replace(file, "http://127.0.0.1:8080", web.site().url(""));
        Session session = web.open(options().withStorageState("ada.json"));

        session.navigate("/");
        Bank.expect(session, Bank.LOGGED_IN);

        Samples.replace(file, "a3stest.state/1", "a3stest.state/2");
        assertThat(failureOf(() -> session.loadStorageState("ada.json")).code())
                .isEqualTo("test.run.version_unsupported");
    }

    @Test
    void aLogoutStaysALogoutUntilTheNextLoad() {
        Session first = web.open(options());
        first.saveStorageState("nobody.json");
        Bank.logIn(first);
        first.saveStorageState("ada.json");

        Session later = web.open(options()
                .withStorageState("ada.json")
                .withAllowedOrigins(web.site().url("")));
        assertThat(later.url()).isEqualTo("about:blank");
        later.navigate("/");
        Bank.expect(later, Bank.LOGGED_IN);
        later.click(role("link", "Log out"));
        Bank.expect(later, Bank.LOGGED_OUT);
        later.navigate("/");
        Bank.expect(later, Bank.LOGGED_OUT);

        later.loadStorageState("ada.json");
        Bank.expect(later, Bank.LOGGED_IN);
        later.loadStorageState("nobody.json");
        Bank.expect(later, Bank.LOGGED_OUT);
    }

    @Test
    void anOriginThatWasLeftIsSavedWithoutDisturbingTheTabOrItsServiceWorker() {
        Site provider = web.newSite();
        provider.serve("/worker.js", "text/javascript", "onfetch = event => event.respondWith(fetch('/read'))");
        provider.page("/write", """
                <script>for (const storage of [localStorage, sessionStorage])
                  for (const key of ['length', '__proto__', 'key']) storage.setItem(key, '</' + 'script>é');
                navigator.serviceWorker.register('/worker.js');
                navigator.serviceWorker.ready.then(() => document.title = 'ready')</script>""".replace("é", "\\u00e9"));
        provider.page("/read", """
                <p></p><script>document.querySelector('p').append([localStorage, sessionStorage]
                  .flatMap(storage => ['length', '__proto__', 'key'].map(key => storage.getItem(key))).join(''))</script>""");
        String other = "http://localhost:" + provider.port();
        Session first = web.open(options());
        first.navigate(other + "/write");
        first.expectPage().toHaveTitle("ready");
        Bank.logIn(first);
        long homes = web.site().requests().stream().filter("/"::equals).count();

        first.saveStorageState("both.json");

        assertThat(web.site().requests().stream().filter("/"::equals)).hasSize((int) homes);
        assertThat(provider.requests()).doesNotContain("/read");
        first.newTab("/");
        assertThat(first.tabs()).map(Tab::id).containsExactly("t1", "t2");
        Session later = web.open(options().withStorageState("both.json"));
        later.navigate(other + "/read");
        later.expect(css("p")).toHaveText("</script>é".repeat(6));
        later.navigate("/");
        Bank.expect(later, Bank.LOGGED_IN);
    }

    @Test
    void aFileThatCannotBeUsedIsRefusedWithoutBeingQuoted() throws IOException {
        Path state = Files.createDirectory(folder.resolve("state"));
        Files.createSymbolicLink(state.resolve("link"), folder);
        String envelope = "{\"format\":\"a3stest.state/1\",\"state\":%s}";
        Map<String, String> files = Map.of(
                "{\"format\": hunter2",
                "state_invalid",
                "{\"cookies\":[\"hunter2\"]}",
                "state_invalid",
                envelope.formatted("{\"origins\":{},\"cookies\":[\"hunter2\"]}"),
                "state_invalid",
                envelope.formatted("{\"cookies\":[],\"origins\":{\"file:///hunter2\":{}}}"),
                "state_invalid");
        Session session = web.open(options());
        for (Map.Entry<String, String> file : files.entrySet()) {
            Files.writeString(state.resolve("bad.json"), file.getKey());
            assertThat(failureOf(() -> session.loadStorageState("bad.json")).toString())
                    .startsWith("[test.spec." + file.getValue() + "]")
                    .doesNotContain("hunter2");
        }
        for (String path : new String[] {"../out.json", folder + "/out.json", "link/out.json"}) {
            assertThat(failureOf(() -> session.saveStorageState(path)).code())
                    .isEqualTo("test.spec.state_path_invalid");
        }
        assertThat(failureOf(() -> web.open(options().withStorageState("none.json")))
                        .code())
                .isEqualTo("test.spec.state_missing");
    }

    private SessionOptions options() {
        return web.options().with(Settings.STATE_DIRECTORY, folder.resolve("state"));
    }
}

package dev.a3stest.web.internal.pool;

import static dev.a3stest.target.Targets.label;
import static dev.a3stest.testing.Failures.failureOf;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.Session;
import dev.a3stest.action.Reply;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.session.Engine;
import dev.a3stest.option.Microphone;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Settings;
import dev.a3stest.session.Drivers;
import dev.a3stest.spi.Deadline;
import dev.a3stest.web.Gate;
import dev.a3stest.web.Processes;
import dev.a3stest.web.WebDriverProvider;
import dev.a3stest.web.WebFixture;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BrowserPoolTest {
    @RegisterExtension
    final WebFixture web = new WebFixture();

    @Test
    void theNextSessionGetsTheSameBrowserAndNoneOfItsState() {
        String url = web.site().page("""
                <script>
                  document.title = [document.cookie, localStorage.length, sessionStorage.length, history.length];
                  document.cookie = 'seen=1';
                  localStorage.seen = sessionStorage.seen = 1;
                </script>""");
        Session first = web.open();
        first.navigate(url);
        String untouched = first.title();
        first.reload();
        assertThat(first.title()).startsWith("seen=1,1,1");
        first.route("**", Reply.abort());
        ProcessHandle browser = Processes.browserOf(first);
        first.close();

        Session second = web.open();
        second.navigate(url);

        assertThat(second.title()).isEqualTo(untouched).startsWith(",0,0");
        assertThat(Processes.browserOf(second)).isEqualTo(browser);
    }

    @Test
    void parallelSessionsHaveABrowserEachAndReleasingEndsThemAll() throws Exception {
        CyclicBarrier bothOpen = new CyclicBarrier(2);
        String url = web.site().page("<input aria-label=Name oninput='document.title = value'>");
        Function<String, Callable<ProcessHandle>> user = name -> () -> {
            try (Session session = web.open()) {
                session.navigate(url);
                bothOpen.await(60, TimeUnit.SECONDS);
                session.type(label("Name"), name);
                session.expectPage().toHaveTitle(name);
                return Processes.browserOf(session);
            }
        };
        ExecutorService threads = Executors.newFixedThreadPool(2);
        List<Future<ProcessHandle>> browsers = threads.invokeAll(List.of(user.apply("Ada"), user.apply("Grace")));
        threads.shutdown();
        assertThat(browsers.get(0).get()).isNotEqualTo(browsers.get(1).get());
        List<ProcessHandle> started = new ArrayList<>();
        for (Future<ProcessHandle> browser : browsers) {
            ProcessHandle playwright = Processes.playwrightOf(browser.get());
            started.add(playwright);
            playwright.descendants().forEach(started::add);
        }

        Drivers.installed().releaseIdleResources();

        Processes.assertEnd(started);
    }

    @Test
    void aFullPoolMakesTheNextSessionWait() {
        Drivers.installed().releaseIdleResources();
        SessionOptions onlyOne = web.options().with(Settings.MAX_BROWSERS, 1);
        Session first = web.open(onlyOne);
        ProcessHandle browser = Processes.browserOf(first);
        CompletableFuture<Session> waiting = CompletableFuture.supplyAsync(() -> web.open(onlyOne));

        Failure failure = failureOf(() ->
                new Engine(new WebDriverProvider(), onlyOne, first::artifactsDirectory, Deadline.after(Duration.ZERO)));
        first.close();

        assertThat(failure.message()).contains("No browser became free in time: maxBrowsers is 1");
        assertThat(Processes.browserOf(waiting.join())).isEqualTo(browser);
    }

    @Test
    void aFullPoolEndsAnIdleBrowserOfAnotherKindAndAnIdleBrowserExpires() {
        Drivers.installed().releaseIdleResources();
        SessionOptions onlyOne = web.options().with(Settings.MAX_BROWSERS, 1);
        ProcessHandle silent;
        try (Session session = web.open(onlyOne)) {
            silent = Processes.browserOf(session);
        }

        Session hearing =
                web.open(onlyOne.withMicrophone(Microphone.SYNTHETIC).with(Settings.IDLE_TIMEOUT, ofMillis(1)));
        ProcessHandle browser = Processes.browserOf(hearing);
        Processes.assertEnd(List.of(silent));

        hearing.close();
        Processes.assertEnd(List.of(browser));
    }

    @ParameterizedTest
    @ValueSource(strings = {"browser", "playwright"})
    void aKilledProcessFailsOnlyItsSession(String victim) {
        Session session = web.show("<title>Before</title>");
        ProcessHandle browser = Processes.browserOf(session);
        ProcessHandle playwright = Processes.playwrightOf(browser);

        (victim.equals("browser") ? browser : playwright).destroyForcibly();
        Processes.assertEnd(List.of(browser));

        assertThat(failureOf(session::title).toString())
                .startsWith("[test.driver.web.command_unavailable] The browser has crashed or was killed");
        assertThat(failureOf(session::acceptDialog).code()).isEqualTo("test.driver.web.command_unavailable");
        session.close();
        Processes.assertEnd(List.of(playwright));
        assertThat(web.show("<title>After</title>").title()).isEqualTo("After");
    }

    @Test
    void aStepThatIsUnderWayWhenTheBrowserDiesSaysSo() throws InterruptedException {
        Gate gate = new Gate();
        web.site().handle("/held", gate.replying("text/plain", ""));
        Session session = web.show("""
                <input aria-label=Name onfocus="const it = new XMLHttpRequest(); it.open('GET', '/held', false); it.send()">""");
        ProcessHandle browser = Processes.browserOf(session);
        CompletableFuture<Failure> step =
                CompletableFuture.supplyAsync(() -> failureOf(() -> session.focus(label("Name"))));
        gate.awaitRequest();

        browser.destroyForcibly();

        assertThat(step.join().message()).startsWith("The browser has crashed or was killed");
        gate.open();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFrozenBrowserIsKilledWhenItsSessionCloses() throws IOException, InterruptedException {
        Session session = web.open(web.impatient().with(Settings.CLEANUP_TIMEOUT, ofSeconds(1)));
        ProcessHandle browser = Processes.browserOf(session);
        assertThat(new ProcessBuilder("sh", "-c", "kill -STOP " + browser.pid())
                        .start()
                        .waitFor())
                .isZero();

        assertThat(failureOf(session::title).code()).isEqualTo("test.driver.web.command_unavailable");
        assertThat(failureOf(session::close).message()).contains("The browser did not close in time");

        Processes.assertEnd(List.of(browser));
    }

    @Test
    void aBrowserThatDiedWhileIdleIsReplacedUnnoticed() {
        SessionOptions noRetries = web.options().with(Settings.INFRASTRUCTURE_RETRIES, 0);
        Session first = web.open(noRetries);
        ProcessHandle browser = Processes.browserOf(first);
        first.close();
        browser.destroyForcibly();
        Processes.assertEnd(List.of(browser));

        assertThat(web.show(noRetries, "<title>After</title>").title()).isEqualTo("After");
    }
}

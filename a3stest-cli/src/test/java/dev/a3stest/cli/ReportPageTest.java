package dev.a3stest.cli;

import static dev.a3stest.target.Targets.css;
import static dev.a3stest.target.Targets.role;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import dev.a3stest.Session;
import dev.a3stest.evidence.Evidence;
import dev.a3stest.evidence.Output;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.codec.JsonParser;
import dev.a3stest.internal.report.HtmlReport;
import dev.a3stest.json.Json;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Settings;
import dev.a3stest.result.RunResult;
import dev.a3stest.result.ScenarioResult;
import dev.a3stest.result.Status;
import dev.a3stest.result.StepResult;
import dev.a3stest.result.TestCase;
import dev.a3stest.session.Drivers;
import dev.a3stest.session.Sessions;
import dev.a3stest.suite.Location;
import dev.a3stest.testing.Needs;
import dev.a3stest.testing.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The HTML report in a real browser, served without the files beside it, as if it had been mailed. */
@Timeout(120)
class ReportPageTest {
    private static final String HOSTILE =
            "\"'></title></pre></svg><img id=evil src=x onerror=alert(1)><script>alert(2)</script><!--";

    @TempDir
    Path folder;

    private final Site site = new Site();
    private Session reader;

    @BeforeAll
    static void needsABrowser(@TempDir Path runs) {
        Invocation probe = Invocation.of(Drivers.installed(), runs, false, "capabilities", "--json");
        Needs.component(probe.exit() == 0, probe.out());
    }

    @AfterEach
    void close() {
        if (reader != null) {
            reader.close();
        }
        site.close();
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It has no such file names")
    void hostileTextStaysTextEverywhere() throws IOException {
        List<Evidence> files = List.of(
                new Evidence(HOSTILE, Files.writeString(folder.resolve("page.html"), HOSTILE), "text/html"),
                new Evidence(HOSTILE, Files.writeString(folder.resolve("a.png"), HOSTILE), "image/png;" + HOSTILE),
                new Evidence(HOSTILE, Files.writeString(folder.resolve("javascript:alert(3)"), ""), HOSTILE));
        Failure failure = Failure.mismatch(HOSTILE, HOSTILE + "\n" + HOSTILE)
                .withComparison("a" + HOSTILE, HOSTILE)
                .withData(lapse(HOSTILE))
                .withEvidence(files);
        TestCase test = new TestCase(HOSTILE, HOSTILE, HOSTILE, HOSTILE, new Location(HOSTILE, 1, 1), 2);

        show(List.of(failed(test, failure), failed(test, failure)));

        assertThat(this.<String>page(Page::title)).endsWith(HOSTILE);
        for (String place :
                List.of("h3", ".suites", ".headline", ".failed > dd", ".what b", ".files pre", "td:nth-child(3)")) {
            assertThat(texts(place)).as(place).contains(HOSTILE);
        }
        assertThat(texts("#evil")).isEmpty();
        assertThat(texts("script")).hasSize(1);
        assertThat(this.<Object>page(it -> it.locator("p.file a").first().evaluate("link => link.protocol")))
                .isEqualTo("http:");
        assertThat(site.requests()).containsExactly("/report.html");
    }

    @Test
    void thePolicyRunsThePagesOwnScriptAndNoOther() throws IOException {
        show(List.of(passed("pay")));
        String tampered = Files.readString(folder.resolve("report.html"))
                .replace("<main>", "<main><script>document.title = 'ran'</script><img src=/beacon>");

        reader.navigate(site.serve("/tampered.html", "text/html", tampered));

        reader.expect(role("searchbox")).toBeVisible();
        assertThat(this.<String>page(Page::title)).isEqualTo("1 scenario passed · Shop");
        assertThat(site.requests()).doesNotContain("/beacon");
    }

    @Test
    void aLapseOfOneFrameInAMinuteShowsOnAPhone() throws IOException {
        show(List.of(failed(
                test("x".repeat(200)),
                Failure.mismatch("never", "y".repeat(300)).withData(lapse("z".repeat(300))))));

        reader.viewport(360, 740);

        assertThat(box(".band .failed").width).isGreaterThanOrEqualTo(4);
        assertThat(this.<Object>page(it -> it.evaluate("document.documentElement.scrollWidth")))
                .isEqualTo(360);
    }

    @Test
    void aThousandScenariosCanBeSearchedAndOpenedByKeyboard() throws IOException {
        show(IntStream.range(0, 1000).mapToObj(i -> passed("order-" + i)).toList());

        reader.press("/");
        reader.insertText("ORDER-777");
        reader.expect(css("output")).toHaveText("1 of 1000");
        reader.press("Tab");
        reader.press("Tab");
        reader.press("Enter");

        assertThat(texts(".scenario[open] h3")).containsExactly("order-777");
    }

    @Test
    void theHitGridLiesOnTheButtonInARealFailuresPicture() throws IOException {
        String covered = site.page("""
                <button style="position: fixed; left: 600px; top: 300px; width: 120px; height: 60px">Pay</button>
                <div style="position: fixed; inset: 0"></div>""");
        Path suite = Files.writeString(folder.resolve("pay.acl"), """
                suite "Shop" { scenario "pay" { surface = "web"
                  viewport "retina" { width = 800 height = 400 scale = 2 }
                  navigate "open" { url = "%s" }
                  frame "top" { target = main() }
                  expect "reachable" { pointer_reachable = role("button", "Pay") }
                } }""".formatted(covered));
        Json result = Invocation.of(Drivers.installed(), folder, false, "run", suite, "--json")
                .json();

        show(Path.of(result.get("html_report_path").asString()));

        BoundingBox picture = box(".scene img");
        BoundingBox middle = box(".marks .blocked >> nth=4");
        assertThat(texts(".marks .blocked")).hasSize(9);
        assertThat((middle.x + middle.width / 2 - picture.x) / picture.width * 800)
                .isCloseTo(660, within(1.0));
        assertThat((middle.y + middle.height / 2 - picture.y) / picture.height * 400)
                .isCloseTo(330, within(1.0));
    }

    private static Json lapse(String during) {
        return JsonParser.parse("""
                {"watch": {"mode": "never"},
                 "lapse": {"at_ms": 30000, "for_ms": 16, "during": %1$s},
                 "timeline": {"evidence": "frames", "duration_ms": 60000, "values": [
                   {"at_ms": 0, "value": "fine", "held": false},
                   {"at_ms": 30000, "value": %1$s, "held": true},
                   {"at_ms": 30016, "value": "fine", "held": false}]}}""".formatted(Json.of(during)));
    }

    private static TestCase test(String id) {
        return new TestCase("Shop", id, id, "web", null, 1);
    }

    private static ScenarioResult passed(String id) {
        StepResult step = new StepResult("go", "click", ofMillis(0), ofMillis(5), 1, Output.of("clicked"), null);
        return new ScenarioResult(test(id), Status.PASSED, ofMillis(5), List.of(step), null, null, List.of());
    }

    private static ScenarioResult failed(TestCase test, Failure failure) {
        Output output = new Output("failed", failure.data(), failure.evidence());
        StepResult step = new StepResult(test.id(), "watch", ofMillis(0), ofMillis(5), 1, output, failure);
        return new ScenarioResult(test, Status.FAILED, ofMillis(5), List.of(step), null, null, List.of());
    }

    private void show(List<ScenarioResult> scenarios) throws IOException {
        Path file = folder.resolve("report.html");
        HtmlReport.write(new RunResult("run-1", scenarios, Instant.EPOCH, ofMillis(5), file, file, null), file);
        show(file);
    }

    private void show(Path file) throws IOException {
        // Not opened earlier, since a command that runs meanwhile would wait for its browser.
        reader = Sessions.web(SessionOptions.defaults()
                .with(Settings.RUNS_DIRECTORY, folder)
                .with(Settings.COMMAND_TIMEOUT, ofSeconds(30))
                .with(Settings.EXPECT_TIMEOUT, ofSeconds(30)));
        reader.navigate(site.serve("/report.html", "text/html", Files.readString(file)));
        reader.expect(role("searchbox")).toBeVisible();
    }

    private List<String> texts(String selector) {
        return page(it -> it.locator(selector).allTextContents());
    }

    private BoundingBox box(String selector) {
        return page(it -> it.locator(selector).boundingBox());
    }

    private <T> T page(Function<Page, T> read) {
        return reader.borrow(Page.class, read);
    }
}

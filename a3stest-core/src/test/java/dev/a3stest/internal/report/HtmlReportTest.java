package dev.a3stest.internal.report;

import static dev.a3stest.internal.report.Results.ended;
import static dev.a3stest.internal.report.Results.failed;
import static dev.a3stest.internal.report.Results.passed;
import static dev.a3stest.internal.report.Results.run;
import static dev.a3stest.internal.report.Results.scenario;
import static dev.a3stest.internal.report.Results.test;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.evidence.Evidence;
import dev.a3stest.failure.Failure;
import dev.a3stest.geometry.Rect;
import dev.a3stest.internal.codec.JsonParser;
import dev.a3stest.json.Json;
import dev.a3stest.result.ScenarioResult;
import dev.a3stest.result.StepResult;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the page holds. How a browser shows it is tested with the command line, which has one. */
class HtmlReportTest {
    private static final Failure WRONG = Failure.mismatch("url", "Wrong page");
    private static final Json.Obj PLACED =
            Json.object().with("target_rect", new Rect(10, 20, 30, 40)).with("viewport_rect", new Rect(0, 0, 200, 100));

    @TempDir
    Path folder;

    private String body = "";

    @Test
    void failuresComeFirstThenFlakyOnesWithEveryAttempt() throws IOException {
        render(
                scenario("fine"),
                ended("skipped", Failure.run("skipped", "No licence")),
                scenario("flaky").after(List.of(scenario("flaky", failed(WRONG)))),
                ended("slow", Failure.run("timeout", "Too slow")),
                scenario("wrong", failed(WRONG)));

        assertThat(select("//h1/text()")).containsExactly("2 of 5 scenarios failed");
        assertThat(select("//h3")).containsExactly("wrong", "slow", "flaky", "skipped", "fine");
        assertThat(select("//details[@open]/summary//h3")).containsExactly("wrong", "slow", "flaky");
        assertThat(select("//details[@class='attempt']/summary/b"))
                .containsExactly("Attempt 1 of 2 failed", "Attempt 2 of 2 passed");
        assertThat(select("//li[@class='cause']//span[@class='owner']")).containsExactly("run", "product");
    }

    @Test
    void repetitionsAreTalliedAndLinked() throws IOException {
        render(
                scenario("pay"),
                scenario(test("pay").repeated(2), failed(WRONG)),
                scenario(test("pay").repeated(3)));

        assertThat(select("//li[@class='repeated']/b")).containsExactly("2 of 3 passed");
        assertThat(select("//span[@class='cells']/a[@class='failed']/@href")).containsExactly("#s2");
        assertThat(select("//details[@id='s2']/summary//span")).contains("repetition 2");
    }

    @ParameterizedTest
    @CsvSource({"18.00, 20.00, 18|20", "a🌱b, a🌲b, 🌱|🌲", "Total, Totals, s", "below, above, ''", "'', x, ''"})
    void theDifferenceIsMarkedWhereTheTextsAreAlike(String expected, String actual, String marked) throws IOException {
        render(scenario("s", failed(WRONG.withComparison(expected, actual))));

        assertThat(String.join("|", select("//mark"))).isEqualTo(marked);
    }

    @Test
    void evidenceIsShownByItsTypeAndSize() throws IOException {
        Evidence gone = new Evidence("gone.png", folder.resolve("gone.png"), "image/png");
        List<Evidence> files = List.of(
                picture("expected.png", 4, 4),
                picture("diff.png", 4, 4),
                gone,
                file("screen.txt", "text/plain; charset=utf-8", Embedder.MAX_TEXT_BYTES),
                file("tree.json", "application/json", Embedder.MAX_TEXT_BYTES + 1),
                file("logo.svg", "image/svg+xml", 1),
                file("a b#c%.webm", "video/webm", 1));

        render(scenario(
                "s",
                passed("download", Json.none(), file("bill.txt", "text/plain", 1)),
                failed(WRONG.withMessage("Wrong\n  evidence: " + gone.path()).withEvidence(files))));

        assertThat(select("//pre[@class='message']")).containsExactly("evidence: gone.png\n");

        assertThat(select("//div[@class='pictures']//figcaption/code")).containsExactly("expected.png", "diff.png");
        assertThat(select("//details[@class='file']/summary/code")).containsExactly("screen.txt");
        assertThat(select("//p[@class='file']/a/@href"))
                .containsExactly("s/tree.json", "s/logo.svg", "s/a%20b%23c%25.webm", "s/bill.txt");
        assertThat(select("//p[code='gone.png']/span")).containsExactly("the file is missing or cannot be read");
    }

    @Test
    void failuresGetThePagesRoomBeforeAnyPassingScenario() throws IOException {
        Evidence large = file("large.png", "image/png", Embedder.MAX_PICTURE_BYTES);
        int fitting = Embedder.MAX_TOTAL_BYTES / Embedder.MAX_PICTURE_BYTES;
        List<ScenarioResult> scenarios =
                new ArrayList<>(List.of(scenario("fine", passed("screenshot", Json.none(), large))));
        IntStream.range(0, fitting)
                .forEach(i -> scenarios.add(scenario("f" + i, failed(WRONG.withEvidence(List.of(large))))));

        render(scenarios.toArray(ScenarioResult[]::new));

        assertThat(select("//section[@id='failed']//img/@alt")).hasSize(fitting);
        assertThat(select("//section[@id='passed']//p[@class='file']/span"))
                .containsExactly("image/png, 2 MiB; this page has no more room");
    }

    @ParameterizedTest
    @CsvSource({
        "200, 100, 0 0 200 100",
        "400, 200, 0 0 200 100",
        "430, 200, 0 0 215 100",
        "200, 900, ''",
        "300, 150, ''",
        "100, 50, ''"
    })
    void rectanglesGoOnlyOnAPictureOfTheirViewport(int width, int height, String viewBox) throws IOException {
        render(scenario(
                "s", failed(WRONG.withData(PLACED).withEvidence(List.of(picture("failure-bad.png", width, height))))));

        assertThat(String.join("", select("//svg[@class='marks']/@viewBox"))).isEqualTo(viewBox);
        assertThat(select("//rect[@class='target']/@y")).containsExactly("20");
    }

    @Test
    void rectanglesOfAFrameOrOfAnEarlierMomentStayOffThePicture() throws IOException {
        Failure placed = WRONG.withData(PLACED).withEvidence(List.of(picture("failure-bad.png", 400, 200)));
        StepResult enter = passed("frame", Json.object().with("main", false));
        StepResult leave = passed("frame", Json.object().with("main", true));
        Json window = Json.object()
                .with("stability", Json.object())
                .with("assertion", Json.object().with("last", PLACED));

        render(
                scenario("inside", enter, failed(placed)),
                scenario("unstable", failed(placed.withData(window))),
                scenario("back", enter, leave, failed(placed)));

        assertThat(select("//details[.//svg[@class='marks']]/summary//h3")).containsExactly("back");
        assertThat(select("//details[.//figure[@class='diagram']]/summary//h3")).containsExactly("inside", "unstable");
    }

    @ParameterizedTest
    @CsvSource({"3, 12, line", "$1.50, $-2, line", "3, 3.0, band", "3 px, 4 em, band", "Ready, Error, band"})
    void numbersAreALineAndAnythingElseIsBands(String first, String second, String form) throws IOException {
        render(scenario("s", failed(WRONG.withData(watched(List.of(first, second), 1)))));

        assertThat(select("//svg[@class='line' or @class='band']/@class")).containsOnly(form);
        assertThat(select("//svg[@class='callout']/text")).containsExactly("at 100 ms, for 16 ms");
    }

    @Test
    void theValueThatBrokeAWatchKeepsItsBandAmongMany() throws IOException {
        render(scenario("s", failed(WRONG.withData(watched(List.of("abcdefghijkl".split("")), 10)))));

        assertThat(select("//code[@class='label']"))
                .containsExactly("a", "b", "c", "d", "e", "f", "k", "5 other values");
        assertThat(select("//svg[@class='band']/rect[@class='failed']/title"))
                .containsExactly("k from 1000 ms to 1100 ms");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[1]",
                "{\"timeline\": \"soon\", \"target_rect\": 1, \"samples\": {}}",
                "{\"timeline\": {\"values\": [1, {\"at_ms\": -5}], \"duration_ms\": 1e300}, \"lapse\": 7}"
            })
    void aDriversOwnDataOfAnotherShapeIsJustData(String data) throws IOException {
        render(scenario("s", passed("custom", JsonParser.parse(data))));

        assertThat(select("//details[summary='Data']/pre"))
                .containsExactly(JsonParser.parse(data).pretty());
    }

    /** A {@code never} watch that saw a value every 100 ms. */
    private static Json watched(List<String> values, int breaking) {
        List<Json.Obj> moments = IntStream.range(0, values.size())
                .mapToObj(i -> Json.object()
                        .with("at_ms", 100 * i)
                        .with("value", values.get(i))
                        .with("held", i == breaking))
                .toList();
        return Json.object()
                .with("watch", Json.object().with("mode", "never"))
                .with(
                        "lapse",
                        Json.object()
                                .with("at_ms", 100 * breaking)
                                .with("for_ms", 16)
                                .with("during", values.get(breaking)))
                .with(
                        "timeline",
                        Json.object().with("duration_ms", 100 * values.size()).with("values", moments));
    }

    private Evidence picture(String name, int width, int height) throws IOException {
        Evidence file = file(name, "image/png", 0);
        ImageIO.write(
                new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB),
                "png",
                file.path().toFile());
        return file;
    }

    private Evidence file(String name, String mediaType, int bytes) throws IOException {
        Path path = Files.createDirectories(folder.resolve("s")).resolve(name);
        return new Evidence(name, Files.writeString(path, "x".repeat(bytes)), mediaType);
    }

    /** Between its style and its script the page is well-formed XML. */
    private void render(ScenarioResult... scenarios) throws IOException {
        Path file = folder.resolve("report.html");
        HtmlReport.write(run(scenarios), file);
        String page = Files.readString(file);
        body = page.substring(page.indexOf("<body>"), page.indexOf("<script>")) + "</body>";
    }

    private List<String> select(String path) {
        return Results.select(body, path);
    }
}

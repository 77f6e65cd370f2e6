package dev.a3stest.internal.report;

import static dev.a3stest.internal.report.Results.ended;
import static dev.a3stest.internal.report.Results.failed;
import static dev.a3stest.internal.report.Results.run;
import static dev.a3stest.internal.report.Results.scenario;
import static dev.a3stest.internal.report.Results.select;
import static dev.a3stest.internal.report.Results.test;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.evidence.Evidence;
import dev.a3stest.failure.Failure;
import dev.a3stest.result.RunResult;
import dev.a3stest.result.ScenarioResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class JUnitXmlTest {
    private static final Failure WRONG = Failure.mismatch("url", "Wrong page\n  actual: /");

    @TempDir
    Path folder;

    @Test
    void everyKindOfResultHasItsElement() throws IOException {
        Evidence picture = new Evidence("a.png", Path.of("runs", "a.png").toAbsolutePath(), "image/png");
        ScenarioResult wrong = scenario("wrong", failed(WRONG.withEvidence(List.of(picture))));
        ScenarioResult slow = ended("slow", Failure.run("timeout", "Too slow"));

        String xml = xml(run(
                scenario("fine"),
                wrong.after(List.of(slow)),
                scenario("flaky").after(List.of(wrong)),
                slow,
                ended("cancelled", Failure.run("cancelled", "Ctrl+C")),
                ended("skipped", Failure.run("skipped", "No licence"))));

        assertThat(xml.replace('\\', '/').replace(" file=\"shop.acl\" line=\"7\"", ""))
                .isEqualTo("""
                <?xml version="1.0" encoding="UTF-8"?>
                <testsuites name="run-1" tests="6" failures="1" errors="2" time="2.5">
                  <testsuite name="Shop" tests="6" failures="1" errors="2" skipped="1" time="3.75" timestamp="1970-01-01T00:00:00">
                    <testcase name="fine" classname="Shop" time="1.25"></testcase>
                    <testcase name="wrong" classname="Shop" time="1.25"><failure message="Wrong page" type="test.assert.url">[test.assert.url] Wrong page
                  actual: /</failure><rerunError message="Too slow" type="test.run.timeout"><stackTrace>[test.run.timeout] Too slow</stackTrace></rerunError><system-out>[[ATTACHMENT|runs/a.png]]
                </system-out></testcase>
                    <testcase name="flaky" classname="Shop" time="1.25"><flakyFailure message="Wrong page" type="test.assert.url"><stackTrace>[test.assert.url] Wrong page
                  actual: /</stackTrace><system-out>[[ATTACHMENT|runs/a.png]]
                </system-out></flakyFailure></testcase>
                    <testcase name="slow" classname="Shop" time="0"><error message="Too slow" type="test.run.timeout">[test.run.timeout] Too slow</error></testcase>
                    <testcase name="cancelled" classname="Shop" time="0"><error message="Ctrl+C" type="test.run.cancelled">[test.run.cancelled] Ctrl+C</error></testcase>
                    <testcase name="skipped" classname="Shop" time="0"><skipped message="No licence"/></testcase>
                  </testsuite>
                </testsuites>
                """);
        assertThat(select(xml, "//testcase[@file='shop.acl' and @line=7]")).hasSize(6);
    }

    @Test
    void noTwoCasesShareAName() throws IOException {
        String xml = xml(run(scenario("pay"), scenario(test("pay").repeated(2)), scenario("pay")));

        assertThat(select(xml, "//testcase/@name")).containsExactly("pay #1", "pay #2", "pay #1 (2)");
    }

    @Test
    void anyCharacterLeavesTheFileWellFormed() throws IOException {
        StringBuilder every = new StringBuilder();
        IntStream.rangeClosed(0, 0xFFFF).forEach(c -> every.append((char) c));
        String markup = "]]></failure><a b='\"'>&amp; \uD83C\uDF31\t[[ATTACHMENT|x]]";

        String xml = xml(run(
                scenario(every.toString(), failed(Failure.mismatch("text", every.toString()))),
                scenario(markup, failed(Failure.mismatch("text", markup + "\r\n\033[2J\0")))));

        assertThat(select(xml, "//testcase[2]/@name")).containsExactly(markup);
        assertThat(select(xml, "//testcase[2]/failure")).containsExactly("[test.assert.text] " + markup + "\r\n␛[2J␀");
        assertThat(select(xml, "//system-out")).isEmpty();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkIsWrittenThrough() throws IOException {
        Path real = Files.writeString(folder.resolve("real.xml"), "old");
        Path link = Files.createSymbolicLink(folder.resolve("link.xml"), real);

        JUnitXml.write(run(), link);

        assertThat(link).isSymbolicLink();
        assertThat(select(Files.readString(real), "/testsuites/@tests")).containsExactly("0");
    }

    private String xml(RunResult run) throws IOException {
        Path file = folder.resolve("not/yet/there.xml");
        JUnitXml.write(run, file);
        return Files.readString(file);
    }
}

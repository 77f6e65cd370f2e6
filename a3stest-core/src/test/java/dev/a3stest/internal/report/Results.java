package dev.a3stest.internal.report;

import static java.time.Duration.ofMillis;

import dev.a3stest.evidence.Evidence;
import dev.a3stest.evidence.Output;
import dev.a3stest.failure.Failure;
import dev.a3stest.json.Json;
import dev.a3stest.result.RunResult;
import dev.a3stest.result.ScenarioResult;
import dev.a3stest.result.Status;
import dev.a3stest.result.StepResult;
import dev.a3stest.result.TestCase;
import dev.a3stest.suite.Location;
import java.io.StringReader;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

/** Builds results to render, and reads what was rendered. */
final class Results {
    private Results() {}

    static RunResult run(ScenarioResult... scenarios) {
        return new RunResult(
                "run-1", List.of(scenarios), Instant.EPOCH, ofMillis(2500), Path.of("report.json"), null, null);
    }

    static ScenarioResult scenario(String id, StepResult... steps) {
        return scenario(test(id), steps);
    }

    static ScenarioResult scenario(TestCase test, StepResult... steps) {
        Status status = Stream.of(steps).map(StepResult::status).reduce(Status.PASSED, Status::or);
        return new ScenarioResult(test, status, ofMillis(1250), List.of(steps), null, null, List.of());
    }

    static ScenarioResult ended(String id, Failure error) {
        return new ScenarioResult(test(id), Status.of(error), Duration.ZERO, List.of(), error, null, List.of());
    }

    static TestCase test(String id) {
        return new TestCase("Shop", id, id, "web", new Location("shop.acl", 7, 3), 1);
    }

    static StepResult passed(String kind, Json data, Evidence... files) {
        return new StepResult(
                "ok", kind, Duration.ZERO, ofMillis(10), 1, new Output("done", data, List.of(files)), null);
    }

    static StepResult failed(Failure failure) {
        Output output = new Output("failed", failure.data(), failure.evidence());
        return new StepResult("bad", "expect", ofMillis(10), ofMillis(10), 1, output, failure);
    }

    /** The text of each node that the XPath selects. */
    static List<String> select(String xml, String path) {
        try {
            NodeList nodes = (NodeList) XPathFactory.newInstance()
                    .newXPath()
                    .evaluate(path, new InputSource(new StringReader(xml)), XPathConstants.NODESET);
            return IntStream.range(0, nodes.getLength())
                    .mapToObj(i -> nodes.item(i).getTextContent())
                    .toList();
        } catch (XPathExpressionException e) {
            throw new AssertionError(e);
        }
    }
}

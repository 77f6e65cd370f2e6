package dev.a3stest.suite;

import dev.a3stest.action.Action;
import dev.a3stest.internal.acl.Acl;
import dev.a3stest.internal.acl.Block;
import dev.a3stest.internal.acl.Body;
import dev.a3stest.suite.internal.ScenarioHeader;
import dev.a3stest.suite.internal.Steps;
import dev.a3stest.suite.internal.SuiteHeader;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Writes suites and steps as canonical ACL, leaving out what has its default. What only Java can say, such as a
 * pattern or a masked value, fails as {@code test.spec.java_only}.
 */
public final class SuiteAcl {
    private SuiteAcl() {}

    /** A whole file. It is read back first, so a suite that would be refused, say for a repeated id, fails here. */
    public static String write(Suite suite) {
        List<Block> scenarios = suite.scenarios().stream().map(SuiteAcl::block).toList();
        Body body = new Body(new SuiteHeader(suite.version(), 1, null, suite.baseUrl()).toAcl(), scenarios);
        String text = Acl.canonical(Body.of(new Block("suite", suite.name(), body)));
        SuiteLoader.of(surfacesOf(suite)).parse(suite.source(), text);
        return text;
    }

    /** The block of one step. */
    public static String write(String id, Action action) {
        return Acl.canonical(Body.of(Steps.toAcl(id, action)));
    }

    private static Block block(Scenario scenario) {
        String name = scenario.name().equals(scenario.id()) ? null : scenario.name();
        ScenarioHeader header = new ScenarioHeader(name, scenario.surface(), scenario.timeout(), null);
        List<Block> steps = scenario.steps().stream()
                .map(step -> Steps.toAcl(step.id(), step.action()))
                .toList();
        return new Block("scenario", scenario.id(), new Body(header.toAcl(), steps));
    }

    private static Map<String, Set<String>> surfacesOf(Suite suite) {
        return suite.scenarios().stream()
                .collect(Collectors.groupingBy(
                        Scenario::surface,
                        Collectors.flatMapping(
                                scenario -> scenario.steps().stream()
                                        .map(step -> step.action().kind()),
                                Collectors.toSet())));
    }
}

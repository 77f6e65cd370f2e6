package dev.a3stest.suite;

import java.net.URI;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An admitted suite.
 *
 * @param source the file as the user named it, or a name for text that came from elsewhere
 * @param baseUrl what its relative URLs resolve against unless a setting names another
 */
public record Suite(
        String name,
        long version,
        List<Scenario> scenarios,
        String source,
        @Nullable URI baseUrl) {
    /** Copies the scenarios, and checks nothing: {@link SuiteLoader} and {@link SuiteAcl} do that. */
    public Suite {
        scenarios = List.copyOf(scenarios);
    }

    /** A suite with no base URL of its own. */
    public Suite(String name, long version, List<Scenario> scenarios, String source) {
        this(name, version, scenarios, source, null);
    }

    /** A copy with these scenarios in the place of its own, such as a selection of them. */
    public Suite withScenarios(List<Scenario> scenarios) {
        return new Suite(name, version, scenarios, source, baseUrl);
    }
}

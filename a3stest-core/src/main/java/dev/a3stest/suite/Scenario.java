package dev.a3stest.suite;

import java.time.Duration;
import java.util.List;

/** Steps that run in order on one fresh surface. The timeout covers opening it and the steps, not closing it. */
public record Scenario(String id, String name, String surface, Duration timeout, List<Step> steps, Location location) {
    /** Copies the steps, and checks nothing: {@link SuiteLoader} and {@link SuiteAcl} do that. */
    public Scenario {
        steps = List.copyOf(steps);
    }
}

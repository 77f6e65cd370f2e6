package dev.a3stest.result;

import dev.a3stest.suite.Location;
import dev.a3stest.suite.Scenario;
import dev.a3stest.suite.Suite;
import org.jspecify.annotations.Nullable;

/**
 * What a result is about: a scenario of a suite, or one session of a Java test.
 *
 * @param suite the suite's name, or the test class's
 * @param location null for a Java test
 * @param repetition which time this is, from 1, in a run that repeats its scenarios
 */
public record TestCase(
        String suite,
        String id,
        String name,
        String surface,
        @Nullable Location location,
        int repetition) {
    /** The first repetition of a scenario, to compare with what a listener is told. */
    public static TestCase of(Suite suite, Scenario scenario) {
        return new TestCase(suite.name(), scenario.id(), scenario.name(), scenario.surface(), scenario.location(), 1);
    }

    /** The same case in another repetition, counting from 1. */
    public TestCase repeated(int time) {
        return new TestCase(suite, id, name, surface, location, time);
    }
}

package dev.a3stest.run;

import dev.a3stest.result.ScenarioResult;
import dev.a3stest.result.TestCase;
import dev.a3stest.suite.Step;
import java.util.List;

/** Follows a run. With parallel scenarios its methods are called from several threads. */
public interface RunListener {
    /** These are the results to come. */
    default void runStarted(List<TestCase> tests) {}

    /** The surface is about to open, for the first attempt or a retry. */
    default void scenarioStarted(TestCase test) {}

    /** Called on the scenario's own thread, which waits for it to return. */
    default void stepStarted(TestCase test, Step step) {}

    /** Called for every scenario, even one that was cancelled before it started. */
    default void scenarioFinished(ScenarioResult result) {}
}

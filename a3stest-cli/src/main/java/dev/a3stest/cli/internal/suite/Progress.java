package dev.a3stest.cli.internal.suite;

import dev.a3stest.result.ScenarioResult;
import dev.a3stest.result.TestCase;
import dev.a3stest.run.RunListener;
import dev.a3stest.suite.Step;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One line on the terminal that says how far the run is and what it is doing. It is gone when the run ends. */
public final class Progress implements RunListener {
    private static final String ERASE_LINE = "\r\033[2K";

    // A line that wrapped could not be erased.
    private static final String NO_WRAP = "\033[?7l";
    private static final String WRAP = "\033[?7h";

    private final PrintWriter terminal;
    private final List<ScenarioResult> finished = new ArrayList<>();
    private final Map<TestCase, String> running = new LinkedHashMap<>();
    private int total;

    public Progress(PrintWriter terminal) {
        this.terminal = terminal;
    }

    @Override
    public synchronized void runStarted(List<TestCase> tests) {
        expect(tests.size());
    }

    public synchronized void expect(int scenarios) {
        total = scenarios;
    }

    public synchronized void show(TestCase test, String activity) {
        running.put(test, test.id() + ": " + activity);
        draw();
    }

    /** Prints a line that stays. */
    public synchronized void say(String line) {
        terminal.println(ERASE_LINE + line);
        draw();
    }

    /** For a run that ends before its scenarios have. */
    public synchronized void erase() {
        expect(0);
        draw();
    }

    @Override
    public synchronized void scenarioStarted(TestCase test) {
        show(test, "opening");
    }

    @Override
    public synchronized void stepStarted(TestCase test, Step step) {
        show(test, step.id());
    }

    @Override
    public synchronized void scenarioFinished(ScenarioResult result) {
        running.remove(result.test());
        finished.add(result);
        draw();
    }

    private void draw() {
        terminal.print(ERASE_LINE);
        if (finished.size() < total) {
            String tally = finished.isEmpty() ? "" : " " + TextReport.tally(finished);
            terminal.print(NO_WRAP + "[" + finished.size() + "/" + total + tally + "] "
                    + String.join(" | ", running.values()) + WRAP);
        }
        terminal.flush();
    }
}

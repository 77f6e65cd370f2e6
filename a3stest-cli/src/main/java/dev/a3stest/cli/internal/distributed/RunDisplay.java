package dev.a3stest.cli.internal.distributed;

import dev.a3stest.cli.internal.command.Caller;
import dev.a3stest.cli.internal.suite.Progress;
import dev.a3stest.distributed.DistributedListener;
import dev.a3stest.distributed.Plan;
import dev.a3stest.result.ScenarioResult;
import dev.a3stest.result.TestCase;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What stderr shows of a run: its notices, and on a terminal its progress. Closing erases the progress. */
final class RunDisplay implements DistributedListener, AutoCloseable {
    private final Caller caller;
    private final Progress progress;
    private final List<Consumer<String>> started = new ArrayList<>();

    RunDisplay(Caller caller) {
        this.caller = caller;
        this.progress = new Progress(caller.terminal() ? caller.err() : new PrintWriter(Writer.nullWriter()));
    }

    void whenStarted(Consumer<String> takeRunId) {
        started.add(takeRunId);
    }

    @Override
    public void runStarted(String runId, Plan plan) {
        progress.expect(plan.scenarios().size());
        started.forEach(it -> it.accept(runId));
    }

    @Override
    public void scenarioStarted(TestCase test, String worker) {
        progress.show(test, Caller.printable(worker));
    }

    @Override
    public void scenarioFinished(ScenarioResult result, @Nullable String worker) {
        progress.scenarioFinished(result);
    }

    @Override
    public void notice(String message) {
        if (caller.terminal()) {
            progress.say(Caller.printable(message));
        } else {
            caller.err().println(Caller.printable(message));
        }
    }

    @Override
    public void close() {
        progress.erase();
    }
}

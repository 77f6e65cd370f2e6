package dev.a3stest.distributed;

import dev.a3stest.distributed.internal.dispatch.Tally;
import dev.a3stest.result.ScenarioResult;
import dev.a3stest.result.TestCase;
import org.jspecify.annotations.Nullable;

/** Tells a listener of a run that is on the server, and holds back what it throws until the run has been ended. */
final class Relay implements Tally.Progress {
    private final DistributedListener listener;
    private @Nullable Throwable thrown;

    Relay(DistributedListener listener) {
        this.listener = listener;
    }

    void runStarted(String runId, Plan plan) {
        tell(() -> listener.runStarted(runId, plan));
    }

    @Override
    public void started(TestCase test, String worker) {
        tell(() -> listener.scenarioStarted(test, worker));
    }

    @Override
    public void finished(ScenarioResult result, @Nullable String worker) {
        tell(() -> listener.scenarioFinished(result, worker));
    }

    @Override
    public void notice(String message) {
        tell(() -> listener.notice(message));
    }

    boolean hasThrown() {
        return thrown != null;
    }

    void rethrow() {
        if (thrown instanceof RuntimeException exception) {
            throw exception;
        } else if (thrown instanceof Error error) {
            throw error;
        }
    }

    private void tell(Runnable news) {
        if (thrown == null) {
            try {
                news.run();
            } catch (RuntimeException | Error e) {
                thrown = e;
            }
        }
    }
}

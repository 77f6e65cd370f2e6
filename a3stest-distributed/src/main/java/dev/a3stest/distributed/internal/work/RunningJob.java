package dev.a3stest.distributed.internal.work;

import dev.a3stest.distributed.internal.store.Blob;
import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.result.ScenarioResult;
import dev.a3stest.result.Status;
import dev.a3stest.result.TestCase;
import dev.a3stest.run.RunListener;
import dev.a3stest.suite.Step;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A scenario on a thread of its own, which leaves the activity's thread free to send heartbeats. */
final class RunningJob {
    private final Thread thread;
    private final CountDownLatch ended = new CountDownLatch(1);
    private final long start = System.nanoTime();
    private volatile @Nullable String step;
    private volatile @Nullable Blob result;
    private volatile Failure failure = Failure.run("internal_error", "The scenario's thread died");
    private volatile boolean finished;
    private volatile boolean unopened;
    private boolean cancelled;

    /** @param whenUnopened runs if the scenario failed before its first step; what it throws replaces the result */
    RunningJob(Function<RunListener, Blob> job, Runnable whenUnopened, RunListener listener) {
        thread = new Thread(() -> run(job, whenUnopened, listener), "a3stest-job");
    }

    void start() {
        thread.start();
    }

    /** Once only, and not after the verdict: an interrupt would land in the cleanup or the upload. */
    synchronized void cancel() {
        if (!cancelled && !finished) {
            cancelled = true;
            thread.interrupt();
        }
    }

    synchronized boolean isCancelled() {
        return cancelled;
    }

    /** Returns whether it has ended. */
    boolean await(Duration time) {
        try {
            return ended.await(time.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException shuttingDown) {
            cancel();
            return false;
        }
    }

    long elapsedMs() {
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
    }

    @Nullable
    String step() {
        return step;
    }

    /** Where the result of an ended job is; throws what kept it from having one. */
    Blob result() {
        Blob blob = result;
        if (blob == null) {
            throw failure.exception();
        }
        return blob;
    }

    private void run(Function<RunListener, Blob> job, Runnable whenUnopened, RunListener listener) {
        try {
            Blob stored = job.apply(following(listener));
            if (unopened) {
                whenUnopened.run();
            }
            result = stored;
        } catch (A3sException e) {
            failure = e.failure();
        } catch (RuntimeException bug) {
            failure = Failure.run("internal_error", "The worker broke: " + bug);
        } finally {
            ended.countDown();
        }
    }

    private RunListener following(RunListener listener) {
        return new RunListener() {
            @Override
            public void scenarioStarted(TestCase test) {
                tell(() -> listener.scenarioStarted(test));
            }

            @Override
            public void stepStarted(TestCase test, Step started) {
                step = started.id();
                tell(() -> listener.stepStarted(test, started));
            }

            @Override
            public void scenarioFinished(ScenarioResult scenario) {
                finished = true;
                unopened = step == null && scenario.status() == Status.FAILED;
                tell(() -> listener.scenarioFinished(scenario));
            }
        };
    }

    /** The verdict is some coordinator's, so the fault of this worker's listener must not replace it. */
    private void tell(Runnable news) {
        try {
            news.run();
        } catch (RuntimeException | Error e) {
            thread.getUncaughtExceptionHandler().uncaughtException(thread, e);
        }
    }
}

package dev.a3stest.distributed.internal.work;

import dev.a3stest.distributed.internal.analysis.Attempted;
import dev.a3stest.distributed.internal.job.Job;
import dev.a3stest.distributed.internal.job.JobRunner;
import dev.a3stest.distributed.internal.plan.Pin;
import dev.a3stest.distributed.internal.plan.WorkerInfo;
import dev.a3stest.distributed.internal.store.Store;
import dev.a3stest.distributed.internal.store.StoreFault;
import dev.a3stest.distributed.internal.temporal.Assignment;
import dev.a3stest.distributed.internal.temporal.Attempts;
import dev.a3stest.distributed.internal.temporal.Attempts.Attempt;
import dev.a3stest.distributed.internal.temporal.Delivery;
import dev.a3stest.distributed.internal.temporal.Fault;
import dev.a3stest.distributed.internal.temporal.RollCall;
import dev.a3stest.distributed.internal.temporal.RunInputs;
import dev.a3stest.distributed.internal.temporal.ScenarioActivity;
import dev.a3stest.distributed.internal.temporal.SlidingWindow;
import dev.a3stest.distributed.internal.temporal.Terms;
import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import dev.a3stest.run.RunListener;
import dev.a3stest.spi.Deadline;
import io.temporal.activity.Activity;
import io.temporal.activity.ActivityExecutionContext;
import io.temporal.client.ActivityCanceledException;
import io.temporal.client.ActivityCompletionException;
import io.temporal.client.ActivityNotExistsException;
import io.temporal.failure.ApplicationFailure;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * What a worker does with a scenario that Temporal hands it: declines it, runs it, or gives it back. A verdict is a
 * result like any other, so Temporal retries only what never reached one.
 */
public final class Scenarios implements ScenarioActivity, RollCall.Respondent {
    private static final int MAX_ATTEMPTS = 3;

    private final WorkerInfo self;
    private final Store store;
    private final JobRunner runner;
    private final RunListener listener;
    private final Lanes lanes;
    private final Health health;
    private final Set<RunningJob> running = ConcurrentHashMap.newKeySet();
    private volatile boolean stopping;

    public Scenarios(WorkerInfo self, Store store, JobRunner runner, RunListener listener) {
        this.self = self;
        this.store = store;
        this.runner = runner;
        this.listener = listener;
        this.lanes = new Lanes(self.maxParallelScenarios());
        this.health = new Health(runner);
    }

    @Override
    public RollCall.Answer answer(@Nullable RunInputs run) {
        try {
            if (run != null) {
                termsOf(run);
            }
            return new RollCall.Answer(self, null, health.broken());
        } catch (A3sException e) {
            return new RollCall.Answer(self, Fault.shorten(e.failure().message()), health.broken());
        }
    }

    @Override
    public Delivery run(Assignment assignment) {
        ActivityExecutionContext activity = Activity.getExecutionContext();
        Attempts earlier = activity.getHeartbeatDetails(Attempts.class).orElse(Attempts.NONE);
        if (earlier.list().size() >= MAX_ATTEMPTS) {
            String message = "It was interrupted " + MAX_ATTEMPTS + " times, and may itself be what stops its workers";
            Failure failure = Failure.of(Attempted.INTERRUPTED, Owner.RUN, message);
            return new Delivery(null, null, Fault.of(failure), earlier);
        }
        Terms terms;
        try {
            terms = termsOf(assignment.inputs());
        } catch (A3sException e) {
            if (e.failure().code().equals("test.distributed.blob_corrupt")) {
                return new Delivery(self.instance(), null, Fault.of(e.failure()), earlier);
            }
            // A worker with the wrong store must not fail the scenarios that others could run.
            throw refuse(e.failure().message());
        }
        Optional<String> refusal = Pin.refusal(terms.pins(), self)
                .or(() -> Optional.ofNullable(health.broken().get(assignment.surface())));
        if (refusal.isPresent()) {
            throw refuse(refusal.get());
        }
        if (stopping || !lanes.enter()) {
            throw decline(self.instance() + " has no free lane");
        }
        try {
            return attempt(assignment, Duration.ofMillis(terms.heartbeatMs()), new Pulse(activity, earlier));
        } finally {
            lanes.leave();
        }
    }

    Lanes lanes() {
        return lanes;
    }

    /** Cancels the running scenarios, which go back to their queues, and waits for their surfaces to close. */
    void stop() {
        stopping = true;
        running.forEach(RunningJob::cancel);
        Deadline end = Deadline.after(SlidingWindow.TIME_TO_STOP);
        health.close(end.remaining());
        running.forEach(it -> it.await(end.remaining()));
    }

    private Delivery attempt(Assignment assignment, Duration heartbeat, Pulse pulse) {
        RunInputs inputs = assignment.inputs();
        Job job = new Job(inputs.runId(), inputs.bundle(), assignment.scenarioId());
        RunningJob scenario = new RunningJob(
                it -> runner.run(job, store.blobsOf(inputs.runId()), it),
                () -> health.require(assignment.surface()),
                listener);
        // Before anything happens, so that no attempt that touched the product goes unrecorded.
        boolean wanted = pulse.beat(scenario, null);
        scenario.start();
        running.add(scenario);
        try {
            while (true) {
                if (stopping || !wanted) {
                    scenario.cancel();
                }
                if (scenario.await(heartbeat)) {
                    return deliver(scenario, pulse, wanted);
                }
                wanted &= pulse.beat(scenario, null);
            }
        } finally {
            running.remove(scenario);
        }
    }

    private Delivery deliver(RunningJob scenario, Pulse pulse, boolean wanted) {
        if (wanted && scenario.isCancelled()) {
            throw giveBack(scenario, pulse, "was stopped");
        }
        try {
            return new Delivery(self.instance(), scenario.result(), null, pulse.earlier);
        } catch (A3sException e) {
            // A store that refuses this worker, whose credentials may have expired, can still accept another.
            if (wanted && (e.failure().isRetryable() || StoreFault.STORE_REFUSED.is(e))) {
                lanes.rest();
                throw giveBack(
                        scenario, pulse, "gave up (" + Fault.shorten(e.failure().message()) + ")");
            }
            return new Delivery(self.instance(), null, Fault.of(e.failure()), pulse.earlier);
        }
    }

    private ApplicationFailure giveBack(RunningJob scenario, Pulse pulse, String reason) {
        pulse.beat(scenario, reason);
        return ApplicationFailure.newFailure(self.instance() + " " + reason, "Interrupted");
    }

    /** Declines a scenario of a run that this worker can do nothing for. */
    private ApplicationFailure refuse(String reason) {
        lanes.rest();
        return decline(reason);
    }

    private static ApplicationFailure decline(String reason) {
        return ApplicationFailure.newFailure(Fault.shorten(reason), "Declined");
    }

    private Terms termsOf(RunInputs run) {
        return Terms.read(store.blobsOf(run.runId()).read(run.terms()));
    }

    /** The heartbeats of one attempt. */
    private final class Pulse {
        private final ActivityExecutionContext activity;
        private final Attempts earlier;

        Pulse(ActivityExecutionContext activity, Attempts earlier) {
            this.activity = activity;
            this.earlier = earlier;
        }

        /** Returns whether the run still wants this attempt. */
        boolean beat(RunningJob scenario, @Nullable String reason) {
            try {
                activity.heartbeat(
                        earlier.and(new Attempt(self.instance(), scenario.elapsedMs(), scenario.step(), reason)));
                return true;
            } catch (ActivityCanceledException | ActivityNotExistsException unwanted) {
                return false;
            } catch (ActivityCompletionException notHeard) {
                // If Temporal stays away for a lease, it will say that this attempt no longer exists.
                return true;
            }
        }
    }
}

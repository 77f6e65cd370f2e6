package dev.a3stest.distributed.internal.work;

import dev.a3stest.distributed.internal.plan.WorkerInfo;
import dev.a3stest.distributed.internal.temporal.Connection;
import dev.a3stest.distributed.internal.temporal.Queues;
import dev.a3stest.distributed.internal.temporal.RollCall;
import dev.a3stest.distributed.internal.temporal.SlidingWindow;
import io.temporal.worker.Worker;
import io.temporal.worker.WorkerFactory;
import io.temporal.worker.WorkerFactoryOptions;
import io.temporal.worker.WorkerOptions;
import io.temporal.worker.tuning.CompositeTuner;
import io.temporal.worker.tuning.FixedSizeSlotSupplier;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** Polls the queues of one worker: that of runs, its own, and one for each of its surfaces. */
public final class Pollers implements AutoCloseable {
    // If Temporal does not hear in this time that a scenario is given back, the lease's end tells it.
    private static final Duration TIME_TO_TELL = Duration.ofSeconds(5);

    private final WorkerFactory factory;
    private final Scenarios scenarios;

    public Pollers(Connection connection, Queues queues, WorkerInfo self, Scenarios scenarios) {
        this.scenarios = scenarios;
        factory = WorkerFactory.newInstance(
                connection.client(),
                WorkerFactoryOptions.newBuilder()
                        .setShutdownCheckInterval(Duration.ofMillis(10))
                        .build());
        factory.newWorker(queues.runs(), forWorkflows()).registerWorkflowImplementationTypes(SlidingWindow.class);
        Worker own = factory.newWorker(queues.worker(self.instance()), forWorkflows());
        own.registerWorkflowImplementationTypes(RollCall.Relay.class);
        own.registerActivitiesImplementations(scenarios);
        for (String surface : self.surfaces()) {
            factory.newWorker(queues.surface(surface), forScenarios(scenarios.lanes()))
                    .registerActivitiesImplementations(scenarios);
        }
        factory.start();
    }

    private static WorkerOptions forWorkflows() {
        return WorkerOptions.newBuilder()
                .setLocalActivityWorkerOnly(true)
                .setMaxConcurrentWorkflowTaskPollers(2)
                .setMaxConcurrentWorkflowTaskExecutionSize(8)
                // How long a run waits for the worker that has it in memory, before another replays it.
                .setStickyQueueScheduleToStartTimeout(Duration.ofSeconds(2))
                // The default second is soon gone in a cold JVM beside a browser.
                .setDefaultDeadlockDetectionTimeout(Duration.ofSeconds(30).toMillis())
                .build();
    }

    private static WorkerOptions forScenarios(Lanes lanes) {
        return WorkerOptions.newBuilder()
                .setWorkerTuner(new CompositeTuner(
                        new FixedSizeSlotSupplier<>(2),
                        lanes,
                        new FixedSizeSlotSupplier<>(1),
                        new FixedSizeSlotSupplier<>(1)))
                .setMaxConcurrentActivityTaskPollers(1)
                // The run's terms set the pace of heartbeats, and a cancellation arrives as the answer to one.
                .setMaxHeartbeatThrottleInterval(Duration.ofMillis(100))
                .setAllowActivityHeartbeatDuringShutdown(true)
                .build();
    }

    /** Stops polling, and waits until the running scenarios have closed their surfaces and been given back. */
    @Override
    public void close() {
        factory.shutdown();
        scenarios.stop();
        factory.awaitTermination(TIME_TO_TELL.toSeconds(), TimeUnit.SECONDS);
        factory.shutdownNow();
    }
}

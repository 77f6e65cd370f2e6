package dev.a3stest.distributed.internal.temporal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.distributed.LocalCluster;
import dev.a3stest.distributed.internal.store.Blob;
import dev.a3stest.distributed.internal.temporal.RunOrder.SurfaceOrder;
import dev.a3stest.testing.Tools;
import io.temporal.api.history.v1.HistoryEvent;
import io.temporal.client.WorkflowOptions;
import io.temporal.client.WorkflowStub;
import io.temporal.worker.WorkerFactory;
import io.temporal.worker.WorkerOptions;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SlidingWindowTest {
    @Test
    void theLargestSuiteStaysWithinTemporalsPendingActivitiesAndLeavesEachSurfaceItsShare(@TempDir Path folder) {
        Tools.temporal();
        Queues queues = new Queues("pool");
        Blob blob = Blob.of(new byte[0]);
        List<SurfaceOrder> surfaces = List.of(surface("tui", 4086), surface("web", 10));
        RunOrder order = new RunOrder("c", "pool", new RunInputs("r", blob, blob), blob, 1000, 10_000, surfaces);
        try (LocalCluster local = LocalCluster.start(folder, System.getenv());
                Connection temporal = Connection.open(local.cluster().address(), "default", "test", Map.of())) {
            // It hosts the workflow and runs no scenario, so the window stays full until the deadline.
            WorkerFactory host = WorkerFactory.newInstance(temporal.client());
            host.newWorker(
                            queues.runs(),
                            WorkerOptions.newBuilder()
                                    .setDefaultDeadlockDetectionTimeout(30_000)
                                    .build())
                    .registerWorkflowImplementationTypes(SlidingWindow.class);
            host.start();
            try {
                WorkflowStub run = temporal.client()
                        .newUntypedWorkflowStub(
                                RunWorkflow.NAME,
                                WorkflowOptions.newBuilder()
                                        .setWorkflowId("run")
                                        .setTaskQueue(queues.runs())
                                        .build());
                run.start(order);

                assertThat(run.getResult(Boolean.class)).as("ended in time").isFalse();
                assertThat(temporal.client()
                                .streamHistory("run")
                                .filter(HistoryEvent::hasActivityTaskScheduledEventAttributes)
                                .map(it -> it.getActivityTaskScheduledEventAttributes()
                                        .getTaskQueue()
                                        .getName())
                                .collect(Collectors.groupingBy(it -> it, Collectors.counting())))
                        .isEqualTo(Map.of(queues.surface("tui"), 500L, queues.surface("web"), 10L));
            } finally {
                host.shutdownNow();
            }
        }
    }

    private static SurfaceOrder surface(String name, int scenarios) {
        return new SurfaceOrder(
                name,
                3000,
                IntStream.range(0, scenarios).mapToObj(i -> name + i).toList());
    }
}

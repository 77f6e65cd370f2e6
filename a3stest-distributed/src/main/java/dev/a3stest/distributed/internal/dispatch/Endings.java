package dev.a3stest.distributed.internal.dispatch;

import dev.a3stest.distributed.internal.temporal.Connection;
import dev.a3stest.distributed.internal.temporal.Fault;
import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import io.temporal.api.history.v1.HistoryEvent;
import io.temporal.api.history.v1.WorkflowExecutionTerminatedEventAttributes;
import java.util.Optional;

/** The ways in which a run ends, each as the failure of the scenarios that have no verdict by then. */
final class Endings {
    static final Failure CANCELLED = Failure.run("cancelled", "The run was cancelled before this scenario ended");
    static final Failure TIMED_OUT =
            Failure.run("timeout", "The run's job_timeout_ms passed before this scenario ended");

    private Endings() {}

    /** Empty unless this event closes the workflow. */
    static Optional<Failure> of(HistoryEvent event) {
        return Optional.ofNullable(
                switch (event.getEventType()) {
                    case EVENT_TYPE_WORKFLOW_EXECUTION_COMPLETED ->
                        Connection.read(
                                        event.getWorkflowExecutionCompletedEventAttributes()
                                                .getResult(),
                                        Boolean.class)
                                ? broken("The run ended with no result for this scenario")
                                : TIMED_OUT;
                    case EVENT_TYPE_WORKFLOW_EXECUTION_TIMED_OUT -> TIMED_OUT;
                    case EVENT_TYPE_WORKFLOW_EXECUTION_CANCELED -> CANCELLED;
                    case EVENT_TYPE_WORKFLOW_EXECUTION_TERMINATED ->
                        terminated(event.getWorkflowExecutionTerminatedEventAttributes());
                    case EVENT_TYPE_WORKFLOW_EXECUTION_FAILED ->
                        broken("The run's workflow failed: "
                                + event.getWorkflowExecutionFailedEventAttributes()
                                        .getFailure()
                                        .getMessage());
                    default -> null;
                });
    }

    static Failure unserved(String surface, Roster roster) {
        String message = "No worker was left to run " + surface + " scenarios. " + roster.explain(surface);
        return Failure.of("test.distributed.worker_unavailable", Owner.RUN, message);
    }

    static Failure broken(String message) {
        return Failure.of("test.distributed.workflow_failed", Owner.RUN, message);
    }

    /** A coordinator gives a failure's code as the reason. Anything else is a person's doing, or the server's. */
    private static Failure terminated(WorkflowExecutionTerminatedEventAttributes how) {
        return how.getReason().startsWith("test.") && how.getDetails().getPayloadsCount() == 1
                ? Connection.read(how.getDetails(), Fault.class).toFailure()
                : broken("The run's workflow was terminated in Temporal: " + how.getReason());
    }
}

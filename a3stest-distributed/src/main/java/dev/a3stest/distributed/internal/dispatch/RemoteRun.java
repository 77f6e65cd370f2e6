package dev.a3stest.distributed.internal.dispatch;

import com.google.protobuf.ByteString;
import com.google.protobuf.Timestamp;
import dev.a3stest.distributed.internal.temporal.Attempts;
import dev.a3stest.distributed.internal.temporal.Connection;
import dev.a3stest.distributed.internal.temporal.Fault;
import dev.a3stest.distributed.internal.temporal.Queues;
import dev.a3stest.distributed.internal.temporal.RunOrder;
import dev.a3stest.distributed.internal.temporal.RunWorkflow;
import dev.a3stest.distributed.internal.temporal.RunWorkflow.Abandonment;
import dev.a3stest.distributed.internal.temporal.SlidingWindow;
import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import io.temporal.api.common.v1.WorkflowExecution;
import io.temporal.api.enums.v1.PendingActivityState;
import io.temporal.api.enums.v1.WorkflowIdReusePolicy;
import io.temporal.api.history.v1.HistoryEvent;
import io.temporal.api.workflow.v1.PendingActivityInfo;
import io.temporal.api.workflowservice.v1.DescribeWorkflowExecutionRequest;
import io.temporal.api.workflowservice.v1.GetWorkflowExecutionHistoryRequest;
import io.temporal.api.workflowservice.v1.GetWorkflowExecutionHistoryResponse;
import io.temporal.api.workflowservice.v1.RequestCancelWorkflowExecutionRequest;
import io.temporal.api.workflowservice.v1.SignalWorkflowExecutionRequest;
import io.temporal.api.workflowservice.v1.TerminateWorkflowExecutionRequest;
import io.temporal.api.workflowservice.v1.WorkflowServiceGrpc.WorkflowServiceBlockingStub;
import io.temporal.client.WorkflowException;
import io.temporal.client.WorkflowOptions;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Function;

/** One run's workflow on the server. Apart from starting and finding it, a failed call throws gRPC's exception. */
public final class RemoteRun {
    private static final Duration LONG_POLL = Duration.ofSeconds(70);

    private final Connection connection;
    private final String runId;
    private final WorkflowExecution execution;

    public RemoteRun(Connection connection, String runId) {
        this.connection = connection;
        this.runId = runId;
        this.execution =
                WorkflowExecution.newBuilder().setWorkflowId("a3stest-" + runId).build();
    }

    public void start(RunOrder order) {
        WorkflowOptions options = WorkflowOptions.newBuilder()
                .setWorkflowId(execution.getWorkflowId())
                .setWorkflowIdReusePolicy(WorkflowIdReusePolicy.WORKFLOW_ID_REUSE_POLICY_REJECT_DUPLICATE)
                .setTaskQueue(new Queues(order.pool()).runs())
                // Long enough to replay the history of the largest run.
                .setWorkflowTaskTimeout(Duration.ofSeconds(20))
                // The server ends a run that has no worker left to notice its deadline.
                .setWorkflowExecutionTimeout(SlidingWindow.TIME_TO_STOP.plusMillis(order.deadlineMs()))
                .build();
        try {
            connection
                    .client()
                    .newUntypedWorkflowStub(RunWorkflow.NAME, options)
                    .start(order);
        } catch (WorkflowException e) {
            StatusRuntimeException cause = Status.fromThrowable(e).asRuntimeException();
            withdraw();
            throw connection.explain(cause);
        }
    }

    /** How the run began. */
    public Beginning find() {
        try {
            HistoryEvent first = connection
                    .call(it -> it.getWorkflowExecutionHistory(
                            history().setMaximumPageSize(1).build()))
                    .getHistory()
                    .getEvents(0);
            RunOrder order = Connection.read(
                    first.getWorkflowExecutionStartedEventAttributes().getInput(), RunOrder.class);
            return new Beginning(order, instant(first.getEventTime()));
        } catch (StatusRuntimeException e) {
            throw explain(e);
        }
    }

    A3sException explain(StatusRuntimeException e) {
        if (e.getStatus().getCode() != Status.Code.NOT_FOUND) {
            return connection.explain(e);
        }
        String message = "The namespace " + connection.namespace() + " has no run " + runId
                + ". Temporal forgets a run when the namespace's retention has passed";
        return Failure.of("test.distributed.run_not_found", Owner.SPEC, message).exception(e);
    }

    /** The run may end by itself at any moment, and its history then tells how. */
    private void unlessEnded(Function<WorkflowServiceBlockingStub, ?> order) {
        try {
            connection.call(order);
        } catch (StatusRuntimeException e) {
            if (e.getStatus().getCode() != Status.Code.NOT_FOUND) {
                throw e;
            }
        }
    }

    /** Waits for the events after this page; the last page has no token. */
    GetWorkflowExecutionHistoryResponse eventsAfter(ByteString page) {
        return connection.call(
                LONG_POLL,
                it -> it.getWorkflowExecutionHistory(
                        history().setWaitNewEvent(true).setNextPageToken(page).build()));
    }

    /** The scenarios that a worker has begun, and that have no result yet. */
    List<Begun> begun() {
        DescribeWorkflowExecutionRequest request = DescribeWorkflowExecutionRequest.newBuilder()
                .setNamespace(connection.namespace())
                .setExecution(execution)
                .build();
        return connection.call(it -> it.describeWorkflowExecution(request)).getPendingActivitiesList().stream()
                .filter(it -> it.getHeartbeatDetails().getPayloadsCount() > 0)
                .map(it -> new Begun(
                        it.getActivityId(), Connection.read(it.getHeartbeatDetails(), Attempts.class), isRunning(it)))
                .toList();
    }

    void cancel() {
        unlessEnded(it -> it.requestCancelWorkflowExecution(RequestCancelWorkflowExecutionRequest.newBuilder()
                .setNamespace(connection.namespace())
                .setWorkflowExecution(execution)
                .build()));
    }

    void abandon(String surface, Failure why) {
        unlessEnded(it -> it.signalWorkflowExecution(SignalWorkflowExecutionRequest.newBuilder()
                .setNamespace(connection.namespace())
                .setWorkflowExecution(execution)
                .setSignalName(RunWorkflow.ABANDON)
                .setInput(Connection.write(new Abandonment(surface, Fault.of(why))))
                .build()));
    }

    /** Ends it without the help of a worker. One that is still running a scenario learns of it by its next heartbeat. */
    void terminate(Failure why) {
        unlessEnded(it -> it.terminateWorkflowExecution(TerminateWorkflowExecutionRequest.newBuilder()
                .setNamespace(connection.namespace())
                .setWorkflowExecution(execution)
                .setReason(why.code())
                .setDetails(Connection.write(Fault.of(why)))
                .build()));
    }

    /** A start that was cut short may have reached the server all the same. */
    private void withdraw() {
        boolean interrupted = Thread.interrupted();
        try {
            terminate(Failure.run("cancelled", "The run was cancelled as it started"));
        } catch (StatusRuntimeException neverStarted) {
            // There is nothing to end, or no way to.
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    /** A worker that is about to decline has started the activity too, but sends no heartbeat. */
    private static boolean isRunning(PendingActivityInfo activity) {
        return activity.getState() != PendingActivityState.PENDING_ACTIVITY_STATE_SCHEDULED
                && !instant(activity.getLastHeartbeatTime()).isBefore(instant(activity.getLastStartedTime()));
    }

    private GetWorkflowExecutionHistoryRequest.Builder history() {
        return GetWorkflowExecutionHistoryRequest.newBuilder()
                .setNamespace(connection.namespace())
                .setExecution(execution);
    }

    private static Instant instant(Timestamp time) {
        return Instant.ofEpochSecond(time.getSeconds(), time.getNanos());
    }

    /** What a run was started with, and when. */
    public record Beginning(RunOrder order, Instant time) {}

    /** While it is running, the last of its attempts is the one that is. */
    record Begun(String activityId, Attempts attempts, boolean running) {}
}

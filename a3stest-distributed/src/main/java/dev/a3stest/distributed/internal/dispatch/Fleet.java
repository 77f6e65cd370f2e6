package dev.a3stest.distributed.internal.dispatch;

import static io.temporal.api.enums.v1.TaskQueueType.TASK_QUEUE_TYPE_WORKFLOW;

import dev.a3stest.distributed.internal.plan.Pin;
import dev.a3stest.distributed.internal.temporal.Connection;
import dev.a3stest.distributed.internal.temporal.Queues;
import dev.a3stest.distributed.internal.temporal.RollCall;
import dev.a3stest.distributed.internal.temporal.RollCall.Answer;
import dev.a3stest.distributed.internal.temporal.RunInputs;
import dev.a3stest.failure.A3sException;
import dev.a3stest.internal.Daemons;
import dev.a3stest.spi.Deadline;
import io.grpc.StatusRuntimeException;
import io.temporal.api.common.v1.WorkflowExecution;
import io.temporal.api.enums.v1.DescribeTaskQueueMode;
import io.temporal.api.enums.v1.PendingWorkflowTaskState;
import io.temporal.api.taskqueue.v1.PollerInfo;
import io.temporal.api.taskqueue.v1.TaskQueue;
import io.temporal.api.workflowservice.v1.DescribeTaskQueueRequest;
import io.temporal.api.workflowservice.v1.DescribeWorkflowExecutionRequest;
import io.temporal.client.WorkflowException;
import io.temporal.client.WorkflowOptions;
import io.temporal.client.WorkflowStub;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds out which workers a pool has right now. */
public record Fleet(Connection connection, Queues queues, List<Pin> pins) {
    private static final Duration TIME_TO_ANSWER = Duration.ofSeconds(3);
    private static final Duration TIME_TO_TAKE = Duration.ofMillis(300);
    private static final Duration PAUSE = Duration.ofMillis(250);
    // A live worker renews its poll every minute.
    private static final Duration STALE = Duration.ofSeconds(90);
    private static final int MAX_QUESTIONS_AT_ONCE = 64;

    /** The roster as soon as it has a worker for each of these surfaces, or else when the time is up. */
    public Roster await(Collection<String> surfaces, Duration time, Consumer<String> notices) {
        Deadline end = Deadline.after(time);
        for (boolean first = true; ; first = false) {
            Roster roster = call(null, surfaces);
            List<String> unserved =
                    surfaces.stream().filter(it -> roster.lanes(it) == 0).toList();
            if (unserved.isEmpty() || end.isExpired()) {
                return roster;
            }
            if (first) {
                notices.accept(waitingFor(String.join(" and ", unserved), time));
            }
            // Each question is a workflow on the server.
            end.pause(PAUSE.multipliedBy(1 + roster.answers().size()));
        }
    }

    static String waitingFor(String surface, Duration time) {
        return "No worker serves " + surface + ". Waiting up to " + Math.round(time.toMillis() / 1000.0) + " s for one";
    }

    /**
     * Asks every worker that has polled lately, and with a run also whether it can read that run's inputs. A live worker
     * is always polling, so however slowly it answers, it takes its question at once. One that does not is waited for
     * only if a surface would otherwise have nobody.
     */
    Roster call(@Nullable RunInputs run, Collection<String> surfaces) {
        List<String> candidates = candidates();
        Roster prompt = askAll(candidates, run, false);
        boolean enough = prompt.answers().size() == candidates.size()
                || surfaces.stream().allMatch(it -> prompt.lanes(it) > 0);
        return enough ? prompt : askAll(candidates, run, true);
    }

    private Roster askAll(List<String> candidates, @Nullable RunInputs run, boolean patient) {
        List<Callable<Optional<Answer>>> questions = candidates.stream()
                .<Callable<Optional<Answer>>>map(instance -> () -> ask(instance, run, patient))
                .toList();
        ExecutorService askers = Executors.newFixedThreadPool(MAX_QUESTIONS_AT_ONCE, Daemons.named("roll-call"));
        try {
            List<Answer> answers = new ArrayList<>();
            for (Future<Optional<Answer>> answer : askers.invokeAll(questions)) {
                answer.get().ifPresent(answers::add);
            }
            answers.sort(Comparator.comparing(it -> it.worker().instance()));
            return new Roster(answers, pins);
        } catch (InterruptedException e) {
            throw A3sException.cancelled();
        } catch (ExecutionException e) {
            throw new IllegalStateException(e.getCause());
        } finally {
            askers.shutdownNow();
        }
    }

    private Optional<Answer> ask(String instance, @Nullable RunInputs run, boolean patient)
            throws InterruptedException {
        WorkflowStub question = connection
                .client()
                .newUntypedWorkflowStub(
                        RollCall.NAME,
                        WorkflowOptions.newBuilder()
                                .setWorkflowId("a3stest-roll-call-" + UUID.randomUUID())
                                .setTaskQueue(queues.worker(instance))
                                .setWorkflowExecutionTimeout(TIME_TO_ANSWER)
                                .build());
        try {
            WorkflowExecution asked = question.start(new Object[] {run});
            if (!patient && !isTaken(asked)) {
                return Optional.empty();
            }
            return Optional.of(question.getResult(TIME_TO_ANSWER.toMillis(), TimeUnit.MILLISECONDS, Answer.class));
        } catch (TimeoutException | WorkflowException | StatusRuntimeException silence) {
            return Optional.empty();
        }
    }

    private boolean isTaken(WorkflowExecution question) throws InterruptedException {
        DescribeWorkflowExecutionRequest request = DescribeWorkflowExecutionRequest.newBuilder()
                .setNamespace(connection.namespace())
                .setExecution(question)
                .build();
        for (Duration pause : List.of(Duration.ZERO, TIME_TO_TAKE.dividedBy(10), TIME_TO_TAKE)) {
            Thread.sleep(pause.toMillis());
            var task =
                    connection.call(it -> it.describeWorkflowExecution(request)).getPendingWorkflowTask();
            if (task.getState() != PendingWorkflowTaskState.PENDING_WORKFLOW_TASK_STATE_SCHEDULED) {
                return true;
            }
        }
        return false;
    }

    private List<String> candidates() {
        List<PollerInfo> pollers;
        try {
            pollers = pollers();
        } catch (StatusRuntimeException e) {
            throw connection.explain(e);
        }
        // Measured against the newest, since the server's clock is not ours.
        long newest = pollers.stream()
                .mapToLong(it -> it.getLastAccessTime().getSeconds())
                .max()
                .orElse(0);
        return pollers.stream()
                .filter(it -> newest - it.getLastAccessTime().getSeconds() < STALE.toSeconds())
                .map(PollerInfo::getIdentity)
                .distinct()
                .toList();
    }

    /** The plain description is fresh but covers one partition of the queue; the enhanced one covers all, but is cached. */
    @SuppressWarnings("deprecation")
    private List<PollerInfo> pollers() {
        DescribeTaskQueueRequest plain = DescribeTaskQueueRequest.newBuilder()
                .setNamespace(connection.namespace())
                .setTaskQueue(TaskQueue.newBuilder().setName(queues.runs()))
                .setTaskQueueType(TASK_QUEUE_TYPE_WORKFLOW)
                .build();
        DescribeTaskQueueRequest enhanced = plain.toBuilder()
                .setApiMode(DescribeTaskQueueMode.DESCRIBE_TASK_QUEUE_MODE_ENHANCED)
                .addTaskQueueTypes(TASK_QUEUE_TYPE_WORKFLOW)
                .setReportPollers(true)
                .build();
        return Stream.concat(
                        connection.call(it -> it.describeTaskQueue(plain)).getPollersList().stream(),
                        connection.call(it -> it.describeTaskQueue(enhanced)).getVersionsInfoMap().values().stream()
                                .flatMap(version -> version.getTypesInfoMap().values().stream())
                                .flatMap(type -> type.getPollersList().stream()))
                .toList();
    }
}

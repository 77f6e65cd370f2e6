package dev.a3stest.distributed.internal.temporal;

import dev.a3stest.distributed.internal.plan.WorkerInfo;
import io.temporal.activity.ActivityInterface;
import io.temporal.activity.ActivityMethod;
import io.temporal.activity.LocalActivityOptions;
import io.temporal.workflow.Workflow;
import io.temporal.workflow.WorkflowInterface;
import io.temporal.workflow.WorkflowMethod;
import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Asks one worker what it is. Temporal lists a dead worker for minutes, so only an answer shows that it is there. */
@WorkflowInterface
public interface RollCall {
    String NAME = "A3sTestRollCall";

    @WorkflowMethod(name = NAME)
    Answer call(@Nullable RunInputs run);

    /**
     * What a worker says of itself.
     *
     * @param trouble why it cannot read the inputs of the run that was named
     * @param broken its surfaces that do not open at present, each with the reason
     */
    record Answer(WorkerInfo worker, @Nullable String trouble, Map<String, String> broken) {}

    /** The part that touches the store, which a workflow must not. */
    @ActivityInterface
    interface Respondent {
        @ActivityMethod(name = "A3sTestAnswer")
        Answer answer(@Nullable RunInputs run);
    }

    /** Passes the question on within the worker that hosts it. */
    final class Relay implements RollCall {
        @Override
        public Answer call(@Nullable RunInputs run) {
            LocalActivityOptions options = LocalActivityOptions.newBuilder()
                    .setScheduleToCloseTimeout(Duration.ofMinutes(1))
                    .build();
            return Workflow.newLocalActivityStub(Respondent.class, options).answer(run);
        }
    }
}

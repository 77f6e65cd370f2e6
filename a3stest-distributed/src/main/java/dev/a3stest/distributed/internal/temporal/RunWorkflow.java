package dev.a3stest.distributed.internal.temporal;

import io.temporal.workflow.SignalMethod;
import io.temporal.workflow.WorkflowInterface;
import io.temporal.workflow.WorkflowMethod;

/** One run. Its results are in its history, as the {@link Delivery} of each activity. */
@WorkflowInterface
public interface RunWorkflow {
    String NAME = "A3sTestRun";
    String ABANDON = "abandon";

    /** Returns whether it ended before its deadline. */
    @WorkflowMethod(name = NAME)
    boolean run(RunOrder order);

    @SignalMethod(name = ABANDON)
    void abandon(Abandonment abandonment);

    /** Gives up the scenarios of a surface that have not run. */
    record Abandonment(String surface, Fault fault) {}
}

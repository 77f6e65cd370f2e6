package dev.a3stest.distributed.internal.dispatch;

import dev.a3stest.distributed.internal.plan.PlanData;
import dev.a3stest.distributed.internal.temporal.RunInputs;
import dev.a3stest.internal.artifact.RunFolder;
import dev.a3stest.suite.Suite;
import java.time.Instant;

/** A run that is on the server, with the workers and the suite that it was started with. */
public record Launched(RunInputs inputs, Fleet fleet, PlanData plan, Suite suite, RunFolder folder, Instant started) {
    public String id() {
        return inputs.runId();
    }
}

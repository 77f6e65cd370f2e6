package dev.a3stest.distributed.internal.temporal;

import io.temporal.activity.ActivityInterface;
import io.temporal.activity.ActivityMethod;

/** One scenario, on whichever worker takes it from its surface's queue. */
@ActivityInterface
public interface ScenarioActivity {
    String NAME = "A3sTestScenario";

    @ActivityMethod(name = NAME)
    Delivery run(Assignment assignment);
}

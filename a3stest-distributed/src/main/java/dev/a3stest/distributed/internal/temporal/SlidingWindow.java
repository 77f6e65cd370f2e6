package dev.a3stest.distributed.internal.temporal;

import dev.a3stest.distributed.internal.temporal.RunOrder.SurfaceOrder;
import io.temporal.activity.ActivityCancellationType;
import io.temporal.activity.ActivityOptions;
import io.temporal.common.Priority;
import io.temporal.common.RetryOptions;
import io.temporal.failure.CanceledFailure;
import io.temporal.workflow.Async;
import io.temporal.workflow.CancellationScope;
import io.temporal.workflow.Workflow;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;

/**
 * Keeps a window of each surface's scenarios in its queue, so that a surface without workers holds up no other.
 *
 * <p>Temporal replays this code against stored history: a change to the commands it issues needs new {@link Queues}.
 */
public final class SlidingWindow implements RunWorkflow {
    /** Half of the pending activities that Temporal allows a workflow. */
    public static final int MAX_IN_FLIGHT = 1000;
    /** For scenarios that are told to stop to close their surfaces and store their evidence. */
    public static final Duration TIME_TO_STOP = Duration.ofSeconds(30);

    private static final Duration WIDENING_PAUSE = Duration.ofSeconds(1);
    private static final int PRIORITIES = 5;

    private final Map<String, CancellationScope> scopes = new HashMap<>();
    private final Set<String> abandoned = new HashSet<>();
    private final List<Feed> feeds = new ArrayList<>();

    @Override
    public boolean run(RunOrder order) {
        for (SurfaceOrder surface : order.surfaces()) {
            if (!abandoned.contains(surface.surface())) {
                Feed feed = new Feed(order, surface);
                CancellationScope scope = Workflow.newCancellationScope(feed::start);
                feeds.add(feed);
                scopes.put(surface.surface(), scope);
                scope.run();
            }
        }
        // Not in a finally block, which also runs when a worker drops the workflow from its memory.
        try {
            boolean inTime = Workflow.await(Duration.ofMillis(order.deadlineMs()), this::isDone);
            windDown(order);
            return inTime;
        } catch (CanceledFailure cancelled) {
            windDown(order);
            throw cancelled;
        }
    }

    private void windDown(RunOrder order) {
        if (!isDone()) {
            order.surfaces().forEach(it -> stop(it.surface()));
            Workflow.newDetachedCancellationScope(() -> Workflow.await(TIME_TO_STOP, this::isDone))
                    .run();
        }
    }

    @Override
    public void abandon(Abandonment abandonment) {
        abandoned.add(abandonment.surface());
        stop(abandonment.surface());
    }

    private void stop(String surface) {
        CancellationScope scope = scopes.get(surface);
        if (scope != null) {
            scope.cancel();
        }
    }

    private boolean isDone() {
        return feeds.stream().allMatch(feed -> !feed.feeding && feed.inFlight == 0);
    }

    /** Feeds the queue of one surface. */
    private static final class Feed {
        private final RunOrder order;
        private final SurfaceOrder surface;
        private boolean feeding = true;
        private int next;
        private int inFlight;

        Feed(RunOrder order, SurfaceOrder surface) {
            this.order = order;
            this.surface = surface;
        }

        void start() {
            var unused = Async.procedure(() -> {
                try {
                    feed();
                } catch (CanceledFailure stopped) {
                    // The coordinator knows which scenarios never ran.
                } finally {
                    feeding = false;
                }
            });
        }

        /** Activities that are scheduled together reach the queue in any order, so the window opens step by step. */
        private void feed() {
            int widest = Math.max(1, MAX_IN_FLIGHT / order.surfaces().size());
            for (int window = Math.max(1, surface.lanes()); window < widest && hasMore(); window *= 2) {
                slide(window, Workflow.newTimer(WIDENING_PAUSE)::isCompleted);
            }
            slide(widest, () -> false);
        }

        private void slide(int window, BooleanSupplier enough) {
            while (hasMore() && !enough.getAsBoolean()) {
                CancellationScope.throwCanceled();
                if (inFlight < window) {
                    schedule(next++);
                } else {
                    Workflow.await(() -> inFlight < window || enough.getAsBoolean());
                }
            }
        }

        private boolean hasMore() {
            return next < surface.scenarioIds().size();
        }

        private void schedule(int rank) {
            Assignment assignment = new Assignment(
                    order.inputs(), surface.surface(), surface.scenarioIds().get(rank));
            inFlight++;
            var unused = Workflow.newUntypedActivityStub(options(rank))
                    .executeAsync(ScenarioActivity.NAME, Delivery.class, assignment)
                    .handle((delivery, failure) -> inFlight--);
        }

        private ActivityOptions options(int rank) {
            // A long scenario that comes back from a lost worker goes ahead of the short ones that wait.
            int priority = 1 + rank * PRIORITIES / surface.scenarioIds().size();
            return ActivityOptions.newBuilder()
                    .setTaskQueue(new Queues(order.pool()).surface(surface.surface()))
                    .setPriority(Priority.newBuilder().setPriorityKey(priority).build())
                    .setScheduleToCloseTimeout(TIME_TO_STOP.plusMillis(order.deadlineMs()))
                    .setHeartbeatTimeout(Duration.ofMillis(order.leaseMs()))
                    .setCancellationType(ActivityCancellationType.WAIT_CANCELLATION_COMPLETED)
                    // No limit here: a worker that declines uses up an attempt too. Workers count the real ones.
                    .setRetryOptions(RetryOptions.newBuilder()
                            .setInitialInterval(Duration.ofMillis(100))
                            .setBackoffCoefficient(1)
                            .build())
                    .build();
        }
    }
}

package dev.a3stest.distributed.internal.dispatch;

import com.google.protobuf.ByteString;
import dev.a3stest.distributed.internal.store.Blob;
import dev.a3stest.distributed.internal.temporal.Assignment;
import dev.a3stest.distributed.internal.temporal.Connection;
import dev.a3stest.distributed.internal.temporal.Delivery;
import dev.a3stest.distributed.internal.temporal.Fault;
import dev.a3stest.distributed.internal.temporal.RunInputs;
import dev.a3stest.distributed.internal.temporal.RunWorkflow;
import dev.a3stest.distributed.internal.temporal.RunWorkflow.Abandonment;
import dev.a3stest.distributed.internal.temporal.SlidingWindow;
import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.Daemons;
import dev.a3stest.result.ScenarioResult;
import dev.a3stest.spi.Deadline;
import io.grpc.StatusRuntimeException;
import io.temporal.api.history.v1.HistoryEvent;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Follows a run from the first event of its history to the last, so that picking one up is no different from starting
 * it. Other threads read the history and fetch evidence; all that they find is handled on the caller's.
 */
public final class Follower {
    private static final Duration TICK = Duration.ofMillis(500);
    private static final Duration TIME_TO_CANCEL = Duration.ofSeconds(3);
    private static final Duration TIME_TO_CLOSE = Duration.ofSeconds(3);
    private static final int FETCHES_AT_ONCE = 8;

    private final Connection connection;
    private final RemoteRun run;
    private final Watch watch;
    private final Tally tally;
    private final Collector collector;
    private final BlockingQueue<Runnable> inbox = new LinkedBlockingQueue<>();
    private final ExecutorService helpers = Executors.newFixedThreadPool(1 + FETCHES_AT_ONCE, Daemons.named("follow"));
    private final Map<Long, String> scenarioByEvent = new HashMap<>();
    private final Map<String, String> scenarioByActivity = new HashMap<>();

    private final Outage temporalOutage = new Outage(this::notice);
    private final Outage storeOutage = new Outage(this::notice);
    private int fetching;
    private @Nullable Failure ending;
    private @Nullable Deadline closing;
    private volatile @Nullable Cancellation cancellation;

    public Follower(Fleet fleet, RunInputs inputs, Duration workerWait, Tally tally, Collector collector) {
        this.connection = fleet.connection();
        this.run = new RemoteRun(connection, inputs.runId());
        this.watch = new Watch(fleet, inputs, workerWait, tally.progress()::notice);
        this.tally = tally;
        this.collector = collector;
    }

    /**
     * Returns, once every scenario is in the tally, whether an interrupt cancelled the run. The flag is cleared.
     *
     * @param unwanted cancels the run too
     */
    public boolean follow(BooleanSupplier unwanted) {
        boolean interrupted = false;
        helpers.execute(this::readHistory);
        try {
            Deadline tick = Deadline.after(TICK);
            while (ending == null || fetching > 0) {
                if (cancellation == null && (interrupted || unwanted.getAsBoolean())) {
                    cancellation = new Cancellation();
                    tick = Deadline.after(Duration.ZERO);
                }
                try {
                    Runnable news = inbox.poll(tick.remaining().toNanos(), TimeUnit.NANOSECONDS);
                    if (news != null) {
                        news.run();
                    } else {
                        look();
                        tick = Deadline.after(TICK);
                    }
                } catch (InterruptedException e) {
                    interrupted = true;
                }
            }
            tally.close(ending);
            return Thread.interrupted() || interrupted;
        } finally {
            helpers.shutdownNow();
        }
    }

    private void readHistory() {
        ByteString page = ByteString.EMPTY;
        while (!Thread.currentThread().isInterrupted()) {
            try {
                var response = run.eventsAfter(page);
                List<HistoryEvent> events = response.getHistory().getEventsList();
                inbox.add(() -> events.forEach(this::apply));
                page = response.getNextPageToken();
                if (page.isEmpty()) {
                    return;
                }
            } catch (StatusRuntimeException outage) {
                // The caller's thread meets it too, and decides when to give up.
                try {
                    Thread.sleep(TICK.toMillis());
                } catch (InterruptedException over) {
                    return;
                }
            }
        }
    }

    private void apply(HistoryEvent event) {
        if (event.hasActivityTaskScheduledEventAttributes()) {
            var activity = event.getActivityTaskScheduledEventAttributes();
            String id = Connection.read(activity.getInput(), Assignment.class).scenarioId();
            scenarioByEvent.put(event.getEventId(), id);
            scenarioByActivity.put(activity.getActivityId(), id);
        } else if (event.hasActivityTaskCompletedEventAttributes()) {
            var activity = event.getActivityTaskCompletedEventAttributes();
            String id = Objects.requireNonNull(scenarioByEvent.get(activity.getScheduledEventId()));
            watch.sawLife(tally.test(id).surface());
            receive(id, Connection.read(activity.getResult(), Delivery.class));
        } else if (event.getWorkflowExecutionSignaledEventAttributes()
                .getSignalName()
                .equals(RunWorkflow.ABANDON)) {
            Abandonment signal = Connection.read(
                    event.getWorkflowExecutionSignaledEventAttributes().getInput(), Abandonment.class);
            tally.abandoned(signal.surface(), signal.fault().toFailure());
        } else if (ending == null) {
            ending = Endings.of(event).orElse(null);
        }
    }

    private void receive(String id, Delivery delivery) {
        Blob stored = delivery.result();
        if (stored == null) {
            Fault fault = delivery.fault();
            fail(id, fault == null ? Endings.broken("Its worker sent no result") : fault.toFailure(), delivery);
            return;
        }
        fetching++;
        helpers.execute(() -> {
            try {
                ScenarioResult result = fetch(id, stored);
                inbox.add(() -> tally.finished(id, result, delivery.worker(), delivery.interrupted()));
            } catch (A3sException e) {
                inbox.add(() -> fail(id, e.failure(), delivery));
            } catch (RuntimeException | Error bug) {
                inbox.add(() -> fail(id, Failure.run("internal_error", "Cannot read its result: " + bug), delivery));
            } finally {
                inbox.add(() -> fetching--);
            }
        });
    }

    /** The verdict is safe in the store, so it is worth waiting for a store that is away. */
    private ScenarioResult fetch(String id, Blob stored) {
        while (true) {
            try {
                ScenarioResult result = collector.fetch(id, stored);
                storeOutage.end();
                return result;
            } catch (A3sException e) {
                if (!e.failure().isRetryable() || cancellation != null || !storeOutage.bear(e.failure())) {
                    throw e;
                }
                Deadline.after(TICK).pause(TICK);
            }
        }
    }

    private void notice(String message) {
        inbox.add(() -> tally.progress().notice(message));
    }

    private void fail(String id, Failure why, Delivery delivery) {
        tally.failed(id, why, delivery.worker(), delivery.interrupted());
    }

    /** Sees what history does not tell: what is running, and whether anything still can. */
    private void look() {
        if (ending != null) {
            return;
        }
        try {
            boolean anyRunning = noteRunning();
            watch.excuse(temporalOutage.end());
            if (cancellation != null) {
                cancellation.press(anyRunning);
            } else if (tally.openSurfaces().isEmpty()) {
                seeToTheEnd();
            } else {
                watch.lost(tally.openSurfaces()).forEach(this::giveUp);
            }
        } catch (StatusRuntimeException e) {
            suffer(run.explain(e).failure());
        } catch (A3sException e) {
            suffer(e.failure());
        }
    }

    private boolean noteRunning() {
        boolean any = false;
        for (RemoteRun.Begun begun : run.begun()) {
            String id = scenarioByActivity.get(begun.activityId());
            any |= begun.running();
            if (id != null) {
                tally.heard(id, begun.attempts(), begun.running());
                if (begun.running()) {
                    watch.sawLife(tally.test(id).surface());
                }
            }
        }
        return any;
    }

    private void giveUp(String surface, Roster roster) {
        Failure why = Endings.unserved(surface, roster);
        run.abandon(surface, why);
        tally.abandoned(surface, why);
        // There may be no worker left to end the workflow.
        if (tally.openSurfaces().isEmpty()) {
            run.terminate(why);
        }
    }

    /** Nothing is left to run, and the worker that ran the last scenario may have gone before it ended the workflow. */
    private void seeToTheEnd() {
        if (closing == null) {
            closing = Deadline.after(TIME_TO_CLOSE);
        } else if (closing.isExpired()) {
            run.terminate(Endings.broken("No worker was left to end the run"));
        }
    }

    private void suffer(Failure failure) {
        if (Thread.currentThread().isInterrupted()) {
            return;
        }
        if (cancellation != null) {
            if (cancellation.unheard.isExpired()) {
                ending = Endings.CANCELLED.withMessage("The run was cancelled here, but its workers may not have been"
                        + " told, and then go on until its deadline. " + failure.message());
            }
        } else if (!temporalOutage.bear(failure)) {
            ending = failure.withMessage(failure.message() + ". The run may go on; resume it to get its results");
        }
    }

    /** Asks the workflow to stop, and ends it if no worker is there to do so. */
    private final class Cancellation {
        private final Deadline unheard = Deadline.after(TIME_TO_CANCEL);
        private final Deadline overdue = Deadline.after(SlidingWindow.TIME_TO_STOP);
        private boolean sent;

        void press(boolean anyRunning) {
            if (!sent) {
                run.cancel();
                sent = true;
            } else if (overdue.isExpired() || (unheard.isExpired() && !anyRunning)) {
                run.terminate(Endings.CANCELLED);
            }
        }
    }
}

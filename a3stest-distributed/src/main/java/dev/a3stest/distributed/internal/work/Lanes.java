package dev.a3stest.distributed.internal.work;

import dev.a3stest.spi.Deadline;
import io.temporal.worker.tuning.ActivitySlotInfo;
import io.temporal.worker.tuning.SlotMarkUsedContext;
import io.temporal.worker.tuning.SlotPermit;
import io.temporal.worker.tuning.SlotReleaseContext;
import io.temporal.worker.tuning.SlotReserveContext;
import io.temporal.worker.tuning.SlotSupplier;
import io.temporal.worker.tuning.SlotSupplierFuture;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/**
 * Shares a worker's lanes among the queues of its surfaces. Temporal reserves a slot for as long as it polls, so with
 * plain slots an empty queue would keep a lane from a full one. Here a poll keeps its lane only briefly; one that is
 * answered late may find every lane taken, and its scenario is declined.
 */
final class Lanes implements SlotSupplier<ActivitySlotInfo> {
    private static final long HOLD_NANOS = TimeUnit.MILLISECONDS.toNanos(250);
    private static final Duration REST = Duration.ofSeconds(1);

    private final int count;
    private final Deque<SlotPermit> waiting = new ArrayDeque<>();
    private final Map<SlotPermit, Long> pollingSince = new HashMap<>();
    private final Set<SlotPermit> running = new HashSet<>();
    private int entered;
    private Deadline rested = Deadline.after(Duration.ZERO);

    Lanes(int count) {
        this.count = count;
    }

    /** Blocks the queue's one poller, which has nothing else to do. Queues take turns. */
    @Override
    public synchronized SlotSupplierFuture reserveSlot(SlotReserveContext<ActivitySlotInfo> context)
            throws InterruptedException {
        SlotPermit permit = new SlotPermit();
        waiting.add(permit);
        try {
            while (!permit.equals(waiting.peek()) || running.size() + held() >= count || !rested.isExpired()) {
                TimeUnit.NANOSECONDS.timedWait(this, HOLD_NANOS);
            }
            pollingSince.put(permit, System.nanoTime());
            return SlotSupplierFuture.completedFuture(permit);
        } finally {
            waiting.remove(permit);
            notifyAll();
        }
    }

    @Override
    public Optional<SlotPermit> tryReserveSlot(SlotReserveContext<ActivitySlotInfo> context) {
        return Optional.empty();
    }

    @Override
    public synchronized void markSlotUsed(SlotMarkUsedContext<ActivitySlotInfo> context) {
        pollingSince.remove(context.getSlotPermit());
        running.add(context.getSlotPermit());
    }

    @Override
    public synchronized void releaseSlot(SlotReleaseContext<ActivitySlotInfo> context) {
        pollingSince.remove(context.getSlotPermit());
        running.remove(context.getSlotPermit());
        notifyAll();
    }

    /** Takes a lane for a scenario that has arrived, if one is free. */
    synchronized boolean enter() {
        if (entered == count) {
            return false;
        }
        entered++;
        return true;
    }

    synchronized void leave() {
        entered--;
    }

    /** Polls no more for a moment. A worker that can only decline would take every scenario before those that can run it. */
    synchronized void rest() {
        rested = Deadline.after(REST);
    }

    private long held() {
        long now = System.nanoTime();
        return pollingSince.values().stream()
                .filter(since -> now - since < HOLD_NANOS)
                .count();
    }
}

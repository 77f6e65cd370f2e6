package dev.a3stest.distributed.internal.work;

import io.temporal.worker.tuning.ActivitySlotInfo;
import io.temporal.worker.tuning.SlotMarkUsedContext;
import io.temporal.worker.tuning.SlotPermit;
import io.temporal.worker.tuning.SlotReleaseContext;
import io.temporal.worker.tuning.SlotReserveContext;
import io.temporal.worker.tuning.SlotSupplier;
import io.temporal.worker.tuning.SlotSupplierFuture;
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

    private final int count;
    private final Deque<SlotPermit> waiting = new ArrayDeque<>();
    private final Map<SlotPermit, Long> pollingSince = new HashMap<>();
    private final Set<SlotPermit> running = new HashSet<>();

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
            while (!permit.equals(waiting.peek()) || running.size() + held() >= count) {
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

    private long held() {
        long now = System.nanoTime();
        return pollingSince.values().stream()
                .filter(since -> now - since < HOLD_NANOS)
                .count();
    }
}

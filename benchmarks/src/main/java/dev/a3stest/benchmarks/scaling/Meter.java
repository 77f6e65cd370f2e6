package dev.a3stest.benchmarks.scaling;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryType;
import java.lang.ref.Reference;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** Counts what threads use, which other programs on the machine hardly change. It measures once. */
final class Meter {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private final Map<Thread, Cost> helpers = new ConcurrentHashMap<>();
    private Cost total = new Cost(0, 0, 0);

    /** Measures the work, and how much of the heap is freed once its result is dropped. */
    void measure(Supplier<?> work) {
        Cost holding = costWhileHeld(work);
        total = new Cost(holding.cpuNanos, holding.allocated, holding.kept - heap());
    }

    private Cost costWhileHeld(Supplier<?> work) {
        Cost before = ofThisThread();
        Object result = work.get();
        try {
            Cost used = helpers.values().stream().reduce(ofThisThread(), Cost::plus);
            return new Cost(used.cpuNanos - before.cpuNanos, used.allocated - before.allocated, heap());
        } finally {
            Reference.reachabilityFence(result);
        }
    }

    /** Adds all that this thread has used so far. The work must have started it. */
    void includeThisThread() {
        helpers.put(Thread.currentThread(), ofThisThread());
    }

    Cost total() {
        return total;
    }

    private static Cost ofThisThread() {
        return new Cost(THREADS.getCurrentThreadCpuTime(), THREADS.getCurrentThreadAllocatedBytes(), 0);
    }

    private static long heap() {
        ManagementFactory.getMemoryMXBean().gc();
        // As the collection left it: the present use counts each thread's unused allocation buffer too.
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getType() == MemoryType.HEAP)
                .mapToLong(pool -> pool.getCollectionUsage().getUsed())
                .sum();
    }

    /** Processor time, bytes allocated, and bytes that the result keeps. */
    record Cost(long cpuNanos, long allocated, long kept) {
        Cost plus(Cost other) {
            return new Cost(cpuNanos + other.cpuNanos, allocated + other.allocated, kept + other.kept);
        }
    }
}

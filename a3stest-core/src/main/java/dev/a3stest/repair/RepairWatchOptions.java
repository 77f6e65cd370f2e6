package dev.a3stest.repair;

import java.time.Duration;
import java.util.Collection;
import java.util.Map;
import java.util.stream.Collectors;

/** How a watch waits for findings. Immutable. */
public final class RepairWatchOptions {
    private static final RepairWatchOptions DEFAULTS =
            new RepairWatchOptions(20, Duration.ofSeconds(30), Duration.ofMillis(250), Map.of());

    private final int limit;
    private final Duration timeout;
    private final Duration batchWindow;
    private final Map<String, Integer> seenSequences;

    private RepairWatchOptions(int limit, Duration timeout, Duration batchWindow, Map<String, Integer> seenSequences) {
        this.limit = limit;
        this.timeout = timeout;
        this.batchWindow = batchWindow;
        this.seenSequences = seenSequences;
    }

    /** Up to 20 findings, after waiting up to 30 s for the first. */
    public static RepairWatchOptions defaults() {
        return DEFAULTS;
    }

    /** The most findings to return: 20, and from 1 to 50. */
    public RepairWatchOptions withLimit(int limit) {
        return new RepairWatchOptions(limit, timeout, batchWindow, seenSequences);
    }

    /** How long to wait if nothing is queued: 30 s. Zero does not wait. */
    public RepairWatchOptions withTimeout(Duration timeout) {
        return new RepairWatchOptions(limit, timeout, batchWindow, seenSequences);
    }

    /** How long to wait for more, once a finding has ended the wait: 250 ms, and at most 5 s. */
    public RepairWatchOptions withBatchWindow(Duration window) {
        return new RepairWatchOptions(limit, timeout, window, seenSequences);
    }

    /** Leaves these out until they are queued anew, for a watcher that reports findings and does not claim them. */
    public RepairWatchOptions skipping(Collection<Repair> seen) {
        return new RepairWatchOptions(
                limit,
                timeout,
                batchWindow,
                seen.stream().collect(Collectors.toUnmodifiableMap(Repair::id, Repair::sequence, Math::max)));
    }

    /** The most findings that are returned. */
    public int limit() {
        return limit;
    }

    /** How long to wait if nothing is queued. */
    public Duration timeout() {
        return timeout;
    }

    /** How long to wait for more, once a finding has ended the wait. */
    public Duration batchWindow() {
        return batchWindow;
    }

    /** Whether {@link #skipping} named this finding, and it has not moved since. */
    public boolean skips(Repair repair) {
        return repair.sequence() <= seenSequences.getOrDefault(repair.id(), -1);
    }
}

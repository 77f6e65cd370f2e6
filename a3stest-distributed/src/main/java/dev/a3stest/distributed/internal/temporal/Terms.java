package dev.a3stest.distributed.internal.temporal;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.a3stest.distributed.internal.plan.Pin;
import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;

/**
 * What a run asks of its workers. It lies in the store, since history would hold a copy for every scenario.
 *
 * @param heartbeatMs how often a worker says that it is still running a scenario
 */
public record Terms(List<Pin> pins, long heartbeatMs) {
    private static final ObjectMapper JSON =
            new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);
    private static final long QUICKEST_HEARTBEAT_MS = 500;
    // Each heartbeat is a write to the run's one workflow, so all lanes together aim for 50 a second.
    private static final long HEARTBEAT_MS_PER_LANE = 20;

    public static Terms of(List<Pin> pins, Duration lease, int lanes) {
        long wanted = Math.max(QUICKEST_HEARTBEAT_MS, lanes * HEARTBEAT_MS_PER_LANE);
        return new Terms(pins, Math.min(wanted, lease.toMillis() / 3));
    }

    public static Terms read(byte[] json) {
        try {
            return JSON.readValue(json, Terms.class);
        } catch (IOException e) {
            throw Failure.of("test.distributed.plan_invalid", Owner.RUN, "The run's terms cannot be read")
                    .exception(e);
        }
    }

    public byte[] toBytes() {
        try {
            return JSON.writeValueAsBytes(this);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

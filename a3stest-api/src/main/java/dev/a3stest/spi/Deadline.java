package dev.a3stest.spi;

import dev.a3stest.failure.A3sException;
import java.time.Duration;

/** The moment at which to stop waiting. Immutable. */
public final class Deadline {
    /** How long after a deadline a call that is already in flight may still finish. */
    public static final Duration GRACE = Duration.ofSeconds(1);

    // Far enough to mean never, near enough for nanosecond arithmetic.
    private static final Duration LONGEST = Duration.ofDays(36_500);

    private final Clock clock;
    private final long endNanos;

    private Deadline(Clock clock, long endNanos) {
        this.clock = clock;
        this.endNanos = endNanos;
    }

    /** This long from now, on the machine's clock. */
    public static Deadline after(Duration time) {
        return after(time, Clock.SYSTEM);
    }

    /** This long from now, on the given clock. */
    public static Deadline after(Duration time, Clock clock) {
        return new Deadline(clock, clock.nanos() + (time.compareTo(LONGEST) < 0 ? time : LONGEST).toNanos());
    }

    /** A deadline that is a hundred years off. */
    public static Deadline never(Clock clock) {
        return after(LONGEST, clock);
    }

    /** The clock to take other readings from, so that a test's clock governs them too. */
    public Clock clock() {
        return clock;
    }

    /** The time left; never negative. */
    public Duration remaining() {
        return Duration.ofNanos(Math.max(0, endNanos - clock.nanos()));
    }

    /** Whether no time is left. A call in flight still has {@link #GRACE}. */
    public boolean isExpired() {
        return endNanos - clock.nanos() <= 0;
    }

    /** This deadline, or the given time from now if that is sooner. */
    public Deadline atMost(Duration time) {
        return time.compareTo(remaining()) < 0 ? after(time, clock) : this;
    }

    /** Sleeps for the time, or until this deadline if that is sooner. An interrupt cancels the step. */
    public void pause(Duration time) {
        try {
            if (Thread.interrupted()) {
                throw A3sException.cancelled();
            }
            clock.sleep(atMost(time).remaining());
        } catch (InterruptedException e) {
            throw A3sException.cancelled();
        }
    }
}

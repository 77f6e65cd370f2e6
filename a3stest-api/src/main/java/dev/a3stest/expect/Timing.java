package dev.a3stest.expect;

import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How long an expectation may take to become true, and how long it must then stay true. Immutable. */
public final class Timing {
    private static final Timing DEFAULT = new Timing(false, null, null);
    private static final Timing PRESENT = new Timing(true, null, null);

    private final boolean present;
    private final @Nullable Duration limit;
    private final @Nullable Stability stability;

    private Timing(boolean present, @Nullable Duration limit, @Nullable Stability stability) {
        this.present = present;
        this.limit = limit;
        this.stability = stability;
    }

    /** Retries for the session's expectation timeout, which is 5 s unless set. */
    public static Timing sessionDefault() {
        return DEFAULT;
    }

    /** Judges the present, as ACL does: if the first look fails, lets the surface settle and takes a final one. */
    public static Timing present() {
        return PRESENT;
    }

    /** Retries until it holds or the time is up. Zero is exactly one look. */
    public static Timing within(Duration limit) {
        return DEFAULT.withLimit(limit);
    }

    /** A copy that retries for this long, and keeps its stability. */
    public Timing withLimit(Duration limit) {
        Rules.require(!limit.isNegative(), "number_range", "within_ms", "A time limit cannot be negative");
        return new Timing(false, limit, stability);
    }

    /** A copy that must then stay true, with a sample interval of your choice. */
    public Timing withStability(Stability stability) {
        return new Timing(present, limit, stability);
    }

    /** A copy that must then stay true for this long, from 10 ms to 60 s. */
    public Timing stableFor(Duration window) {
        return withStability(Stability.of(window));
    }

    /** Whether it is {@link #present()}, and so does not retry. */
    public boolean judgesPresent() {
        return present;
    }

    /** The time to become true, if this timing names one. */
    public Optional<Duration> limit() {
        return Optional.ofNullable(limit);
    }

    /** How long it must stay true, if this timing asks for that. */
    public Optional<Stability> stability() {
        return Optional.ofNullable(stability);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Timing that
                && present == that.present
                && Objects.equals(limit, that.limit)
                && Objects.equals(stability, that.stability);
    }

    @Override
    public int hashCode() {
        return Objects.hash(present, limit, stability);
    }

    @Override
    public String toString() {
        String start = limit != null ? "within " + limit.toMillis() + " ms" : present ? "now" : "in time";
        return stability == null
                ? start
                : start + ", stable for " + stability.window().toMillis() + " ms";
    }
}

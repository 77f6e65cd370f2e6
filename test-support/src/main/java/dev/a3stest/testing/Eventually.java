package dev.a3stest.testing;

import dev.a3stest.spi.Deadline;
import java.time.Duration;
import java.util.function.BooleanSupplier;

/** Waits for what another thread or process brings about without telling anyone. */
public final class Eventually {
    private Eventually() {}

    /** Fails after a minute, which only a broken product takes. */
    public static void await(BooleanSupplier condition) {
        Deadline deadline = Deadline.after(Duration.ofMinutes(1));
        while (!condition.getAsBoolean()) {
            if (deadline.isExpired()) {
                throw new AssertionError("The condition did not hold within a minute");
            }
            deadline.pause(Duration.ofMillis(10));
        }
    }
}

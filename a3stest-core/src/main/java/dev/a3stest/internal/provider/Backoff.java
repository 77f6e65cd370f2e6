package dev.a3stest.internal.provider;

import dev.a3stest.failure.A3sException;
import dev.a3stest.provider.llm.ProviderBusyException;
import dev.a3stest.spi.Deadline;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;

/** Repeats a call to a provider whose failure may pass. */
public final class Backoff {
    /** A busy provider is waited for while there is time. One that is down gets only this many calls. */
    private static final int CALLS_WHILE_DOWN = 5;

    private static final long FIRST_PAUSE_MS = 500;
    private static final long LONGEST_PAUSE_MS = 20_000;

    private Backoff() {}

    /** The call's result. Its last failure is thrown as soon as the next pause would outlast the deadline. */
    public static <T> T call(Supplier<T> call, Deadline deadline) {
        int down = 0;
        for (long step = FIRST_PAUSE_MS; ; step = Math.min(2 * step, LONGEST_PAUSE_MS)) {
            try {
                return call.get();
            } catch (A3sException e) {
                // Runs that were turned away together must not come back together.
                Duration pause =
                        Duration.ofMillis(step - ThreadLocalRandom.current().nextLong(step / 4));
                if (e instanceof ProviderBusyException busy) {
                    pause = Collections.max(List.of(pause, busy.retryAfter()));
                } else if (!e.failure().isRetryable() || ++down == CALLS_WHILE_DOWN) {
                    throw e;
                }
                if (pause.compareTo(deadline.remaining()) >= 0) {
                    throw e;
                }
                deadline.pause(pause);
            }
        }
    }
}

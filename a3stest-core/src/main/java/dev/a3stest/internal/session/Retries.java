package dev.a3stest.internal.session;

import dev.a3stest.failure.A3sException;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Settings;
import dev.a3stest.spi.Deadline;
import java.time.Duration;
import java.util.function.Supplier;

/** Sends a command again when it could not be started. Nothing that may have reached the product is ever repeated. */
record Retries(int limit, Duration backoff) {
    static Retries of(SessionOptions options) {
        return new Retries(
                options.get(Settings.INFRASTRUCTURE_RETRIES).orElse(1),
                options.get(Settings.RETRY_BACKOFF).orElse(Duration.ofMillis(100)));
    }

    <T> T run(Deadline deadline, Supplier<T> command) {
        for (int retried = 0; ; retried++) {
            try {
                return command.get();
            } catch (A3sException e) {
                if (!e.failure().isRetryable()
                        || retried >= limit
                        || deadline.remaining().compareTo(backoff) <= 0) {
                    throw e;
                }
                deadline.pause(backoff);
            }
        }
    }
}

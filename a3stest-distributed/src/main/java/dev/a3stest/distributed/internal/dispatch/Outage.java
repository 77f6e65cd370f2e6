package dev.a3stest.distributed.internal.dispatch;

import dev.a3stest.failure.Failure;
import dev.a3stest.spi.Deadline;
import java.time.Duration;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** How long a server has been failing, from its first failure since it last worked. Thread-safe. */
final class Outage {
    private static final Duration LONGEST = Duration.ofMinutes(1);

    private final Consumer<String> notices;
    private @Nullable Deadline patience;

    Outage(Consumer<String> notices) {
        this.notices = notices;
    }

    /** Notes a failure, and returns whether to try again. */
    synchronized boolean bear(Failure failure) {
        if (patience == null) {
            patience = Deadline.after(LONGEST);
            notices.accept(failure.message() + ". Trying again for " + LONGEST.toSeconds() + " s");
        }
        return !patience.isExpired();
    }

    /** Notes that it works, and returns for how long it did not. */
    synchronized Duration end() {
        Duration lasted = patience == null ? Duration.ZERO : LONGEST.minus(patience.remaining());
        patience = null;
        return lasted;
    }
}

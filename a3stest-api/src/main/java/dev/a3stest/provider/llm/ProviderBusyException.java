package dev.a3stest.provider.llm;

import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** A provider is rate limited or overloaded. It is asked again, after ever longer pauses, while the run has time. */
public final class ProviderBusyException extends A3sException {
    private final Duration retryAfter;

    /** For an adapter that caught its library's own exception. */
    public ProviderBusyException(Throwable cause) {
        this(Failure.of("test.agent.llm.busy", Owner.RUN, "The provider is busy: " + cause), Duration.ZERO, cause);
    }

    /** With a failure of your own, and the least pause that the provider asked for, which may be zero. */
    public ProviderBusyException(Failure failure, Duration retryAfter, @Nullable Throwable cause) {
        super(failure.asRetryable(), cause);
        this.retryAfter = retryAfter;
    }

    /** The least pause that the provider asked for; zero if it named none. */
    public Duration retryAfter() {
        return retryAfter;
    }
}

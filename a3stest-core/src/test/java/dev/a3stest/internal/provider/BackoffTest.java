package dev.a3stest.internal.provider;

import static dev.a3stest.testing.Failures.failureOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.provider.llm.ProviderBusyException;
import dev.a3stest.spi.Deadline;
import dev.a3stest.testing.ManualClock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class BackoffTest {
    private static final Failure DOWN = Protocol.LLM.failure("http.transport_failed", "down");

    private final ManualClock clock = new ManualClock();
    private final List<Long> calls = new ArrayList<>();

    @Test
    void aBusyProviderIsAskedAgainAfterItsPauseUntilTheTimeIsUp() {
        assertThat(giveUpOn(new ProviderBusyException(DOWN, Duration.ofSeconds(25), null)))
                .containsExactly(0L, 25_000L, 50_000L, 75_000L, 100_000L, 125_000L, 150_000L, 175_000L);
    }

    @Test
    void aProviderThatIsDownGetsFiveCallsEverFurtherApart() {
        assertThat(giveUpOn(DOWN.asRetryable().exception())).hasSize(5);
        assertThat(calls.get(1)).isBetween(375L, 500L);
        assertThat(calls.get(4) - calls.get(3)).isBetween(3000L, 4000L);
    }

    @Test
    void aLastingFaultIsNotRetried() {
        assertThat(giveUpOn(DOWN.exception())).hasSize(1);
    }

    private List<Long> giveUpOn(A3sException fault) {
        Supplier<String> call = () -> {
            calls.add(clock.millis());
            throw fault;
        };
        assertThat(failureOf(() -> Backoff.call(call, Deadline.after(Duration.ofMinutes(3), clock))))
                .isSameAs(fault.failure());
        return calls;
    }
}

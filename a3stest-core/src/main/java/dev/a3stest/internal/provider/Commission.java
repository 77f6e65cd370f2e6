package dev.a3stest.internal.provider;

import dev.a3stest.failure.A3sException;
import dev.a3stest.internal.Daemons;
import dev.a3stest.json.Json;
import dev.a3stest.provider.llm.ProviderIdentity;
import dev.a3stest.spi.Deadline;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;

/** One bounded call to a provider that advises or drafts: who must answer, by when, and at what cost at most. */
public final class Commission {
    /** The highest {@code max_cost_microusd}: a thousand US dollars. */
    public static final long MAX_COST = 1_000_000_000L;

    private final Protocol protocol;
    private final ProviderIdentity identity;
    private final Duration timeout;
    private final long maxCost;
    private final long issuedAt = System.currentTimeMillis();
    private final Deadline deadline;

    /** The time starts now. */
    public Commission(Protocol protocol, ProviderIdentity identity, Duration timeout, long maxCostMicroUsd) {
        if (issuedAt <= 0) {
            throw protocol.failure("clock_invalid", "This machine's clock is before 1970")
                    .exception();
        }
        this.protocol = protocol;
        this.identity = identity;
        this.timeout = timeout;
        this.maxCost = maxCostMicroUsd;
        this.deadline = Deadline.after(timeout);
    }

    /** The three fields that every request carries. {@link Schemas#TERMS} describes them. */
    public Json.Obj terms() {
        return Json.object()
                .with("issued_at_unix_ms", issuedAt)
                .with("deadline_unix_ms", issuedAt + timeout.toMillis())
                .with("max_cost_microusd", maxCost);
    }

    public Deadline deadline() {
        return deadline;
    }

    /**
     * Runs the call on a thread of its own, so that a provider which ignores an interrupt holds nobody up. Besides the
     * provider's own codes, it fails as {@code timeout}, {@code cancelled} or {@code provider_failed}.
     */
    public <T> T await(Supplier<T> call) {
        FutureTask<T> task = new FutureTask<>(() -> Objects.requireNonNull(call.get(), "the answer is null"));
        Daemons.start("provider", task);
        try {
            return task.get(deadline.remaining().toNanos(), TimeUnit.NANOSECONDS);
        } catch (TimeoutException e) {
            throw late();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw protocol.failure("cancelled", "The call to the provider was cancelled")
                    .exception();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof A3sException known) {
                // The transport watches the same deadline. Which of the two notices first must not show.
                throw known.failure().code().endsWith(".http.deadline_exceeded") ? late() : known;
            }
            throw protocol.failure("provider_failed", "The provider threw " + e.getCause())
                    .exception(e.getCause());
        } finally {
            task.cancel(true);
        }
    }

    /** Fails as {@code response_mismatch} unless a field came back as it was sent. */
    public void requireEcho(String field, Object sent, Object echoed) {
        if (!Json.of(sent).equals(Json.of(echoed))) {
            throw protocol.failure(
                            "response_mismatch",
                            "The reply is not for this request: its " + field + " is "
                                    + ReplyPart.brief(Json.of(echoed)) + ", not " + ReplyPart.brief(Json.of(sent)))
                    .exception();
        }
    }

    public void requireIdentity(Object answered) {
        requireEcho("identity", identity, answered);
    }

    public void requireAffordable(long costMicroUsd) {
        if (costMicroUsd > maxCost) {
            throw protocol.failure(
                            "cost_budget_exceeded",
                            "The call cost " + costMicroUsd + " micro-USD, and max_cost_microusd is " + maxCost)
                    .exception();
        }
    }

    private A3sException late() {
        return protocol.failure("timeout", "The provider did not answer within " + timeout.toMillis() + " ms")
                .asRetryable()
                .exception();
    }
}

package dev.a3stest.pilot;

import dev.a3stest.failure.Failure;
import dev.a3stest.provider.llm.Prices;
import java.time.Duration;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What a run may consume. Tokens and cost are checked after each answer, so the last call may overshoot. Immutable. */
public final class Budget {
    // Assigned only on a fresh copy, before it is handed out.
    int turns = 12;
    long tokens = 64_000;
    long costMicroUsd = 1_000_000;
    int contextBytes = 512 << 10;
    Duration timeout = Duration.ofMinutes(2);

    @Nullable
    Prices prices;

    private Budget() {}

    /** 12 turns, 64,000 tokens, one US dollar, 512 KiB of context and two minutes. */
    public static Budget defaults() {
        return new Budget();
    }

    /** Up to 256. A failed action and a malformed decision each take one. */
    public Budget withMaxTurns(long turns) {
        return copy(it -> it.turns = (int) within("max_turns", turns, 1, 256));
    }

    /** Input and output of all turns together. */
    public Budget withMaxTotalTokens(long tokens) {
        return copy(it -> it.tokens = within("max_total_tokens", tokens, 1, 100_000_000));
    }

    /** It can bind only if there are {@linkplain #withPrices prices} or the provider reports a cost. */
    public Budget withMaxCostMicroUsd(long cost) {
        return copy(it -> it.costMicroUsd = within("max_cost_microusd", cost, 0, 1_000_000_000));
    }

    /** The size of one turn's context as JSON. Observations and the history are shortened to fit. */
    public Budget withMaxContextBytes(long bytes) {
        return copy(it -> it.contextBytes = (int) within("max_context_bytes", bytes, 1, 64 << 20));
    }

    /** From opening the surface to the end of verification; up to 24 hours. */
    public Budget withTimeout(Duration timeout) {
        return copy(it -> it.timeout = Duration.ofMillis(within("timeout_ms", timeout.toMillis(), 1, 86_400_000)));
    }

    /** Computes each call's cost from its tokens. A provider that reports a higher cost is believed. */
    public Budget withPrices(Prices prices) {
        return copy(it -> it.prices = prices);
    }

    /** The size of one turn's context as JSON: 512 KiB unless set. */
    public int maxContextBytes() {
        return contextBytes;
    }

    private static long within(String name, long value, long least, long most) {
        if (value < least || value > most) {
            throw Failure.spec("number_range", name + " is " + least + " to " + most + ", not " + value)
                    .exception();
        }
        return value;
    }

    private Budget copy(Consumer<Budget> change) {
        Budget copy = new Budget();
        copy.turns = turns;
        copy.tokens = tokens;
        copy.costMicroUsd = costMicroUsd;
        copy.contextBytes = contextBytes;
        copy.timeout = timeout;
        copy.prices = prices;
        change.accept(copy);
        return copy;
    }
}

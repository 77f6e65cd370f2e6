package dev.a3stest.pilot;

import dev.a3stest.internal.provider.Consultation;
import dev.a3stest.json.Json;
import dev.a3stest.provider.llm.LlmRequest;
import dev.a3stest.provider.llm.LlmResponse;
import dev.a3stest.provider.llm.Usage;
import dev.a3stest.spi.Deadline;

/** Counts tokens and cost against a budget. Whatever a provider reports, no call is free of tokens. */
final class Meter {

    private final Budget budget;
    private Usage total = Usage.NONE;

    Meter(Budget budget) {
        this.budget = budget;
    }

    /** Adds a call to the totals, and returns what it counted for. */
    Usage charge(LlmRequest request, LlmResponse response) {
        Usage call = Consultation.charge(request, response, budget.prices);
        total = new Usage(
                total.inputTokens() + call.inputTokens(),
                total.outputTokens() + call.outputTokens(),
                total.costMicroUsd() + call.costMicroUsd());
        return call;
    }

    void requireWithinBudget() {
        if (total.totalTokens() > budget.tokens) {
            throw new Stop(
                    MissionStatus.BUDGET_EXCEEDED,
                    "budget.tokens_exceeded",
                    "The run used " + total.totalTokens() + " tokens, and max_total_tokens is " + budget.tokens);
        } else if (total.costMicroUsd() > budget.costMicroUsd) {
            throw new Stop(
                    MissionStatus.BUDGET_EXCEEDED,
                    "budget.cost_exceeded",
                    "The run cost " + total.costMicroUsd() + " micro-USD, and max_cost_microusd is "
                            + budget.costMicroUsd);
        }
    }

    /** What is left at the start of a turn, that turn included. */
    Json remaining(int turn, Deadline deadline) {
        return Json.object()
                .with("turns", budget.turns - turn + 1)
                .with("tokens", budget.tokens - total.totalTokens())
                .with("cost_microusd", budget.costMicroUsd - total.costMicroUsd())
                .with("time_ms", deadline.remaining().toMillis());
    }

    Usage total() {
        return total;
    }

    /** What the cost rests on, so that a cost of 0 is not taken for a fact. */
    String costBasis() {
        return budget.prices != null ? "prices" : total.costMicroUsd() > 0 ? "provider" : "none";
    }
}

package dev.a3stest.pilot;

import dev.a3stest.failure.A3sException;
import dev.a3stest.internal.Daemons;
import dev.a3stest.internal.provider.Protocol;
import dev.a3stest.provider.llm.LlmProvider;
import dev.a3stest.provider.llm.LlmRequest;
import dev.a3stest.provider.llm.LlmResponse;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/** Asks a provider on a thread of its own, so that one which ignores an interrupt cannot hold up the run. */
final class ModelCall {
    private ModelCall() {}

    static LlmResponse make(LlmProvider provider, LlmRequest request) {
        FutureTask<LlmResponse> call =
                new FutureTask<>(() -> Objects.requireNonNull(provider.complete(request), "complete() returned null"));
        Daemons.start("model", call);
        try {
            return call.get();
        } catch (InterruptedException e) {
            call.cancel(true);
            throw A3sException.cancelled();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof A3sException known
                    ? known
                    : Protocol.LLM
                            .failure("provider_failed", "The provider threw " + e.getCause())
                            .exception(e.getCause());
        }
    }
}

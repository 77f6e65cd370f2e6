package dev.a3stest.provider.llm;

import java.util.function.Function;

/** A model that proposes the next step of a run. It only proposes: the verdict comes from the run's verification. */
public interface LlmProvider {
    /** A provider that answers by this function. */
    static LlmProvider of(ProviderIdentity identity, Function<LlmRequest, LlmResponse> completion) {
        return new LlmProvider() {
            @Override
            public ProviderIdentity identity() {
                return identity;
            }

            @Override
            public LlmResponse complete(LlmRequest request) {
                return completion.apply(request);
            }
        };
    }

    /** Who answers, for the report. */
    ProviderIdentity identity();

    /**
     * Asks the model once. Each request is complete in itself, so keep no conversation. The call has a thread of its
     * own, which is interrupted when the run times out or is cancelled.
     *
     * @throws ProviderBusyException to be asked again after a pause; most other exceptions end the run
     */
    LlmResponse complete(LlmRequest request);
}

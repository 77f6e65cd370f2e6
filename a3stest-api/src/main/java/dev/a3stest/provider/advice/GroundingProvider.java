package dev.a3stest.provider.advice;

import dev.a3stest.provider.llm.ProviderIdentity;
import java.util.function.Function;

/** Finds in a screenshot what a phrase describes. It only advises: nothing is clicked. */
public interface GroundingProvider {
    /** A provider that answers by this function. */
    static GroundingProvider of(ProviderIdentity identity, Function<GroundingRequest, AdviceResponse> answer) {
        return new GroundingProvider() {
            @Override
            public ProviderIdentity identity() {
                return identity;
            }

            @Override
            public AdviceResponse ground(GroundingRequest request) {
                return answer.apply(request);
            }
        };
    }

    /** Who answers. An answer that names anyone else is refused. */
    ProviderIdentity identity();

    /** Answers by {@link GroundingRequest#answer}, on a thread of its own that is interrupted when the time is up. */
    AdviceResponse ground(GroundingRequest request);
}

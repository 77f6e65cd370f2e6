package dev.a3stest.provider.advice;

import dev.a3stest.provider.llm.ProviderIdentity;
import java.util.function.Function;

/** Reviews the design of a page. It only advises: no finding passes or fails a test. */
public interface AuditProvider {
    /** A provider that answers by this function. */
    static AuditProvider of(ProviderIdentity identity, Function<AuditRequest, AdviceResponse> answer) {
        return new AuditProvider() {
            @Override
            public ProviderIdentity identity() {
                return identity;
            }

            @Override
            public AdviceResponse audit(AuditRequest request) {
                return answer.apply(request);
            }
        };
    }

    /** Who answers. An answer that names anyone else is refused. */
    ProviderIdentity identity();

    /** Answers by {@link AuditRequest#answer}, on a thread of its own that is interrupted when the time is up. */
    AdviceResponse audit(AuditRequest request);
}

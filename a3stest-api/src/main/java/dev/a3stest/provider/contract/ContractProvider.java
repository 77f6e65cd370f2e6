package dev.a3stest.provider.contract;

import dev.a3stest.provider.llm.ProviderIdentity;
import java.util.function.Function;

/** Reads requirements and designs, and proposes elements. It only proposes: a reviewer decides what a contract says. */
public interface ContractProvider {
    /** A provider that answers by this function. */
    static ContractProvider of(ProviderIdentity identity, Function<ContractRequest, ContractResponse> generation) {
        return new ContractProvider() {
            @Override
            public ProviderIdentity identity() {
                return identity;
            }

            @Override
            public ContractResponse generate(ContractRequest request) {
                return generation.apply(request);
            }
        };
    }

    /** Who answers, for the draft and the audit. */
    ProviderIdentity identity();

    /** Answers once. The call has a thread of its own, which is interrupted at the request's deadline. */
    ContractResponse generate(ContractRequest request);
}

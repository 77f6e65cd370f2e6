package dev.a3stest.provider.contract;

import java.util.List;

/** Whom a page is for, and what for. It never affects a verdict. */
public record ContractContext(Mode mode, List<String> audience, String primaryOutcome) {
    public ContractContext {
        audience = List.copyOf(audience);
    }

    /** What kind of page it is. */
    public enum Mode {
        PERSUADE,
        OPERATE,
        READ,
        EXPERIENCE
    }
}

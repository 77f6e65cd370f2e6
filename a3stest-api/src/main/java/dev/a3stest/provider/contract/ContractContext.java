package dev.a3stest.provider.contract;

import java.util.List;

/** Whom a page is for, and what for. It never affects a verdict. */
public record ContractContext(Mode mode, List<String> audience, String primaryOutcome) {
    /** Copies the audience, which a generator requires not to be empty. */
    public ContractContext {
        audience = List.copyOf(audience);
    }

    /** What kind of page it is. New constants will come. */
    public enum Mode {
        /** It is to win a decision, as a landing page is. */
        PERSUADE,
        /** It is to get a task done, as a form or a dashboard is. */
        OPERATE,
        /** It is to be understood, as an article or a manual is. */
        READ,
        /** It is there for its own sake, as a gallery or a game is. */
        EXPERIENCE
    }
}

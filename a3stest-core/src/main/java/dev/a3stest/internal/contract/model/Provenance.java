package dev.a3stest.internal.contract.model;

import dev.a3stest.internal.Digests;

/**
 * A file that a contract rests on.
 *
 * @param uri its path from the contract's folder
 * @param digest as {@link Digests#of} gives it
 * @param confidence 0 to 100
 */
public record Provenance(String id, Kind kind, String uri, String digest, Status status, int confidence) {
    static final int FULL_CONFIDENCE = 100;

    boolean isAuthoritative() {
        return status == Status.REVIEWED && confidence == FULL_CONFIDENCE;
    }

    /** What kind of document it is. */
    public enum Kind {
        PRD,
        DESIGN,
        MANUAL,
        OFFICIAL_DOCS
    }

    /** Whether what the contract takes from it has been reviewed. */
    public enum Status {
        DRAFT,
        REVIEWED
    }
}

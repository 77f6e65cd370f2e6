package dev.a3stest.distributed.internal.store;

import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import java.util.Locale;

/** What can go wrong with a store. Each is a code under {@code test.distributed}. */
public enum StoreFault {
    /** The URL or the environment does not describe a store. */
    STORE_INVALID,
    /** The store is there, and will refuse again: credentials, permissions, or no such bucket. */
    STORE_REFUSED,
    /** Trying again may help. */
    STORE_UNAVAILABLE,
    BLOB_MISSING,
    BLOB_CORRUPT,
    /** A local file could not be read, or changed while it was. */
    FILE_UNREADABLE;

    public String code() {
        return "test.distributed." + name().toLowerCase(Locale.ROOT);
    }

    public boolean is(A3sException e) {
        return e.failure().code().equals(code());
    }

    A3sException exception(String message) {
        Failure failure = Failure.of(code(), this == STORE_INVALID ? Owner.SPEC : Owner.RUN, message);
        return (this == STORE_UNAVAILABLE ? failure.asRetryable() : failure).exception();
    }
}

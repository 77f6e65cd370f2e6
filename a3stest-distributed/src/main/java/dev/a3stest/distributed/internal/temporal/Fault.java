package dev.a3stest.distributed.internal.temporal;

import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import dev.a3stest.internal.Shorten;

/** A failure, cut short enough for a workflow's history. */
public record Fault(String code, Owner owner, String message) {
    private static final int MAX_MESSAGE_LENGTH = 1000;

    public static Fault of(Failure failure) {
        return new Fault(failure.code(), failure.owner(), shorten(failure.message()));
    }

    public static String shorten(String message) {
        return Shorten.after(MAX_MESSAGE_LENGTH, message, "…");
    }

    public Failure toFailure() {
        return Failure.of(code, owner, message);
    }
}

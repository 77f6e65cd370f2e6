package dev.a3stest.pilot;

import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;

/** Ends a run short of success. */
final class Stop extends RuntimeException {
    final MissionStatus status;
    final transient Failure failure;

    Stop(MissionStatus status, Failure failure) {
        super(failure.toString(), null, false, false);
        this.status = status;
        this.failure = failure;
    }

    Stop(MissionStatus status, String suffix, String message) {
        this(status, failure(suffix, message));
    }

    /** A failure with the code {@code test.agent.<suffix>}. What a model does says nothing about the product. */
    static Failure failure(String suffix, String message) {
        return Failure.of("test.agent." + suffix, Owner.RUN, message);
    }

    /** A fault of the surface or the provider, under its own code. */
    static Stop failed(Failure failure) {
        return new Stop(MissionStatus.FAILED, failure);
    }
}

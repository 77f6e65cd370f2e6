package dev.a3stest.failure;

import org.jspecify.annotations.Nullable;

/**
 * Carries a {@link Failure}. A session throws it when the test, the driver or the run is at fault, and a
 * {@link ProductFailure} when the product is. Drivers throw it for every owner.
 */
public class A3sException extends RuntimeException {
    // Test runners serialise exceptions; the message has all that they show.
    private final transient Failure failure;

    /** For a subclass. Anyone else calls {@link Failure#exception()}. */
    protected A3sException(Failure failure, @Nullable Throwable cause) {
        super(failure.toString(), cause);
        this.failure = failure;
    }

    /** What to throw on an interrupt, which is how a step is cancelled. Sets the thread's interrupt flag again. */
    public static A3sException cancelled() {
        Thread.currentThread().interrupt();
        return Failure.run("cancelled", "The step was cancelled").exception();
    }

    /** Its code, owner and evidence. It does not survive Java serialisation. */
    public Failure failure() {
        return failure;
    }
}

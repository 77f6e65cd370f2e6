package dev.a3stest.failure;

import org.opentest4j.AssertionFailedError;

/** The product did not do what the test expects. Test runners show it as a failure, with expected and actual. */
public final class ProductFailure extends AssertionFailedError {
    private final transient Failure failure;

    /** Wraps a failure for a test runner. One that compares nothing shows its code as the actual value. */
    public ProductFailure(Failure failure) {
        super(
                failure.toString(),
                failure.expected().orElse("success"),
                failure.actual().orElse(failure.code()));
        this.failure = failure;
    }

    /** Its code, data and evidence. It does not survive Java serialisation. */
    public Failure failure() {
        return failure;
    }
}

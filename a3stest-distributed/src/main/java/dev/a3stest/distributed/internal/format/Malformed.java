package dev.a3stest.distributed.internal.format;

/** Stored JSON is not what its format says. The message is the end of a sentence. */
public final class Malformed extends RuntimeException {
    public Malformed(String problem) {
        super(problem, null, false, false);
    }
}

package dev.a3stest.distributed.internal.format;

/** Stored JSON is not what its format says. The message is the end of a sentence. */
public final class Malformed extends IllegalArgumentException {
    public Malformed(String problem) {
        super(problem);
    }
}

package dev.a3stest.spi;

import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** The distinct answers to one probe over time. Waiting, retrying and stability are all built on it. */
public interface FactStream extends AutoCloseable {
    /**
     * Returns what was seen since the last call, after waiting up to {@code patience} for news. The batch always ends
     * with a look taken during this call, so a call with no patience flushes the stream. The first batch holds the
     * first answer.
     *
     * @param deadline when to give up on a surface that does not answer
     */
    Batch next(Duration patience, Deadline deadline);

    /**
     * What was seen and not returned, once {@link #next} has thrown. A surface that is lost takes no evidence with it.
     */
    default Batch remainder() {
        return new Batch(List.of(), 0, Duration.ZERO);
    }

    /**
     * What the looks are taken at. Any stream but one of samples goes on looking between calls of {@link #next}. One
     * that has had to let a frame go by says samples from then on.
     */
    default Basis basis() {
        return Basis.SAMPLES;
    }

    /**
     * Why the last batch's answer is final, such as {@code the program exited with code 1}, so that nobody waits for
     * another in vain. Empty while the surface can still change.
     */
    default Optional<String> ending() {
        return Optional.empty();
    }

    @Override
    default void close() {}

    /**
     * News and a heartbeat, which tells a steady surface from one that nobody saw.
     *
     * @param changes each answer that differed from the one before it, oldest first
     * @param looks how many looks were taken
     * @param longestGap the longest time between two of them, counting from the last look of the batch before
     */
    record Batch(List<Change> changes, int looks, Duration longestGap) {
        /** Copies the changes. */
        public Batch {
            changes = List.copyOf(changes);
        }
    }

    /** A new answer, and when it was first seen, as a reading of {@link Clock#nanos()}. */
    record Change(Facts facts, long nanos) {}

    /** How completely a stream sees. New constants will come. */
    enum Basis {
        /** Looks at intervals; what comes and goes between two is missed. */
        SAMPLES,
        /** A look at every frame that is rendered, or every repaint that is completed. */
        FRAMES
    }
}

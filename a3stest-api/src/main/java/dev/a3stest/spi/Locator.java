package dev.a3stest.spi;

import dev.a3stest.target.Target;
import java.util.List;

/**
 * A way to find an element again in another session.
 *
 * @param frames the frames to enter in turn, starting in the current document
 * @param target what matches the element there, and nothing else; it holds no ref
 */
public record Locator(List<Target> frames, Target target) {
    /** Copies the frames. */
    public Locator {
        frames = List.copyOf(frames);
    }
}

package dev.a3stest.expect;

import static dev.a3stest.expect.Rules.require;

import dev.a3stest.failure.Failure;
import java.time.Duration;

/**
 * How long an expectation must stay true once it holds.
 *
 * @param window 10 ms to 60 s
 * @param sampleInterval 1 ms up to the window, for at most 1,001 samples
 */
public record Stability(Duration window, Duration sampleInterval) {
    private static final Duration DEFAULT_INTERVAL = Duration.ofMillis(50);
    private static final int MAX_SAMPLES = 1001;

    /** Refuses a window or an interval outside its range. */
    public Stability {
        long windowMs = window.toMillis();
        long intervalMs = sampleInterval.toMillis();
        require(
                windowMs >= 10 && windowMs <= 60_000,
                "stability_range",
                "stable_for_ms",
                "A stability window is 10 to 60000 ms, not " + windowMs);
        require(intervalMs >= 1, "number_range", "sample_interval_ms", "A sample interval is at least 1 ms");
        require(
                intervalMs <= windowMs,
                "stability_interval",
                "sample_interval_ms",
                "The sample interval (" + intervalMs + " ms) is longer than the window (" + windowMs + " ms)");
        long samples = (windowMs + intervalMs - 1) / intervalMs + 1;
        if (samples > MAX_SAMPLES) {
            String message = "That is " + samples + " samples, over the limit of " + MAX_SAMPLES
                    + ": lengthen the sample interval";
            throw Failure.spec("stability_sample_limit", message).exception();
        }
    }

    /** A surface that cannot show every frame is sampled every 50 ms. */
    public static Stability of(Duration window) {
        return new Stability(window, window.compareTo(DEFAULT_INTERVAL) < 0 ? window : DEFAULT_INTERVAL);
    }
}

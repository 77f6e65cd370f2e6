package dev.a3stest.expect;

import dev.a3stest.target.Target;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How a picture is compared with its baseline. Immutable. */
public final class BaselineOptions {
    private static final BaselineOptions DEFAULTS = new BaselineOptions(List.of(), 0);

    private final List<Target> masks;
    private final double maxDiffPercent;

    private BaselineOptions(List<Target> masks, double maxDiffPercent) {
        this.masks = masks;
        this.maxDiffPercent = maxDiffPercent;
    }

    /** Nothing is masked, and no pixel may differ. */
    public static BaselineOptions defaults() {
        return DEFAULTS;
    }

    /** Leaves out the box of every visible match of these targets. They replace any earlier masks. */
    public BaselineOptions withMasks(Target... masks) {
        return withMasks(List.of(masks));
    }

    /** The same as {@link #withMasks(Target...)}, for a list. */
    public BaselineOptions withMasks(List<Target> masks) {
        for (int i = 0; i < masks.size(); i++) {
            Rules.requireStable(masks.get(i), "baseline", "mask[" + i + "]");
        }
        return new BaselineOptions(List.copyOf(masks), maxDiffPercent);
    }

    /** The share of the unmasked pixels that may differ, from 0 to less than 100. */
    public BaselineOptions withMaxDiffPercent(double percent) {
        Rules.require(
                percent >= 0 && percent < 100,
                "number_range",
                "max_diff_percent",
                "max_diff_percent is at least 0 and less than 100, at which any picture would match");
        return new BaselineOptions(masks, Math.abs(percent));
    }

    /** The targets whose boxes are left out of the comparison. */
    public List<Target> masks() {
        return masks;
    }

    /** The share of the unmasked pixels that may differ; 0 unless set. */
    public double maxDiffPercent() {
        return maxDiffPercent;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof BaselineOptions that
                && masks.equals(that.masks)
                && maxDiffPercent == that.maxDiffPercent;
    }

    @Override
    public int hashCode() {
        return Objects.hash(masks, maxDiffPercent);
    }

    @Override
    public String toString() {
        return "masks " + masks + ", at most " + maxDiffPercent + "% different";
    }
}

package dev.a3stest.benchmarks.comparison;

import java.util.Locale;

/** A ratio that the comparison measures, with what it must reach and what it aims for. */
enum Goal {
    WARM_VS_PLAYWRIGHT(1.5, 2),
    WARM_VS_SELENIUM(4, 5),
    SUITE_VS_PLAYWRIGHT(1.5, 2.5),
    LARGE_VS_PLAYWRIGHT(2, 5),
    OBSERVE_VS_PLAYWRIGHT(10, 30),
    COLD_VS_PLAYWRIGHT(1.3, 2),
    /** The one ratio that is our time over the other's, so that less is better. */
    CLI_VS_BARE_JVM(3, 2);

    private final double must;
    private final double aim;

    Goal(double must, double aim) {
        this.must = must;
        this.aim = aim;
    }

    String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    double ratio(Race.Times ours, Race.Times theirs) {
        return isCeiling() ? ours.median() / theirs.median() : theirs.median() / ours.median();
    }

    String judge(double ratio) {
        String verdict = reaches(ratio, aim) ? "meets the aim" : reaches(ratio, must) ? "meets the goal" : "MISSED";
        return String.format(Locale.ROOT, "%s (%s %s, aim %s)", verdict, isCeiling() ? "at most" : "goal", must, aim);
    }

    private boolean reaches(double ratio, double bound) {
        return isCeiling() ? ratio <= bound : ratio >= bound;
    }

    private boolean isCeiling() {
        return aim < must;
    }
}

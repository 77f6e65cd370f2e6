package dev.a3stest.internal.report;

import dev.a3stest.result.ScenarioResult;
import dev.a3stest.result.Status;
import java.util.Locale;

/** A status as a reader sees it, in the order of the page. Each has a sign, so that colour is never the only cue. */
enum Outcome {
    FAILED("Failed", "✕"),
    TIMED_OUT("Timed out", "…"),
    FLAKY("Flaky", "↻"),
    CANCELLED("Cancelled", "■"),
    SKIPPED("Skipped", "–"),
    PASSED("Passed", "✓");

    private final String label;
    private final String sign;

    Outcome(String label, String sign) {
        this.label = label;
        this.sign = sign;
    }

    static Outcome of(ScenarioResult scenario) {
        return scenario.isFlaky() ? FLAKY : of(scenario.status());
    }

    static Outcome of(Status status) {
        return switch (status) {
            case PASSED -> PASSED;
            case SKIPPED -> SKIPPED;
            case FAILED -> FAILED;
            case TIMED_OUT -> TIMED_OUT;
            case CANCELLED -> CANCELLED;
        };
    }

    String label() {
        return label;
    }

    /** The label inside a sentence. */
    String words() {
        return label.toLowerCase(Locale.ROOT);
    }

    /** Its CSS class, and the id of its section. */
    String key() {
        return words().replace(' ', '-');
    }

    void sign(Markup html) {
        html.leaf("span.sign." + key(), sign, "role", "img", "aria-label", label);
    }
}

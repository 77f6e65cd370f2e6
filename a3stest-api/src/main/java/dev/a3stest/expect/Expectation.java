package dev.a3stest.expect;

import static dev.a3stest.expect.Rules.require;
import static dev.a3stest.expect.Rules.requireStable;

import dev.a3stest.geometry.LayoutRelation;
import dev.a3stest.internal.Kinds;
import dev.a3stest.target.Target;
import dev.a3stest.text.TextMatch;
import dev.a3stest.text.Value;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A claim about the surface, as a value. Build one with {@link Expectations}. New cases will come. */
public sealed interface Expectation {
    /** The ACL attribute that states it. A mismatch has the code {@code test.assert.<kind>}. */
    default String kind() {
        return Kinds.of(getClass());
    }

    /** The text shows anywhere on the page or screen. ACL writes it {@code text}. */
    record TextVisible(Value text) implements Expectation {}

    /** The expression is found in the text of the page or screen. */
    record Regex(Value pattern) implements Expectation {}

    /** The program has exited with this code. */
    record ExitCode(int code) implements Expectation {}

    /** The current URL. An exact one may be relative to the base URL. */
    record Url(TextMatch url) implements Expectation {
        @Override
        public String kind() {
            return url instanceof TextMatch.Contains ? "url_contains" : "url";
        }
    }

    /** The page's title. */
    record Title(TextMatch title) implements Expectation {}

    /** No script has thrown an uncaught error since the errors were last cleared. */
    record NoPageErrors() implements Expectation {}

    /** At least one match is visible. */
    record Visible(Target target) implements Expectation {}

    /** No match is visible. */
    record Hidden(Target target) implements Expectation {
        /** Refuses a target that is not {@linkplain Target#isStable() stable}. */
        public Hidden {
            requireStable(target, "hidden", "hidden");
        }
    }

    /** The one match is in the state, or out of it. */
    record InState(Target target, State state, boolean expected) implements Expectation {
        /**
         * Refuses a target that is not {@linkplain Target#isStable() stable}, except for enabled, checked and selected.
         */
        public InState {
            switch (state) {
                case ENABLED, CHECKED, SELECTED -> {}
                case FOCUSED, FOCUS_WITHIN -> requireStable(target, "focus", state.word(expected));
                default -> requireStable(target, "semantic_state", state.word(expected));
            }
        }

        @Override
        public String kind() {
            return state.word(expected);
        }
    }

    /** The one match's live value. */
    record LiveValue(Target target, Value value) implements Expectation {
        @Override
        public String kind() {
            return "value";
        }
    }

    /** The values of exactly the selected options, in any order. */
    record SelectedValues(Target target, List<Value> values) implements Expectation {
        /** Sorts the values, and refuses one that is listed twice. */
        public SelectedValues {
            Set<Value> seen = new HashSet<>();
            for (Value value : values) {
                String attribute = "selected_values[" + seen.size() + "]";
                require(seen.add(value), "selected_value_duplicate", attribute, value + " is listed twice");
            }
            values = values.stream()
                    .sorted(Comparator.comparing(it -> it instanceof Value.Literal ? it.text() : it.toString()))
                    .toList();
        }
    }

    /** The one match's text, with whitespace normalised on both sides. */
    record RenderedText(Target target, TextMatch text) implements Expectation {
        @Override
        public String kind() {
            return text instanceof TextMatch.Contains ? "text_contains" : "rendered_text";
        }
    }

    /** The texts of all visible matches, in document order. */
    record RenderedTexts(Target target, List<Value> texts) implements Expectation {
        /** The most texts that can be expected or read. */
        public static final int LIMIT = 256;

        /** Refuses more than {@link #LIMIT} texts, and a target that is not {@linkplain Target#isStable() stable}. */
        public RenderedTexts {
            requireStable(target, "rendered_texts", "target");
            require(
                    texts.size() <= LIMIT,
                    "rendered_texts_limit",
                    "rendered_texts",
                    "At most " + LIMIT + " texts can be compared, not " + texts.size());
            texts = List.copyOf(texts);
        }
    }

    /** How many matches are visible. */
    record VisibleCount(Target target, Comparison comparison, long count) implements Expectation {
        /** Refuses a negative count, at least 0, and a target that is not {@linkplain Target#isStable() stable}. */
        public VisibleCount {
            requireStable(target, "visible_count", "target");
            require(count >= 0, "number_range", kindOf(comparison), "A count cannot be " + count);
            require(
                    comparison != Comparison.AT_LEAST || count > 0,
                    "number_range",
                    kindOf(comparison),
                    "At least 0 matches is always true, so it would check nothing");
        }

        @Override
        public String kind() {
            return kindOf(comparison);
        }

        private static String kindOf(Comparison comparison) {
            return comparison == Comparison.EQUAL ? "visible_count" : "visible_count_" + Kinds.of(comparison);
        }
    }

    /** The one match has the attribute, with any value if {@code value} is null. */
    record Attribute(Target target, String name, @Nullable TextMatch value) implements Expectation {}

    /** Some of the one match lies in the viewport. */
    record InViewport(Target target) implements Expectation {
        /** Refuses a target that is not {@linkplain Target#isStable() stable}. */
        public InViewport {
            requireStable(target, "in_viewport", "in_viewport");
        }
    }

    /** At least, or at most, this percentage of the one match's area lies in the viewport. */
    record ViewportCoverage(Target target, Comparison comparison, int percent) implements Expectation {
        /** Refuses {@code EQUAL}, a percentage that is outside 0 to 100 or always holds, and an unstable target. */
        public ViewportCoverage {
            String attribute = "viewport_coverage_" + Kinds.of(comparison);
            requireStable(target, "viewport_coverage", "target");
            require(comparison != Comparison.EQUAL, "type", attribute, "Coverage is compared at least or at most");
            require(percent >= 0, "number_range", attribute, "A percentage cannot be " + percent);
            require(percent <= 100, "viewport_coverage_percent_limit", attribute, "A percentage cannot exceed 100");
            require(
                    percent != (comparison == Comparison.AT_LEAST ? 0 : 100),
                    "viewport_coverage_threshold_trivial",
                    attribute,
                    attribute + " = " + percent + " is always true, so it would check nothing");
        }

        @Override
        public String kind() {
            return "viewport_coverage_" + Kinds.of(comparison);
        }
    }

    /** A pointer would reach the one match at one or more points of a 3 by 3 grid. Nothing is scrolled. */
    record PointerReachable(Target target) implements Expectation {
        /** Refuses a target that is not {@linkplain Target#isStable() stable}. */
        public PointerReachable {
            requireStable(target, "pointer_reachable", "pointer_reachable");
        }
    }

    /** The boxes of two targets, read in one look, stand in the relation. */
    record Layout(Target target, LayoutRelation relation, Target relativeTo, int tolerancePx) implements Expectation {
        /** The largest tolerance. */
        public static final int MAX_TOLERANCE_PX = 1024;

        /** Refuses a tolerance outside 0 to {@link #MAX_TOLERANCE_PX}, and a target that is not stable. */
        public Layout {
            requireStable(target, "layout", "target");
            requireStable(relativeTo, "layout", "relative_to");
            require(tolerancePx >= 0, "number_range", "tolerance_px", "A tolerance cannot be " + tolerancePx);
            require(
                    tolerancePx <= MAX_TOLERANCE_PX,
                    "layout_tolerance_limit",
                    "tolerance_px",
                    "A tolerance cannot exceed " + MAX_TOLERANCE_PX + " px");
        }
    }

    /**
     * A settled picture of the target, or else of the viewport or window, matches a PNG file in the baselines folder.
     */
    record Baseline(Value file, @Nullable Target target, BaselineOptions options) implements Expectation {
        /** Refuses a target that is not {@linkplain Target#isStable() stable}. */
        public Baseline {
            if (target != null) {
                requireStable(target, "baseline", "target");
            }
        }
    }
}

package dev.a3stest;

import dev.a3stest.expect.BaselineOptions;
import dev.a3stest.expect.Comparison;
import dev.a3stest.expect.Expectation;
import dev.a3stest.expect.Expectations;
import dev.a3stest.expect.Stability;
import dev.a3stest.expect.State;
import dev.a3stest.expect.Timing;
import dev.a3stest.geometry.LayoutRelation;
import dev.a3stest.target.Target;
import dev.a3stest.text.TextMatch;
import dev.a3stest.text.Value;
import java.time.Duration;
import java.util.regex.Pattern;

/** A check of one target. Each {@code to...} method checks at once, retrying until it holds or the time is up. */
public final class TargetCheck {
    private final Session session;
    private final Target target;
    private final Timing timing;

    TargetCheck(Session session, Target target, Timing timing) {
        this.session = session;
        this.target = target;
        this.timing = timing;
    }

    /** The time to become true. Zero is exactly one look. */
    public TargetCheck within(Duration limit) {
        return new TargetCheck(session, target, timing.withLimit(limit));
    }

    /** The time it must then stay true. */
    public TargetCheck stableFor(Duration window) {
        return new TargetCheck(session, target, timing.stableFor(window));
    }

    public TargetCheck stableFor(Duration window, Duration sampleInterval) {
        return new TargetCheck(session, target, timing.withStability(new Stability(window, sampleInterval)));
    }

    /** At least one match is visible. */
    public void toBeVisible() {
        check(Expectations.visible(target));
    }

    /** No match is visible. */
    public void toBeHidden() {
        check(Expectations.hidden(target));
    }

    /** The whole text, with whitespace normalised on both sides. */
    public void toHaveText(String text) {
        check(Expectations.renderedText(target, text));
    }

    /** The pattern is found in the text. */
    public void toHaveText(Pattern pattern) {
        check(Expectations.renderedText(target, TextMatch.matching(pattern)));
    }

    public void toContainText(String text) {
        check(Expectations.renderedText(target, TextMatch.containing(text)));
    }

    /** The texts of all visible matches, in order. */
    public void toHaveTexts(String... texts) {
        check(Expectations.renderedTexts(target, texts));
    }

    public void toHaveCount(int count) {
        check(Expectations.count(target, count));
    }

    public void toHaveCountAtLeast(int count) {
        check(Expectations.count(target, Comparison.AT_LEAST, count));
    }

    public void toHaveCountAtMost(int count) {
        check(Expectations.count(target, Comparison.AT_MOST, count));
    }

    public void toHaveValue(String value) {
        toHaveValue(Value.of(value));
    }

    public void toHaveValue(Value value) {
        check(new Expectation.LiveValue(target, value));
    }

    /** The values of exactly the selected options, in any order. */
    public void toHaveSelectedValues(String... values) {
        check(Expectations.selectedValues(target, values));
    }

    public void toHaveAttribute(String name) {
        check(Expectations.attribute(target, name));
    }

    public void toHaveAttribute(String name, String value) {
        toHaveAttribute(name, TextMatch.exactly(value));
    }

    public void toHaveAttribute(String name, TextMatch value) {
        check(Expectations.attribute(target, name, value));
    }

    public void toBeEnabled() {
        check(Expectations.inState(target, State.ENABLED));
    }

    public void toBeDisabled() {
        check(Expectations.outOfState(target, State.ENABLED));
    }

    public void toBeChecked() {
        check(Expectations.inState(target, State.CHECKED));
    }

    public void toBeUnchecked() {
        check(Expectations.outOfState(target, State.CHECKED));
    }

    public void toBeSelected() {
        check(Expectations.inState(target, State.SELECTED));
    }

    public void toBeUnselected() {
        check(Expectations.outOfState(target, State.SELECTED));
    }

    public void toBeFocused() {
        check(Expectations.inState(target, State.FOCUSED));
    }

    public void toBeUnfocused() {
        check(Expectations.outOfState(target, State.FOCUSED));
    }

    public void toHaveFocusWithin() {
        check(Expectations.inState(target, State.FOCUS_WITHIN));
    }

    public void toHaveFocusOutside() {
        check(Expectations.outOfState(target, State.FOCUS_WITHIN));
    }

    public void toBeExpanded() {
        check(Expectations.inState(target, State.EXPANDED));
    }

    public void toBeCollapsed() {
        check(Expectations.outOfState(target, State.EXPANDED));
    }

    public void toBePressed() {
        check(Expectations.inState(target, State.PRESSED));
    }

    public void toBeUnpressed() {
        check(Expectations.outOfState(target, State.PRESSED));
    }

    public void toBeReadonly() {
        check(Expectations.inState(target, State.READONLY));
    }

    public void toBeWritable() {
        check(Expectations.outOfState(target, State.READONLY));
    }

    public void toBeRequired() {
        check(Expectations.inState(target, State.REQUIRED));
    }

    public void toBeOptional() {
        check(Expectations.outOfState(target, State.REQUIRED));
    }

    public void toBeInvalid() {
        check(Expectations.inState(target, State.INVALID));
    }

    public void toBeValid() {
        check(Expectations.outOfState(target, State.INVALID));
    }

    /** Some of it lies in the viewport. */
    public void toBeInViewport() {
        check(Expectations.inViewport(target));
    }

    /** At least this percentage of its area lies in the viewport. */
    public void toHaveViewportCoverageAtLeast(int percent) {
        check(Expectations.viewportCoverage(target, Comparison.AT_LEAST, percent));
    }

    public void toHaveViewportCoverageAtMost(int percent) {
        check(Expectations.viewportCoverage(target, Comparison.AT_MOST, percent));
    }

    /** A pointer would reach it somewhere, without scrolling. */
    public void toBePointerReachable() {
        check(Expectations.pointerReachable(target));
    }

    /** Compares its box with that of another target: {@code toHaveLayout(BELOW, header)}. */
    public void toHaveLayout(LayoutRelation relation, Target relativeTo) {
        toHaveLayout(relation, relativeTo, 0);
    }

    public void toHaveLayout(LayoutRelation relation, Target relativeTo, int tolerancePx) {
        check(Expectations.layout(target, relation, relativeTo, tolerancePx));
    }

    /** A settled picture of it matches this PNG file in the baselines folder. */
    public void toMatchBaseline(String file) {
        toMatchBaseline(file, BaselineOptions.defaults());
    }

    public void toMatchBaseline(String file, BaselineOptions options) {
        check(Expectations.baseline(target, file, options));
    }

    private void check(Expectation expectation) {
        session.expect(expectation, timing);
    }
}

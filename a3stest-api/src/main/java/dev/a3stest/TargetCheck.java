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

    /** The same, with the time between two looks on a surface that cannot show every frame. */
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

    /** This occurs in the text, with whitespace normalised on both sides. */
    public void toContainText(String text) {
        check(Expectations.renderedText(target, TextMatch.containing(text)));
    }

    /** The texts of all visible matches, in order. */
    public void toHaveTexts(String... texts) {
        check(Expectations.renderedTexts(target, texts));
    }

    /** Exactly this many matches are visible. */
    public void toHaveCount(int count) {
        check(Expectations.count(target, count));
    }

    /** This many matches are visible, or more. Zero is refused, since it would check nothing. */
    public void toHaveCountAtLeast(int count) {
        check(Expectations.count(target, Comparison.AT_LEAST, count));
    }

    /** This many matches are visible, or fewer. It holds when there are none. */
    public void toHaveCountAtMost(int count) {
        check(Expectations.count(target, Comparison.AT_MOST, count));
    }

    /** The control's live value, which is what the user entered and not its {@code value} attribute. */
    public void toHaveValue(String value) {
        toHaveValue(Value.of(value));
    }

    /** The same, for a value that comes from the environment or is a secret. */
    public void toHaveValue(Value value) {
        check(new Expectation.LiveValue(target, value));
    }

    /** The values of exactly the selected options, in any order. */
    public void toHaveSelectedValues(String... values) {
        check(Expectations.selectedValues(target, values));
    }

    /** The attribute is present, with any value. */
    public void toHaveAttribute(String name) {
        check(Expectations.attribute(target, name));
    }

    /** The attribute's whole value. */
    public void toHaveAttribute(String name, String value) {
        toHaveAttribute(name, TextMatch.exactly(value));
    }

    /** The attribute is present and its value matches: {@code toHaveAttribute("href", containing("/cart"))}. */
    public void toHaveAttribute(String name, TextMatch value) {
        check(Expectations.attribute(target, name, value));
    }

    /** It takes input: neither it nor what holds it is disabled. */
    public void toBeEnabled() {
        check(Expectations.inState(target, State.ENABLED));
    }

    /** It is there and takes no input. A missing target is neither enabled nor disabled. */
    public void toBeDisabled() {
        check(Expectations.outOfState(target, State.ENABLED));
    }

    /** The checkbox, switch or radio button is on. A mixed one is neither checked nor unchecked. */
    public void toBeChecked() {
        check(Expectations.inState(target, State.CHECKED));
    }

    /** The checkbox, switch or radio button is there, and off. */
    public void toBeUnchecked() {
        check(Expectations.outOfState(target, State.CHECKED));
    }

    /** The option, tab or row is among the chosen ones. */
    public void toBeSelected() {
        check(Expectations.inState(target, State.SELECTED));
    }

    /** It can be selected, and is not. */
    public void toBeUnselected() {
        check(Expectations.outOfState(target, State.SELECTED));
    }

    /** It has the keyboard focus itself. */
    public void toBeFocused() {
        check(Expectations.inState(target, State.FOCUSED));
    }

    /** It is there, and the keyboard focus is not on it. */
    public void toBeUnfocused() {
        check(Expectations.outOfState(target, State.FOCUSED));
    }

    /** It, or something inside it, has the keyboard focus. */
    public void toHaveFocusWithin() {
        check(Expectations.inState(target, State.FOCUS_WITHIN));
    }

    /** Neither it nor anything inside it has the keyboard focus. */
    public void toHaveFocusOutside() {
        check(Expectations.outOfState(target, State.FOCUS_WITHIN));
    }

    /** It is open, as {@code <details>} or by {@code aria-expanded}. */
    public void toBeExpanded() {
        check(Expectations.inState(target, State.EXPANDED));
    }

    /** It can be expanded, and is not. */
    public void toBeCollapsed() {
        check(Expectations.outOfState(target, State.EXPANDED));
    }

    /** The toggle button is down, by {@code aria-pressed}. */
    public void toBePressed() {
        check(Expectations.inState(target, State.PRESSED));
    }

    /** The toggle button is released. */
    public void toBeUnpressed() {
        check(Expectations.outOfState(target, State.PRESSED));
    }

    /** The field shows a value that the user cannot edit. */
    public void toBeReadonly() {
        check(Expectations.inState(target, State.READONLY));
    }

    /** It is a field, and not read-only. */
    public void toBeWritable() {
        check(Expectations.outOfState(target, State.READONLY));
    }

    /** The field must be filled in before its form is submitted. */
    public void toBeRequired() {
        check(Expectations.inState(target, State.REQUIRED));
    }

    /** It is a field that may be left empty. */
    public void toBeOptional() {
        check(Expectations.outOfState(target, State.REQUIRED));
    }

    /** The field's value fails validation, natively or by {@code aria-invalid}. */
    public void toBeInvalid() {
        check(Expectations.inState(target, State.INVALID));
    }

    /** The field's value passes validation. */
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

    /** At most this percentage of its area lies in the viewport. */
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

    /** The same, where an edge or a size may be off by this many pixels, up to 1,024. */
    public void toHaveLayout(LayoutRelation relation, Target relativeTo, int tolerancePx) {
        check(Expectations.layout(target, relation, relativeTo, tolerancePx));
    }

    /** A settled picture of it matches this PNG file in the baselines folder. */
    public void toMatchBaseline(String file) {
        toMatchBaseline(file, BaselineOptions.defaults());
    }

    /** The same as {@link #toMatchBaseline(String)}, with masks or a tolerance. */
    public void toMatchBaseline(String file, BaselineOptions options) {
        check(Expectations.baseline(target, file, options));
    }

    private void check(Expectation expectation) {
        session.expect(expectation, timing);
    }
}

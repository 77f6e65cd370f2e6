package dev.a3stest.expect;

import dev.a3stest.geometry.LayoutRelation;
import dev.a3stest.target.Target;
import dev.a3stest.text.TextMatch;
import dev.a3stest.text.Value;

/** Builds expectations as values; meant for static import. Building one checks nothing: pass it to a session. */
public final class Expectations {
    private Expectations() {}

    /** For a watch: it holds at no moment. */
    public static Watch never(Expectation expectation) {
        return new Watch(Watch.Mode.NEVER, expectation);
    }

    /** For a watch: it holds at every moment. */
    public static Watch always(Expectation expectation) {
        return new Watch(Watch.Mode.ALWAYS, expectation);
    }

    /** For a watch: it holds at some moment, however briefly. */
    public static Watch once(Expectation expectation) {
        return new Watch(Watch.Mode.ONCE, expectation);
    }

    public static Expectation visible(Target target) {
        return new Expectation.Visible(target);
    }

    public static Expectation hidden(Target target) {
        return new Expectation.Hidden(target);
    }

    public static Expectation inState(Target target, State state) {
        return new Expectation.InState(target, state, true);
    }

    /** The opposite state, such as disabled or collapsed. A missing target proves neither. */
    public static Expectation outOfState(Target target, State state) {
        return new Expectation.InState(target, state, false);
    }

    public static Expectation value(Target target, String value) {
        return new Expectation.LiveValue(target, Value.of(value));
    }

    public static Expectation selectedValues(Target target, String... values) {
        return new Expectation.SelectedValues(target, Value.listOf(values));
    }

    public static Expectation renderedText(Target target, String text) {
        return renderedText(target, TextMatch.exactly(text));
    }

    public static Expectation renderedText(Target target, TextMatch text) {
        return new Expectation.RenderedText(target, text);
    }

    public static Expectation renderedTexts(Target target, String... texts) {
        return new Expectation.RenderedTexts(target, Value.listOf(texts));
    }

    public static Expectation count(Target target, int count) {
        return count(target, Comparison.EQUAL, count);
    }

    public static Expectation count(Target target, Comparison comparison, int count) {
        return new Expectation.VisibleCount(target, comparison, count);
    }

    /** The attribute is present, with any value. */
    public static Expectation attribute(Target target, String name) {
        return new Expectation.Attribute(target, name, null);
    }

    public static Expectation attribute(Target target, String name, TextMatch value) {
        return new Expectation.Attribute(target, name, value);
    }

    public static Expectation inViewport(Target target) {
        return new Expectation.InViewport(target);
    }

    public static Expectation viewportCoverage(Target target, Comparison comparison, int percent) {
        return new Expectation.ViewportCoverage(target, comparison, percent);
    }

    public static Expectation pointerReachable(Target target) {
        return new Expectation.PointerReachable(target);
    }

    public static Expectation layout(Target target, LayoutRelation relation, Target relativeTo) {
        return layout(target, relation, relativeTo, 0);
    }

    public static Expectation layout(Target target, LayoutRelation relation, Target relativeTo, int tolerancePx) {
        return new Expectation.Layout(target, relation, relativeTo, tolerancePx);
    }

    /** The text shows anywhere on the page or screen. */
    public static Expectation textVisible(String text) {
        return new Expectation.TextVisible(Value.of(text));
    }

    /** The whole URL, which may be relative to the base URL. */
    public static Expectation url(String url) {
        return url(TextMatch.exactly(url));
    }

    public static Expectation url(TextMatch url) {
        return new Expectation.Url(url);
    }

    public static Expectation title(String title) {
        return title(TextMatch.exactly(title));
    }

    public static Expectation title(TextMatch title) {
        return new Expectation.Title(title);
    }

    public static Expectation noPageErrors() {
        return new Expectation.NoPageErrors();
    }

    /** The regular expression is found in the text of the page or screen. */
    public static Expectation regex(String expression) {
        return new Expectation.Regex(Value.of(expression));
    }

    /** The program has exited with this code. */
    public static Expectation exitCode(int code) {
        return new Expectation.ExitCode(code);
    }

    /** A picture of the viewport or window matches the baseline. */
    public static Expectation baseline(String file, BaselineOptions options) {
        return new Expectation.Baseline(Value.of(file), null, options);
    }

    public static Expectation baseline(Target target, String file, BaselineOptions options) {
        return new Expectation.Baseline(Value.of(file), target, options);
    }
}

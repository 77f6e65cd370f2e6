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

    /** At least one match is visible. */
    public static Expectation visible(Target target) {
        return new Expectation.Visible(target);
    }

    /** No match is visible, which is also so when nothing matches. */
    public static Expectation hidden(Target target) {
        return new Expectation.Hidden(target);
    }

    /** The one match is in the state, such as enabled or expanded. */
    public static Expectation inState(Target target, State state) {
        return new Expectation.InState(target, state, true);
    }

    /** The opposite state, such as disabled or collapsed. A missing target proves neither. */
    public static Expectation outOfState(Target target, State state) {
        return new Expectation.InState(target, state, false);
    }

    /** The one match's live value, which is what the user entered. */
    public static Expectation value(Target target, String value) {
        return new Expectation.LiveValue(target, Value.of(value));
    }

    /** The values of exactly the selected options, in any order. */
    public static Expectation selectedValues(Target target, String... values) {
        return new Expectation.SelectedValues(target, Value.listOf(values));
    }

    /** The one match's whole text, with whitespace normalised on both sides. */
    public static Expectation renderedText(Target target, String text) {
        return renderedText(target, TextMatch.exactly(text));
    }

    /** The one match's text contains something, or matches a pattern. */
    public static Expectation renderedText(Target target, TextMatch text) {
        return new Expectation.RenderedText(target, text);
    }

    /** The texts of all visible matches, in order. */
    public static Expectation renderedTexts(Target target, String... texts) {
        return new Expectation.RenderedTexts(target, Value.listOf(texts));
    }

    /** Exactly this many matches are visible. */
    public static Expectation count(Target target, int count) {
        return count(target, Comparison.EQUAL, count);
    }

    /** Exactly, at least or at most this many matches are visible. */
    public static Expectation count(Target target, Comparison comparison, int count) {
        return new Expectation.VisibleCount(target, comparison, count);
    }

    /** The attribute is present, with any value. */
    public static Expectation attribute(Target target, String name) {
        return new Expectation.Attribute(target, name, null);
    }

    /** The attribute is present, and its value matches. */
    public static Expectation attribute(Target target, String name, TextMatch value) {
        return new Expectation.Attribute(target, name, value);
    }

    /** Some of the one match lies in the viewport. */
    public static Expectation inViewport(Target target) {
        return new Expectation.InViewport(target);
    }

    /** At least, or at most, this percentage of the one match's area lies in the viewport. */
    public static Expectation viewportCoverage(Target target, Comparison comparison, int percent) {
        return new Expectation.ViewportCoverage(target, comparison, percent);
    }

    /** A pointer would reach the one match somewhere, without scrolling. */
    public static Expectation pointerReachable(Target target) {
        return new Expectation.PointerReachable(target);
    }

    /** The boxes of two targets, read in one look, stand in the relation. */
    public static Expectation layout(Target target, LayoutRelation relation, Target relativeTo) {
        return layout(target, relation, relativeTo, 0);
    }

    /** The same, where an edge or a size may be off by this many pixels, up to 1,024. */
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

    /** The URL matches. Only an exact one may be relative to the base URL. */
    public static Expectation url(TextMatch url) {
        return new Expectation.Url(url);
    }

    /** The page's whole title. */
    public static Expectation title(String title) {
        return title(TextMatch.exactly(title));
    }

    /** The page's title contains something, or matches a pattern. */
    public static Expectation title(TextMatch title) {
        return new Expectation.Title(title);
    }

    /** No script has thrown an uncaught error since the errors were last cleared. */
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

    /** A picture of the one match matches the baseline. */
    public static Expectation baseline(Target target, String file, BaselineOptions options) {
        return new Expectation.Baseline(Value.of(file), target, options);
    }
}

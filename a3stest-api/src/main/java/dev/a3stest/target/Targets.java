package dev.a3stest.target;

import dev.a3stest.text.TextMatch;
import dev.a3stest.text.Value;
import java.util.regex.Pattern;

/**
 * Builds targets; meant for static import. Names and labels match whole and case-sensitively, and a pattern is
 * searched for anywhere in the text.
 */
public final class Targets {
    private Targets() {}

    /** Elements of this ARIA role, whatever their name. */
    public static Target role(String role) {
        return new Target.Role(role, null);
    }

    /** Elements of this ARIA role and accessible name. */
    public static Target role(String role, String name) {
        return new Target.Role(role, TextMatch.exactly(name));
    }

    /** Elements of this ARIA role in whose accessible name the pattern is found. */
    public static Target role(String role, Pattern name) {
        return new Target.Role(role, TextMatch.matching(name));
    }

    /** Controls with this {@code <label>} or ARIA label. */
    public static Target label(String text) {
        return new Target.Label(TextMatch.exactly(text));
    }

    /** Controls in whose {@code <label>} or ARIA label the pattern is found. */
    public static Target label(Pattern text) {
        return new Target.Label(TextMatch.matching(text));
    }

    /** Fields whose whole placeholder is this. */
    public static Target placeholder(String text) {
        return new Target.Placeholder(TextMatch.exactly(text));
    }

    /** Fields in whose placeholder the pattern is found. */
    public static Target placeholder(Pattern text) {
        return new Target.Placeholder(TextMatch.matching(text));
    }

    /** Elements whose {@code data-testid} or {@code data-test-id} is this. */
    public static Target testId(String id) {
        return new Target.TestId(Value.of(id));
    }

    /** The innermost elements whose text contains this. */
    public static Target text(String text) {
        return new Target.Text(TextMatch.containing(text));
    }

    /** The innermost elements in whose text the pattern is found. */
    public static Target text(Pattern text) {
        return new Target.Text(TextMatch.matching(text));
    }

    /** The innermost elements whose whole text is this. */
    public static Target exactText(String text) {
        return new Target.Text(TextMatch.exactly(text));
    }

    /** Elements by CSS selector. It does not pierce shadow roots, and it sees what is under {@code aria-hidden}. */
    public static Target css(String selector) {
        return new Target.Css(Value.of(selector));
    }

    /** Elements by an XPath 1.0 expression, which does not pierce shadow roots. */
    public static Target xpath(String expression) {
        return new Target.Xpath(Value.of(expression));
    }

    /** A node of the latest observation, such as {@code @e7}. */
    public static Target ref(String ref) {
        return new Target.Ref(ref);
    }

    /** A desktop control. */
    public static Target automationId(String id) {
        return new Target.AutomationId(Value.of(id));
    }

    /** A pixel of a desktop snapshot's picture. */
    public static Target visualPoint(String snapshot, int x, int y) {
        return new Target.VisualPoint(snapshot, x, y);
    }
}

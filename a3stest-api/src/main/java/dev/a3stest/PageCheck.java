package dev.a3stest;

import dev.a3stest.expect.BaselineOptions;
import dev.a3stest.expect.Expectations;
import dev.a3stest.expect.Timing;
import dev.a3stest.text.TextMatch;
import java.time.Duration;

/** A check of the whole page or screen. Each {@code to...} method checks at once, retrying until the time is up. */
public final class PageCheck {
    private final Session session;
    private final Timing timing;

    PageCheck(Session session, Timing timing) {
        this.session = session;
        this.timing = timing;
    }

    /** The time to become true. Zero is exactly one look. */
    public PageCheck within(Duration limit) {
        return new PageCheck(session, timing.withLimit(limit));
    }

    /** The time it must then stay true. */
    public PageCheck stableFor(Duration window) {
        return new PageCheck(session, timing.stableFor(window));
    }

    /** The text shows anywhere on the page or screen. */
    public void toContainText(String text) {
        session.expect(Expectations.textVisible(text), timing);
    }

    /** The whole URL, which may be relative to the base URL. */
    public void toHaveUrl(String url) {
        toHaveUrl(TextMatch.exactly(url));
    }

    /** The URL matches: {@code toHaveUrl(containing("/cart"))}. Only an exact one may be relative. */
    public void toHaveUrl(TextMatch url) {
        session.expect(Expectations.url(url), timing);
    }

    /** The page's whole title. */
    public void toHaveTitle(String title) {
        toHaveTitle(TextMatch.exactly(title));
    }

    /** The page's title matches: {@code toHaveTitle(containing("Cart"))}. */
    public void toHaveTitle(TextMatch title) {
        session.expect(Expectations.title(title), timing);
    }

    /** No script has thrown an uncaught error. */
    public void toHaveNoPageErrors() {
        session.expect(Expectations.noPageErrors(), timing);
    }

    /** The regular expression is found in the text. */
    public void toMatch(String expression) {
        session.expect(Expectations.regex(expression), timing);
    }

    /** The program has exited with this code. */
    public void toHaveExitCode(int code) {
        session.expect(Expectations.exitCode(code), timing);
    }

    /** A settled picture of the viewport or window matches this PNG file in the baselines folder. */
    public void toMatchBaseline(String file) {
        toMatchBaseline(file, BaselineOptions.defaults());
    }

    /** The same as {@link #toMatchBaseline(String)}, with masks or a tolerance. */
    public void toMatchBaseline(String file, BaselineOptions options) {
        session.expect(Expectations.baseline(file, options), timing);
    }
}

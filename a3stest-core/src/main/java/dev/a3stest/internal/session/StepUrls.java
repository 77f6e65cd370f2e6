package dev.a3stest.internal.session;

import dev.a3stest.action.Action;
import dev.a3stest.action.Condition;
import dev.a3stest.expect.Expectation;
import dev.a3stest.internal.records.Records;
import dev.a3stest.text.TextMatch;
import dev.a3stest.text.Value;
import java.net.URI;
import java.util.Objects;
import java.util.function.UnaryOperator;

/** Knows where a step holds URLs, so that whatever rewrites them misses none. */
public final class StepUrls {
    private StepUrls() {}

    /**
     * The step with each of its URLs changed.
     *
     * @param destination changes one that the step opens
     * @param glob changes a pattern
     * @param expected changes what the page's URL is compared with
     */
    public static Action replace(
            Action action,
            UnaryOperator<Value> destination,
            UnaryOperator<Value> glob,
            UnaryOperator<TextMatch> expected) {
        if (action instanceof Action.Navigate it) {
            return new Action.Navigate(destination.apply(it.url()));
        } else if (action instanceof Action.Tab.New it && it.url() != null) {
            return new Action.Tab.New(destination.apply(it.url()), it.label());
        } else if (action instanceof Action.Video.Start it && it.url() != null) {
            return new Action.Video.Start(it.path(), destination.apply(it.url()));
        } else if (action instanceof Action.NetworkRoute it) {
            return new Action.NetworkRoute(glob.apply(it.pattern()), it.reply());
        } else if (action instanceof Action.NetworkUnroute it && it.pattern() != null) {
            return new Action.NetworkUnroute(glob.apply(it.pattern()));
        } else if (action instanceof Action.Wait it && it.condition() instanceof Condition.Url url) {
            return new Action.Wait(new Condition.Url(glob.apply(url.glob())));
        } else if (action instanceof Action.Wait it && it.condition() instanceof Condition.Response response) {
            return new Action.Wait(new Condition.Response(glob.apply(response.glob())));
        }
        return Records.replace(action, Expectation.Url.class, it -> new Expectation.Url(expected.apply(it.url())));
    }

    /** Whether a pattern can match at any site, so that no base URL goes before it. */
    public static boolean matchesAnywhere(String glob) {
        return glob.startsWith("*") || glob.startsWith("{");
    }

    /** The scheme and the authority, as they are written. */
    public static String rootOf(URI url) {
        return url.getScheme() + "://" + Objects.requireNonNullElse(url.getRawAuthority(), "");
    }

    /**
     * The path, query and fragment that a reference without a scheme or a host leads to, with its dots left in. By hand,
     * because {@link URI} refuses what globs and real links hold, and misresolves a bare query.
     */
    public static String pathFrom(URI base, String relative) {
        String page = base.getRawPath().isEmpty() ? "/" : base.getRawPath();
        if (relative.startsWith("/")) {
            return relative;
        } else if (relative.startsWith("?")) {
            return page + relative;
        } else if (relative.isEmpty() || relative.startsWith("#")) {
            return page + (base.getRawQuery() == null ? "" : "?" + base.getRawQuery()) + relative;
        }
        return page.substring(0, page.lastIndexOf('/') + 1) + relative;
    }
}

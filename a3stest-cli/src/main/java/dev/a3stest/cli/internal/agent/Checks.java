package dev.a3stest.cli.internal.agent;

import dev.a3stest.action.Action;
import dev.a3stest.action.Condition;
import dev.a3stest.expect.Expectation;
import dev.a3stest.expect.Expectations;
import dev.a3stest.expect.Timing;
import dev.a3stest.internal.acl.Wording;
import dev.a3stest.text.TextMatch;
import java.time.Duration;
import java.util.List;

/** {@code agent expect} and {@code agent wait}: flags for the common cases, and ACL for all. */
final class Checks {
    private static final String ACL = "ACL";
    private static final List<String> FORMS = List.of(ACL, "--text", "--url", "--visible", "--hidden");

    private Checks() {}

    static List<Shorthand> shorthands() {
        return List.of(
                Shorthand.of(
                                "expect [ACL]",
                                "Checks an expectation, retrying for 5 s. A session needs one to pass.",
                                Checks::expect)
                        .flag("--text TEXT", "The text shows anywhere, or within --target.")
                        .flag("--target TARGET", "Where --text must show.")
                        .flag("--url URL", "The URL is exactly this. It may be relative.")
                        .flag("--visible TARGET", "A match is visible.")
                        .flag("--hidden TARGET", "No match is visible.")
                        .flag("--within-ms MS", "How long to retry. 0 is one look.")
                        .flag("--stable-for-ms MS", "How long it must then keep holding.")
                        .example("--text Saved")
                        .example("'target = label(\"Coupon\") value = \"SPRING\"'"),
                Shorthand.of("wait [ACL]", "Waits for a condition, up to the command timeout.", Checks::waitFor)
                        .flag("--text TEXT", "The text shows.")
                        .flag("--url GLOB", "The URL matches.")
                        .flag("--visible TARGET", "A match is visible.")
                        .flag("--hidden TARGET", "No match is visible.")
                        .example("--hidden .spinner")
                        .example("'load = \"networkidle\"'"));
    }

    private static Action expect(Given given) {
        String form = formOf(given);
        if (given.has("--target") && !form.equals("--text")) {
            throw Given.misuse("--target goes with --text");
        }
        Action.Assert claim = form.equals(ACL)
                ? (Action.Assert) AclText.step("expect", given.text(ACL))
                : new Action.Assert(expectation(form, given), Timing.sessionDefault());
        Timing timing = claim.timing();
        if (given.has("--within-ms")) {
            timing = timing.withLimit(Duration.ofMillis(given.integer("--within-ms")));
        }
        if (given.has("--stable-for-ms")) {
            timing = timing.stableFor(Duration.ofMillis(given.integer("--stable-for-ms")));
        }
        return new Action.Assert(claim.expectation(), timing);
    }

    private static Expectation expectation(String form, Given given) {
        return switch (form) {
            case "--text" ->
                given.has("--target")
                        ? Expectations.renderedText(given.target("--target"), TextMatch.containing(given.text(form)))
                        : Expectations.textVisible(given.text(form));
            case "--url" -> Expectations.url(given.text(form));
            case "--visible" -> Expectations.visible(given.target(form));
            default -> Expectations.hidden(given.target(form));
        };
    }

    private static Action waitFor(Given given) {
        String form = formOf(given);
        return switch (form) {
            case "--text" -> new Action.Wait(new Condition.Text(given.value(form)));
            case "--url" -> new Action.Wait(new Condition.Url(given.value(form)));
            case "--visible" -> new Action.Wait(new Condition.Visible(given.target(form)));
            case "--hidden" -> new Action.Wait(new Condition.Hidden(given.target(form)));
            default -> AclText.step("wait", given.text(ACL));
        };
    }

    private static String formOf(Given given) {
        List<String> chosen = FORMS.stream().filter(given::has).toList();
        if (chosen.size() != 1) {
            throw Given.misuse("Give exactly one of " + Wording.anyOf(FORMS));
        }
        String form = chosen.get(0);
        // As from a shell variable that is not set. Every page contains the empty text.
        if (given.text(form).isBlank()) {
            throw Given.misuse(form + " cannot be blank");
        }
        return form;
    }
}

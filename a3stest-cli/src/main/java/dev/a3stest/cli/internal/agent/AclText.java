package dev.a3stest.cli.internal.agent;

import dev.a3stest.action.Action;
import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import dev.a3stest.internal.acl.Acl;
import dev.a3stest.internal.acl.AclSyntaxException;
import dev.a3stest.internal.acl.Body;
import dev.a3stest.internal.acl.Wording;
import dev.a3stest.suite.AclRefusedException;
import dev.a3stest.suite.Diagnostic;
import dev.a3stest.suite.SuiteLoader;
import dev.a3stest.target.Target;
import dev.a3stest.text.Value;
import java.util.regex.Pattern;

/** Targets and steps as a command line writes them. What is ACL is admitted as it would be in a suite. */
final class AclText {
    private static final Pattern REF = Pattern.compile("@[ec][0-9]+");
    private static final Pattern EVIDENCE_REF = Pattern.compile("@u[0-9]+");
    private static final Pattern NAMED_REF = Pattern.compile("ref=[ec][0-9]+");
    private static final Pattern BARE_REF = Pattern.compile("[ec][0-9]+");

    // No selector begins with a name and a parenthesis.
    private static final Pattern CALL = Pattern.compile("\\s*[a-zA-Z_]+\\s*\\(");

    // Nor with a slash, unless that opens a comment.
    private static final Pattern XPATH = Pattern.compile("[(.]*/(?!\\*)");

    private AclText() {}

    /** @param refExpected whether {@code e7} is a ref, and not the CSS for an element of that name */
    static Target target(String text, boolean refExpected) {
        if (text.isBlank()) {
            throw Failure.spec("target_invalid", "A target cannot be blank").exception();
        } else if (REF.matcher(text).matches()) {
            return new Target.Ref(text);
        } else if (NAMED_REF.matcher(text).matches()
                || (refExpected && BARE_REF.matcher(text).matches())) {
            return new Target.Ref("@" + text.replace("ref=", ""));
        } else if (CALL.matcher(text).lookingAt()) {
            return ((Action.Click) step("click", "target = " + text, text)).target();
        } else if (EVIDENCE_REF.matcher(text).matches()) {
            return target("ref(\"" + text + "\")", false);
        } else if (XPATH.matcher(text).lookingAt()) {
            return new Target.Xpath(Value.of(text));
        }
        return new Target.Css(Value.of(text));
    }

    /** The step of this type that has these attributes. An expectation retries for 5 s, unless it says otherwise. */
    static Action step(String type, String attributes) {
        return step(type, attributes, attributes);
    }

    private static Action step(String type, String attributes, String typed) {
        try {
            // Well-formed on its own, the text cannot close the blocks that are put around it.
            Body alone = Acl.parse(attributes);
            if (!alone.blocks().isEmpty()) {
                throw refusal("test.spec.syntax", "Expected attributes such as text = \"Saved\"", typed);
            }
            String suite = "suite \"s\" { within_ms = 5000 scenario \"s\" { surface = \"web\" %s \"s\" {\n%s\n} } }";
            return SuiteLoader.defaults()
                    .parse("the command line", suite.formatted(type, attributes))
                    .scenarios()
                    .get(0)
                    .steps()
                    .get(0)
                    .action();
        } catch (AclSyntaxException e) {
            throw refusal("test.spec.syntax", e.errors().get(0).message(), typed);
        } catch (AclRefusedException e) {
            Diagnostic first = e.diagnostics().get(0);
            throw refusal(first.code(), first.message(), typed);
        }
    }

    private static RuntimeException refusal(String code, String message, String typed) {
        return Failure.of(code, Owner.SPEC, "In " + Wording.quote(typed) + ": " + message)
                .exception();
    }
}

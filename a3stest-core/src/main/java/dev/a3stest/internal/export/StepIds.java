package dev.a3stest.internal.export;

import dev.a3stest.action.Action;
import dev.a3stest.action.Condition;
import dev.a3stest.expect.Expectation;
import dev.a3stest.internal.Kinds;
import dev.a3stest.internal.artifact.UniqueNames;
import dev.a3stest.internal.export.script.Words;
import dev.a3stest.internal.records.Records;
import dev.a3stest.target.Target;
import dev.a3stest.text.TextMatch;
import dev.a3stest.text.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Names the steps of one scenario after what they do, such as {@code click-pay}. */
final class StepIds {
    private static final int MAX_WORDS = 4;
    private static final int LONGEST = 56; // leaves room for a number within an id's 64 characters

    private final UniqueNames ids = new UniqueNames();

    String next(Action action) {
        List<String> words = new ArrayList<>(Words.of(verb(action), MAX_WORDS));
        words.addAll(Words.of(subject(action), MAX_WORDS));
        String joined = words.isEmpty() ? "step" : String.join("-", words);
        return ids.claim(joined.substring(0, Math.min(joined.length(), LONGEST)));
    }

    private static String verb(Action action) {
        if (action instanceof Action.Assert) {
            return "expect";
        } else if (action instanceof Action.Navigate) {
            return "open";
        } else if (action instanceof Action.Frame frame) {
            return frame.target() == null ? "main frame" : "enter";
        } else if (action instanceof Action.Tab || action instanceof Action.Dialog) {
            return Kinds.of(action.getClass()) + " " + action.kind();
        }
        return action.kind();
    }

    /** What the step is about. Never what it types, which may be private. */
    private static String subject(Action action) {
        List<Target> targets = Records.find(action, Target.class);
        if (action instanceof Action.Press press) {
            return literals(press.key());
        } else if (!targets.isEmpty()) {
            return nameOf(targets.get(0));
        } else if (action instanceof Action.Navigate it) {
            String path = literals(it.url()).replaceAll("^\\w+://[^/]*|[?#].*", "");
            return Words.of(path, 1).isEmpty() ? "page" : path;
        } else if (action instanceof Action.Assert it) {
            Expectation claim = it.expectation();
            return claim instanceof Expectation.TextVisible ? literals(claim) : claim.kind();
        } else if (action instanceof Action.Wait it) {
            Condition condition = it.condition();
            return condition instanceof Condition.Text ? literals(condition) : condition.kind();
        }
        return "";
    }

    private static String nameOf(Target target) {
        if (target instanceof Target.Within it) {
            return nameOf(it.target()) + " " + literals(Records.find(it.scope(), TextMatch.class));
        } else if (target instanceof Target.Nth it) {
            return nameOf(it.target());
        }
        String name = literals(target);
        return Words.of(name, 1).isEmpty() && target instanceof Target.Role it ? it.role() : name;
    }

    private static String literals(Object holder) {
        return Records.find(holder, Value.class).stream()
                .filter(Value.Literal.class::isInstance)
                .map(Value::text)
                .collect(Collectors.joining(" "));
    }
}

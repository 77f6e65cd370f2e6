package dev.a3stest.internal.explain;

import dev.a3stest.json.Json;
import dev.a3stest.target.Target;
import dev.a3stest.text.TextMatch;

/** The language that a step was written in, and so the one in which a locator can be pasted into it. */
public enum Dialect {
    ACL,
    /** The commands of an agent session, whose targets are those of ACL. */
    AGENT,
    JAVA;

    String write(Target target) {
        return this == JAVA ? java(target) : target.toString();
    }

    /** The step that enters a frame. */
    String enter(Target frame) {
        return switch (this) {
            case ACL -> "frame \"enter\" { target = " + frame + " }";
            case AGENT -> "agent frame '" + frame.toString().replace("'", "'\\''") + "'";
            case JAVA -> "enterFrame(" + java(frame) + ")";
        };
    }

    /** The step that returns to the main document. */
    String leave() {
        return switch (this) {
            case ACL -> "frame \"leave\" { target = main() }";
            case AGENT -> "agent frame main";
            case JAVA -> "enterMainFrame()";
        };
    }

    private static String java(Target target) {
        if (target instanceof Target.Within it) {
            return java(it.target()) + ".within(" + java(it.scope()) + ")";
        } else if (target instanceof Target.HavingText it) {
            return java(it.target()) + ".havingText(" + java(it.text()) + ")";
        } else if (target instanceof Target.Nth it) {
            return java(it.target()) + ".nth(" + it.index() + ")";
        } else if (target instanceof Target.Role it && it.name() != null) {
            return "role(" + Json.of(it.role()) + ", " + java(it.name()) + ")";
        } else if (target instanceof Target.Label it) {
            return "label(" + java(it.text()) + ")";
        } else if (target instanceof Target.Placeholder it) {
            return "placeholder(" + java(it.text()) + ")";
        } else if (target instanceof Target.Text it) {
            return (it.text() instanceof TextMatch.Exact ? "exactText(" : "text(") + java(it.text()) + ")";
        } else if (target instanceof Target.TestId it) {
            return "testId(" + it.id() + ")";
        } else if (target instanceof Target.AutomationId it) {
            return "automationId(" + it.id() + ")";
        }
        return target.toString();
    }

    private static String java(TextMatch match) {
        if (match instanceof TextMatch.Regex regex) {
            return "Pattern.compile(" + regex.source() + (regex.flags() == 0 ? "" : ", " + regex.flags()) + ")";
        }
        return match instanceof TextMatch.Contains part ? part.value().toString() : match.toString();
    }
}

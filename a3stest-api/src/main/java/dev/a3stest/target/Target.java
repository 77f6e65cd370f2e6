package dev.a3stest.target;

import dev.a3stest.failure.Failure;
import dev.a3stest.internal.Kinds;
import dev.a3stest.json.Json;
import dev.a3stest.text.TextMatch;
import dev.a3stest.text.Value;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Describes elements; it is resolved afresh at every look. {@code toString()} reads as ACL writes it. New cases will
 * come.
 */
public sealed interface Target {
    /** The JSON {@code type}, such as {@code test_id}. */
    default String kind() {
        return Kinds.of(getClass());
    }

    /** This target and all that it is built from. */
    default Stream<Target> parts() {
        return Stream.of(this);
    }

    /** Whether it can be resolved again and again: it holds no visual point, and no ref but a {@code @cN}. */
    default boolean isStable() {
        return parts().noneMatch(part -> part instanceof VisualPoint
                || (part instanceof Ref it && !it.ref().matches("@c[0-9]+")));
    }

    /** The matches of this target that lie inside a match of the scope. */
    default Target within(Target scope) {
        return new Within(scope, this);
    }

    /** The matches whose text contains this. */
    default Target havingText(String text) {
        return new HavingText(this, TextMatch.containing(text));
    }

    /** The matches in whose text the pattern is found. */
    default Target havingText(Pattern pattern) {
        return new HavingText(this, TextMatch.matching(pattern));
    }

    /** One match, counting from 0 in document order. */
    default Target nth(int index) {
        return new Nth(this, index);
    }

    /** By ARIA role and, unless it is null, accessible name. */
    record Role(String role, @Nullable TextMatch name) implements Target {
        @Override
        public String toString() {
            return "role(" + Json.of(role) + (name == null ? "" : ", " + name) + ")";
        }
    }

    /** A control, by its {@code <label>} or ARIA label. */
    record Label(TextMatch text) implements Target {
        @Override
        public String toString() {
            return "label(" + text + ")";
        }
    }

    /** A field, by its placeholder. */
    record Placeholder(TextMatch text) implements Target {
        @Override
        public String toString() {
            return "placeholder(" + text + ")";
        }
    }

    /** By {@code data-testid} or {@code data-test-id}. */
    record TestId(Value id) implements Target {
        @Override
        public String toString() {
            return "testid(" + id + ")";
        }
    }

    /** The innermost elements whose text matches. */
    record Text(TextMatch text) implements Target {
        @Override
        public String toString() {
            if (text instanceof TextMatch.Contains contains) {
                return "text(" + contains.value() + ")";
            }
            return "text(" + text + (text instanceof TextMatch.Exact ? ", true)" : ")");
        }
    }

    /** By CSS selector, which does not pierce shadow roots. */
    record Css(Value selector) implements Target {
        @Override
        public String toString() {
            return "css(" + selector + ")";
        }
    }

    /** By XPath, which does not pierce shadow roots. */
    record Xpath(Value expression) implements Target {
        @Override
        public String toString() {
            return "xpath(" + expression + ")";
        }
    }

    /** A node of the latest observation, such as {@code @e7}; or of the latest page context, such as {@code @c3}. */
    record Ref(String ref) implements Target {
        /** Refuses a {@code @uN}, which names evidence and no element to act on. */
        public Ref {
            if (ref.matches("@u[0-9]+")) {
                throw Failure.spec("target_observation_only", ref + " names evidence, which no step can act on")
                        .exception();
            }
        }

        @Override
        public String toString() {
            return "ref(" + Json.of(ref) + ")";
        }
    }

    /** A desktop control, by its automation id. */
    record AutomationId(Value id) implements Target {
        @Override
        public String toString() {
            return "automation_id(" + id + ")";
        }
    }

    /** A pixel of a desktop snapshot's picture. */
    record VisualPoint(String snapshot, long x, long y) implements Target {
        @Override
        public String toString() {
            return "visual_point(" + Json.of(snapshot) + ", " + x + ", " + y + ")";
        }
    }

    /** See {@link Target#within}. */
    record Within(Target scope, Target target) implements Target {
        @Override
        public Stream<Target> parts() {
            return Stream.concat(Stream.of(this), Stream.concat(scope.parts(), target.parts()));
        }

        @Override
        public String toString() {
            return "within(" + scope + ", " + target + ")";
        }
    }

    /** See {@link Target#havingText(String)}. */
    record HavingText(Target target, TextMatch text) implements Target {
        @Override
        public Stream<Target> parts() {
            return Stream.concat(Stream.of(this), target.parts());
        }

        @Override
        public String toString() {
            return "having_text(" + target + ", " + (text instanceof TextMatch.Contains it ? it.value() : text) + ")";
        }
    }

    /** See {@link Target#nth}. */
    record Nth(Target target, int index) implements Target {
        /** Refuses a negative index. */
        public Nth {
            if (index < 0) {
                throw Failure.spec("target_invalid", "nth counts from 0, so it cannot be " + index)
                        .exception();
            }
        }

        @Override
        public Stream<Target> parts() {
            return Stream.concat(Stream.of(this), target.parts());
        }

        @Override
        public String toString() {
            return "nth(" + target + ", " + index + ")";
        }
    }
}

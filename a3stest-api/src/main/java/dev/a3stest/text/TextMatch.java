package dev.a3stest.text;

import java.util.regex.Pattern;

/** How a text is compared. Case always counts, unless a pattern says otherwise. New cases will come. */
public sealed interface TextMatch {
    /** The whole text is this. */
    static TextMatch exactly(String text) {
        return new Exact(Value.of(text));
    }

    /** This occurs anywhere in the text. */
    static TextMatch containing(String text) {
        return new Contains(Value.of(text));
    }

    /** The pattern is found anywhere in the text. Anchor it to match the whole. */
    static TextMatch matching(Pattern pattern) {
        return new Regex(Value.of(pattern.pattern()), pattern.flags());
    }

    /** Whether the text matches. A value from the environment must have been read, as it has for a driver. */
    boolean test(String text);

    /** The whole text equals the value. */
    record Exact(Value value) implements TextMatch {
        @Override
        public boolean test(String text) {
            return text.equals(value.text());
        }

        @Override
        public String toString() {
            return value.toString();
        }
    }

    /** The value occurs in the text. */
    record Contains(Value value) implements TextMatch {
        @Override
        public boolean test(String text) {
            return text.contains(value.text());
        }

        @Override
        public String toString() {
            return "containing " + value;
        }
    }

    /** The expression is found anywhere in the text. The flags are those of {@link Pattern}. */
    record Regex(Value source, int flags) implements TextMatch {
        /** The expression with its flags, compiled anew at each call. */
        public Pattern pattern() {
            return Pattern.compile(source.text(), flags);
        }

        @Override
        public boolean test(String text) {
            return pattern().matcher(text).find();
        }

        @Override
        public String toString() {
            return "matching " + (source instanceof Value.Literal literal ? "/" + literal.text() + "/" : source);
        }
    }
}

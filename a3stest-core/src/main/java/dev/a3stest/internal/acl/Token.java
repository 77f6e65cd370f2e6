package dev.a3stest.internal.acl;

import java.util.Set;

/** One word, value or punctuation mark. The text of a string is decoded, and without its quotes. */
record Token(Kind kind, String text, Position position) {
    static final Set<String> KEYWORDS = Set.of("true", "false", "null");

    enum Kind {
        NAME,
        KEYWORD,
        STRING,
        NUMBER,
        PUNCTUATION,
        END
    }

    boolean is(char punctuation) {
        return kind == Kind.PUNCTUATION && text.charAt(0) == punctuation;
    }

    int line() {
        return position.line();
    }

    String describe() {
        return switch (kind) {
            case END -> "the end of the file";
            case STRING -> "the string " + Wording.quote(text);
            default -> Wording.quote(text);
        };
    }
}

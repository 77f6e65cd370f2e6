package dev.a3stest.internal.acl;

import java.util.function.IntPredicate;

/** Walks over a text by code point and knows its line and column. LF, CR and CRLF each end one line. */
final class Cursor {
    static final int END = -1;

    private final String text;
    private int offset;
    private int line = 1;
    private int column = 1;

    Cursor(String text) {
        this.text = text;
    }

    static boolean endsLine(int c) {
        return c == '\n' || c == '\r' || c == END;
    }

    int peek() {
        return at(offset);
    }

    /** The code point after the next. */
    int peekSecond() {
        return at(offset + Character.charCount(peek()));
    }

    int take() {
        int c = peek();
        offset += Character.charCount(c);
        if (c == '\n' || (c == '\r' && peek() != '\n')) {
            line++;
            column = 1;
        } else {
            column++;
        }
        return c;
    }

    void skipWhile(IntPredicate test) {
        while (offset < text.length() && test.test(peek())) {
            take();
        }
    }

    int offset() {
        return offset;
    }

    String textSince(int start) {
        return text.substring(start, offset);
    }

    Position position() {
        return new Position(line, column);
    }

    private int at(int index) {
        return index < text.length() ? text.codePointAt(index) : END;
    }
}

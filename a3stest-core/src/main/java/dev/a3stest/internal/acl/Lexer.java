package dev.a3stest.internal.acl;

import dev.a3stest.internal.acl.Token.Kind;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Cuts text into tokens. After a slip whose meaning is plain it notes the error and goes on. */
final class Lexer {
    private static final String PUNCTUATION = "{}[]()=:,";
    private static final String CURLY_QUOTES = "\u201C\u201D\u201E\u2018\u2019\u201A";
    private static final String UNEXPECTED = "acl.parse.unexpected_token";
    private static final Pattern NUMBER = Pattern.compile("-?(?:\\d++\\.?+\\d*+|\\.\\d++)(?:[eE][+-]?\\d++)?");

    private final Cursor cursor;
    private final SyntaxErrors errors;

    Lexer(String text, SyntaxErrors errors) {
        this.cursor = new Cursor(text);
        this.errors = errors;
    }

    Token next() {
        while (true) {
            skipLayout();
            int start = cursor.offset();
            Token token = scan(cursor.position());
            if (token == null) {
                continue;
            }
            if (Limits.exceeds(cursor.textSince(start), Limits.TOKEN_BYTES)) {
                throw errors.fatal("acl.limit.token_bytes", "This token is longer than 256 KiB", token.position());
            }
            return token;
        }
    }

    private void skipLayout() {
        while (true) {
            int c = cursor.peek();
            if (c == ' ' || c == '\t' || c == '\n' || c == '\r') {
                cursor.take();
            } else if (c == '#' || (c == '/' && cursor.peekSecond() == '/')) {
                cursor.skipWhile(it -> !Cursor.endsLine(it));
            } else {
                return;
            }
        }
    }

    /** Null after a stray character. */
    private @Nullable Token scan(Position at) {
        int c = cursor.peek();
        if (c == Cursor.END) {
            return new Token(Kind.END, "", at);
        } else if (PUNCTUATION.indexOf(c) >= 0) {
            return new Token(Kind.PUNCTUATION, Character.toString(cursor.take()), at);
        } else if (c == '"' || c == '\'') {
            return string(at);
        } else if (c == '_' || Character.isLetter(c)) {
            return name(at);
        } else if (isDigit(c)
                || ((c == '-' || c == '.') && (isDigit(cursor.peekSecond()) || cursor.peekSecond() == '.'))) {
            return number(at);
        } else if (isCurlyQuote(c)) {
            return curlyString(at);
        }
        stray(at);
        return null;
    }

    private Token name(Position at) {
        int start = cursor.offset();
        cursor.skipWhile(Lexer::isNamePart);
        if (cursor.peek() == '-' && Character.isLetter(cursor.peekSecond())) {
            cursor.skipWhile(c -> c == '-' || isNamePart(c));
            errors.add(UNEXPECTED, "A name cannot hold a hyphen. Use an underscore, or quotes for a string", at);
        }
        String name = cursor.textSince(start);
        return new Token(Token.KEYWORDS.contains(name) ? Kind.KEYWORD : Kind.NAME, name, at);
    }

    /** Takes all that clings to the digits, so that {@code 5s} is one bad number and not a number and a name. */
    private Token number(Position at) {
        int start = cursor.offset();
        cursor.skipWhile(c -> isNamePart(c) || c == '.' || c == '-' || c == '+');
        String text = cursor.textSince(start);
        if (NUMBER.matcher(text).matches()) {
            return new Token(Kind.NUMBER, text, at);
        }
        errors.add(
                "acl.parse.invalid_number",
                Wording.quote(text) + " is not a number. Write digits without a unit, or quotes for a string",
                at);
        return new Token(Kind.NUMBER, "0", at);
    }

    private Token string(Position at) {
        int quote = cursor.take();
        StringBuilder text = new StringBuilder();
        while (cursor.peek() != quote) {
            if (Cursor.endsLine(cursor.peek())) {
                String hint = text.chars().anyMatch(Lexer::isCurlyQuote) ? ". A curly quote does not close it" : "";
                throw errors.fatal("acl.parse.unterminated_string", "This string is not closed on its line" + hint, at);
            }
            int c = cursor.take();
            if (c == '\\' && !Cursor.endsLine(cursor.peek())) {
                text.append(unescape(quote, cursor.take()));
            } else {
                text.appendCodePoint(c);
            }
        }
        cursor.take();
        return new Token(Kind.STRING, text.toString(), at);
    }

    /** A pair that is no escape stays as written, so that a regular expression needs no doubled backslashes. */
    private static String unescape(int quote, int c) {
        if (c == quote) {
            return Character.toString(c);
        }
        int escape = quote == '"' ? "nrt\\".indexOf(c) : -1;
        return escape < 0 ? "\\" + Character.toString(c) : String.valueOf("\n\r\t\\".charAt(escape));
    }

    private Token curlyString(Position at) {
        errors.add(UNEXPECTED, "Found a curly quote (" + codeOf(cursor.take()) + "). Write a straight one: \"", at);
        cursor.skipWhile(c -> !Cursor.endsLine(c) && !isCurlyQuote(c) && c != '"');
        if (!Cursor.endsLine(cursor.peek())) {
            cursor.take();
        }
        return new Token(Kind.STRING, "", at);
    }

    private void stray(Position at) {
        int c = cursor.take();
        if (c == 0) {
            throw errors.fatal(
                    "acl.parse.invalid_encoding",
                    "Found a NUL byte, so this is not text or is UTF-16 without a byte order mark. Save the file as UTF-8",
                    at);
        } else if (c == '/') {
            throw errors.fatal(
                    UNEXPECTED, "Unexpected \"/\". A comment starts with # or //, and a URL needs quotes", at);
        }
        cursor.skipWhile(it -> it == c);
        errors.add(UNEXPECTED, complaintAbout(c), at);
    }

    private static String complaintAbout(int c) {
        if (c == 0x00A0 || c == 0x2007 || c == 0x202F) {
            return "Found a no-break space (" + codeOf(c) + "). Write an ordinary space";
        } else if (Character.isSpaceChar(c) || Character.isISOControl(c) || Character.getType(c) == Character.FORMAT) {
            return "Found an invisible character (" + codeOf(c) + "). Remove it";
        }
        return "Unexpected " + Wording.quote(Character.toString(c));
    }

    private static String codeOf(int c) {
        return String.format("U+%04X", c);
    }

    private static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    private static boolean isNamePart(int c) {
        return c == '_' || Character.isLetterOrDigit(c);
    }

    private static boolean isCurlyQuote(int c) {
        return CURLY_QUOTES.indexOf(c) >= 0;
    }
}

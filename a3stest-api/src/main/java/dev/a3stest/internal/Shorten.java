package dev.a3stest.internal;

/** Cuts text short, and never in the middle of a character. */
public final class Shorten {
    private Shorten() {}

    /** The first so many characters, and then the mark if there were more. */
    public static String after(int characters, String text, String mark) {
        return fits(characters, text) ? text : text.substring(0, text.offsetByCodePoints(0, characters)) + mark;
    }

    /** At most so many characters, of which the last is an ellipsis if there were more. */
    public static String to(int characters, String text) {
        return fits(characters, text) ? text : after(characters - 1, text, "…");
    }

    private static boolean fits(int characters, String text) {
        return text.codePointCount(0, text.length()) <= characters;
    }
}

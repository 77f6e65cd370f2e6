package dev.a3stest.internal;

/** The invisible character with which some editors and shells begin a text. */
public final class ByteOrderMark {
    private ByteOrderMark() {}

    public static String strip(String text) {
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }
}

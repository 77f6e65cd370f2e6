package dev.a3stest.internal.acl;

import java.nio.charset.StandardCharsets;

/** The bounds that keep a hostile or mistaken document from using up memory or the stack. */
final class Limits {
    static final int DOCUMENT_BYTES = 1024 * 1024;
    static final int TOKEN_BYTES = 256 * 1024;
    static final int NESTING_DEPTH = 64;
    static final int COLLECTION_ITEMS = 10_000;

    private static final int MAX_BYTES_PER_CHAR = 3;

    private Limits() {}

    /** Whether the text takes more than this many bytes in UTF-8. */
    static boolean exceeds(String text, int bytes) {
        return text.length() > bytes
                || (text.length() > bytes / MAX_BYTES_PER_CHAR && text.getBytes(StandardCharsets.UTF_8).length > bytes);
    }
}

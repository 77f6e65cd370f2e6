package dev.a3stest.internal.acl;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.a3stest.internal.Digests;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Reads and writes ACL documents. Reading fails with an {@link AclSyntaxException}. */
public final class Acl {
    /** Reading stops at this many errors, since more would help nobody. */
    public static final int MAX_ERRORS = 100;

    private Acl() {}

    /** Reads a file, of which an oversized one is never loaded whole. */
    public static Body read(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return parse(in.readNBytes(Limits.DOCUMENT_BYTES + 1));
        }
    }

    /** Parses UTF-8, or UTF-16 that has a byte order mark. */
    public static Body parse(byte[] bytes) {
        requireSize(bytes.length > Limits.DOCUMENT_BYTES);
        return Parser.parse(Decoder.decode(bytes));
    }

    public static Body parse(String text) {
        requireSize(Limits.exceeds(text, Limits.DOCUMENT_BYTES));
        return Parser.parse(Decoder.withoutByteOrderMark(text));
    }

    /** The one spelling that all documents of the same meaning share. Fails as {@code acl.canonical.*}. */
    public static String canonical(Body document) {
        return CanonicalWriter.write(document);
    }

    /** {@code sha256:} and the hash of the canonical form, so comments and layout do not change it. */
    public static String digest(Body document) {
        return Digests.of(canonical(document).getBytes(UTF_8));
    }

    private static void requireSize(boolean tooLarge) {
        if (tooLarge) {
            throw new AclSyntaxException(List.of(
                    new SyntaxError("acl.limit.document_bytes", "The document is larger than 1 MiB", Position.START)));
        }
    }
}

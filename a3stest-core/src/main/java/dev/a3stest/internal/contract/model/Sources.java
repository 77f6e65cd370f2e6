package dev.a3stest.internal.contract.model;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.Digests;
import dev.a3stest.internal.acl.Wording;
import dev.a3stest.internal.artifact.ArtifactPaths;
import dev.a3stest.internal.artifact.Disk;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Compares a contract's digests and quotes with the bytes of the files that it names. */
final class Sources {
    private static final int MAX_BYTES = 32 * 1024 * 1024;
    private static final int MAX_BYTES_IN_ALL = 8 * MAX_BYTES;
    private static final String BYTE_ORDER_MARK = raw("\uFEFF".getBytes(UTF_8));

    private final @Nullable Path folder;
    private final Map<String, Text> texts = new HashMap<>();
    private int bytesLeft = MAX_BYTES_IN_ALL;

    /** With no folder, only what needs no file is checked. */
    Sources(@Nullable Path folder) {
        this.folder = folder;
    }

    Optional<byte[]> read(Section provenance, String uri) {
        if (folder == null) {
            return Optional.empty();
        }
        String why;
        try {
            Path file = ArtifactPaths.inside(
                    folder,
                    uri,
                    problem -> Failure.spec("path_invalid", problem).exception());
            // Opening a pipe or a device could block for ever.
            if (Files.isRegularFile(file)) {
                int room = Math.min(MAX_BYTES, bytesLeft);
                try (InputStream in = Files.newInputStream(file)) {
                    byte[] bytes = in.readNBytes(room + 1);
                    if (bytes.length <= room) {
                        bytesLeft -= bytes.length;
                        texts.put(provenance.label(), new Text(uri, raw(bytes)));
                        return Optional.of(bytes);
                    }
                }
                why = "is too large: a source has at most 32 MiB, and all of them 256 MiB";
            } else {
                why = Files.exists(file) ? "is not a regular file" : "does not exist in the contract's folder";
            }
        } catch (A3sException e) {
            String message = "The uri " + Wording.quote(uri) + " " + e.failure().message();
            provenance.reject("uri", "provenance_uri_invalid", message);
            return Optional.empty();
        } catch (IOException e) {
            why = "cannot be read: " + Disk.reason(e);
        }
        provenance.reject("uri", "provenance_unreadable", "The source " + Wording.quote(uri) + " " + why);
        return Optional.empty();
    }

    void compare(Section provenance, String uri, byte[] bytes, String digest) {
        String actual = Digests.of(bytes);
        if (actual.equalsIgnoreCase(digest)) {
            return;
        }
        Optional<String> encoding = onlyEncodingDiffers(raw(bytes), digest);
        String advice = encoding.map(it -> "Only " + it + ". Save it as it was, and keep Git from converting it: "
                        + "put \"" + uri + " -text\" in .gitattributes")
                .orElse("Review the contract against the file, then update the digest");
        provenance.reject(
                "digest",
                "provenance_digest_mismatch",
                Wording.quote(uri) + " has the digest " + actual + ", not this one. " + advice);
        if (encoding.isPresent()) {
            // Every quote has moved, and each would repeat this error.
            texts.remove(provenance.label());
        }
    }

    void compare(Section block, Citation citation) {
        Text text = texts.get(citation.provenance());
        String quote = raw(citation.quote().getBytes(UTF_8));
        if (citation.start() >= citation.end()) {
            String hint = text == null ? "" : ". " + text.whereIs(quote, citation.start());
            block.reject("start", "citation_span_invalid", "start must be less than end" + hint);
        } else if (text != null && !text.holds(quote, citation)) {
            block.reject(
                    "quote",
                    "citation_span_mismatch",
                    text.describe(citation) + ". " + text.whereIs(quote, citation.start()));
        }
    }

    /** How the file differs from the one with this digest, if an editor or Git could have done it unasked. */
    private static Optional<String> onlyEncodingDiffers(String raw, String digest) {
        boolean marked = raw.startsWith(BYTE_ORDER_MARK);
        String body = marked ? raw.substring(BYTE_ORDER_MARK.length()) : raw;
        String unix = body.replace("\r\n", "\n");
        for (String lines : new LinkedHashSet<>(List.of(body, unix, unix.replace("\n", "\r\n")))) {
            for (String mark : List.of("", BYTE_ORDER_MARK)) {
                if (Digests.of((mark + lines).getBytes(ISO_8859_1)).equalsIgnoreCase(digest)) {
                    List<String> changes = new ArrayList<>();
                    if (!lines.equals(body)) {
                        changes.add("its line endings differ (the digest is of " + (lines.equals(unix) ? "LF" : "CRLF")
                                + ")");
                    }
                    if (marked == mark.isEmpty()) {
                        changes.add("a byte order mark (BOM) was " + (marked ? "added" : "removed"));
                    }
                    return Optional.of(String.join(" and ", changes));
                }
            }
        }
        return Optional.empty();
    }

    /** One character for each byte, so that an index is a byte offset. */
    private static String raw(byte[] bytes) {
        return new String(bytes, ISO_8859_1);
    }

    private record Text(String uri, String raw) {
        boolean holds(String quote, Citation citation) {
            return citation.end() - citation.start() == quote.length() && raw.startsWith(quote, citation.start());
        }

        String describe(Citation citation) {
            if (citation.end() > raw.length()) {
                return Wording.quote(uri) + " has only " + raw.length() + " bytes";
            }
            byte[] span = raw.substring(citation.start(), citation.end()).getBytes(ISO_8859_1);
            return "Bytes " + citation.start() + " to " + citation.end() + " of " + Wording.quote(uri) + " are "
                    + Wording.quote(new String(span, UTF_8));
        }

        String whereIs(String quote, int near) {
            int before = raw.lastIndexOf(quote, near);
            int after = raw.indexOf(quote, near);
            int start = before < 0 || (after >= 0 && after - near < near - before) ? after : before;
            return start < 0
                    ? "The quote is nowhere in the file"
                    : "Did you mean start = " + start + " and end = " + (start + quote.length()) + "?";
        }
    }
}

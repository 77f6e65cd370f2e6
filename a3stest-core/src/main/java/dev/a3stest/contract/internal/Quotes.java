package dev.a3stest.contract.internal;

import dev.a3stest.failure.A3sException;
import dev.a3stest.internal.acl.Wording;
import dev.a3stest.provider.contract.SourceFile;
import dev.a3stest.provider.contract.Span;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the bytes of what a model quotes. A model retypes text, so line breaks, runs of spaces, the way an accent is
 * encoded and the curl of a quotation mark may differ. Words may not, and a span always holds the document's own text.
 */
final class Quotes {
    private final String sourceId;
    private final byte[] bytes;
    private final Folded document;

    /** Text without those differences. */
    private static final class Folded {
        private final String text;
        /** For each char of the text, the byte at which its original begins; and then the end. */
        private final int[] origins;

        Folded(String original) {
            StringBuilder out = new StringBuilder();
            IntStream.Builder starts = IntStream.builder();
            int offset = 0;
            for (int i = 0; i < original.length(); ) {
                int c = original.codePointAt(i);
                String plain = plain(c);
                if (!plain.equals(" ") || out.isEmpty() || out.charAt(out.length() - 1) != ' ') {
                    out.append(plain);
                    for (int n = 0; n < plain.length(); n++) {
                        starts.add(offset);
                    }
                }
                i += Character.charCount(c);
                offset += c < 0x80 ? 1 : c < 0x800 ? 2 : c < 0x10000 ? 3 : 4;
            }
            text = out.toString();
            origins = starts.add(offset).build().toArray();
        }
    }

    Quotes(SourceFile source) {
        sourceId = source.id();
        bytes = source.bytes();
        document = new Folded(source.text());
    }

    /**
     * The span of a quote, or {@code response_invalid}.
     *
     * @param after for a quote that is repeated: earlier text, such as a heading. Without it, the first is meant
     */
    Span find(String quote, @Nullable String after) {
        String wanted = new Folded(quote).text.strip();
        int at = indexOf(wanted, 0);
        if (at < 0) {
            throw missing(Wording.quote(quote));
        } else if (after != null && indexOf(wanted, at + 1) >= 0) {
            String landmark = new Folded(after).text.strip();
            int from = indexOf(landmark, 0);
            // A heading may hold the quote's words too, and is then not what is meant.
            at = from < 0 ? -1 : indexOf(wanted, from + landmark.length());
            if (at < 0) {
                throw missing(Wording.quote(quote) + " after " + Wording.quote(after));
            }
        }
        int start = document.origins[at];
        int end = document.origins[at + wanted.length()];
        return new Span(sourceId, new String(bytes, start, end - start, StandardCharsets.UTF_8), start, end);
    }

    private int indexOf(String wanted, int from) {
        int at = wanted.isEmpty() ? -1 : document.text.indexOf(wanted, from);
        while (at >= 0 && !(isBoundary(at) && isBoundary(at + wanted.length()))) {
            at = document.text.indexOf(wanted, at + 1);
        }
        return at;
    }

    /** Not between a letter and its accent, or "cafe" would be found in "café". */
    private boolean isBoundary(int at) {
        return at == 0
                || at == document.text.length()
                || (document.origins[at] != document.origins[at - 1]
                        && !Character.UnicodeBlock.COMBINING_DIACRITICAL_MARKS.equals(
                                Character.UnicodeBlock.of(document.text.charAt(at))));
    }

    private A3sException missing(String what) {
        return Wire.fault("response_invalid", "The model quotes " + what + ", which " + sourceId + " does not say");
    }

    private static String plain(int c) {
        if (Character.isWhitespace(c) || Character.isSpaceChar(c) || c == '\uFEFF') {
            return " ";
        }
        return switch (c) {
            case '\u2018', '\u2019' -> "'";
            case '\u201C', '\u201D' -> "\"";
            default ->
                c < 0x80 ? Character.toString(c) : Normalizer.normalize(Character.toString(c), Normalizer.Form.NFD);
        };
    }
}

package dev.a3stest.thymeleaf.internal;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Turns Thymeleaf's line and column into an editor's. They differ because Thymeleaf counts after it has cut out
 * parser-level comments and the markers of prototype-only comments, and because it counts a byte order mark.
 */
final class Positions {
    private final boolean hasByteOrderMark;
    private final int[] writtenLines;
    private final Remainder parsed;
    private final int[] parsedLines;

    Positions(String source) {
        hasByteOrderMark = source.startsWith("\uFEFF");
        writtenLines = lineStarts(source);
        parsed = new Remainder(source, IntStream.range(0, source.length()).toArray())
                .without("<!--/*/", "/*/-->", true)
                .without("<!--/*", "*/-->", false);
        parsedLines = lineStarts(parsed.text);
    }

    /** The place in the file, as {@code line:column}. */
    String of(int line, int column) {
        int offset = line > parsedLines.length ? Integer.MAX_VALUE : parsedLines[line - 1] + column - 1;
        if (offset >= parsed.origins.length) {
            // The file has shrunk since Thymeleaf read it.
            return line + ":" + column;
        }
        int origin = parsed.origins[offset];
        int found = Arrays.binarySearch(writtenLines, origin);
        int index = found >= 0 ? found : -found - 2;
        return (index + 1) + ":" + (origin - writtenLines[index] + (index == 0 && hasByteOrderMark ? 0 : 1));
    }

    private static int[] lineStarts(String text) {
        return IntStream.rangeClosed(0, text.length())
                .filter(at -> at == 0 || text.charAt(at - 1) == '\n')
                .toArray();
    }

    /** What is left of the source, and where each of its characters stood. */
    private static final class Remainder {
        final String text;
        final int[] origins;

        Remainder(String text, int[] origins) {
            this.text = text;
            this.origins = origins;
        }

        Remainder without(String opener, String closer, boolean keepInside) {
            StringBuilder kept = new StringBuilder();
            IntStream.Builder keptOrigins = IntStream.builder();
            boolean inside = false;
            for (int at = 0; at < text.length(); ) {
                String marker = inside ? closer : opener;
                if (text.startsWith(marker, at)) {
                    inside = !inside;
                    at += marker.length();
                    continue;
                }
                if (!inside || keepInside) {
                    kept.append(text.charAt(at));
                    keptOrigins.add(origins[at]);
                }
                at++;
            }
            return new Remainder(kept.toString(), keptOrigins.build().toArray());
        }
    }
}

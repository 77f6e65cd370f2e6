package dev.a3stest.internal.acl;

import dev.a3stest.internal.Shorten;
import dev.a3stest.json.Json;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Phrases for messages about what someone wrote. */
public final class Wording {
    private static final int LONGEST_QUOTE = 60;
    private static final int LONGEST_LISTING = 20;
    private static final int SHORTEST_PREFIX = 4;

    private Wording() {}

    /** The text in quotes, shortened if it is long, with control characters made harmless. */
    public static String quote(String text) {
        return Json.of(Shorten.after(LONGEST_QUOTE, text, "...")).toString();
    }

    /** Says that a word is unknown, and offers the nearest known one, or else all of them if they are few. */
    public static String unknown(String noun, String word, Collection<String> known) {
        String start = "Unknown " + noun + " " + quote(word);
        return nearest(word, known)
                .map(it -> start + ". Did you mean " + it + "?")
                .orElse(
                        known.isEmpty() || known.size() > LONGEST_LISTING
                                ? start
                                : start + ". Expected " + anyOf(known));
    }

    /** A full stop and a question that offers the nearest known word; nothing if none is near. */
    public static String suggestion(String word, Collection<String> known) {
        return nearest(word, known)
                .filter(it -> !it.equals(word))
                .map(it -> ". Did you mean " + it + "?")
                .orElse("");
    }

    /** {@code a, b or c}. */
    public static String anyOf(Collection<String> words) {
        List<String> all = List.copyOf(words);
        int last = all.size() - 1;
        return last < 1 ? String.join("", all) : String.join(", ", all.subList(0, last)) + " or " + all.get(last);
    }

    /** The known word that this one is probably a misspelling, or the beginning, of. */
    public static Optional<String> nearest(String word, Collection<String> known) {
        if (word.length() > LONGEST_QUOTE) {
            return Optional.empty();
        }
        String typed = folded(word);
        int allowed = Math.max(1, typed.length() / 3);
        return known.stream()
                .filter(it -> distance(typed, folded(it)) <= allowed
                        || (typed.length() >= SHORTEST_PREFIX && folded(it).startsWith(typed)))
                .min(Comparator.comparingInt(it -> distance(typed, folded(it))));
    }

    private static String folded(String word) {
        return word.toLowerCase(Locale.ROOT).replace("_", "");
    }

    /** Edits between two words, of which swapping two neighbours is one. */
    private static int distance(String a, String b) {
        int[][] edits = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    edits[i][j] = i + j;
                    continue;
                }
                int replace = edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                edits[i][j] = Math.min(replace, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
                }
            }
        }
        return edits[a.length()][b.length()];
    }
}

package dev.a3stest.internal.verify;

import dev.a3stest.internal.Digests;
import dev.a3stest.internal.session.Consultation;
import dev.a3stest.json.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * The distinct errors of one load of a page.
 *
 * @param whole false if there were more than a browser keeps
 */
record BrowserErrors(List<Entry> entries, boolean whole) {
    private static final int MOST_TOLD = 500;
    private static final int DIGEST_LENGTH = 16;
    private static final Pattern QUERY = Pattern.compile("(?<=\\S)\\?[^\\s\"')]+");
    /** Times, counters, hashes and ids; but an HTTP status tells one failure from another. */
    private static final Pattern CHANGING = Pattern.compile(
            "\\b\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}\\b|\\b(?=[A-Za-z]*+\\d)[A-Za-z\\d]{6,}+"
                    + "|(?<!status of )(?<!\\d)\\d++(?:\\.\\d++)?");

    enum Kind {
        CONSOLE,
        PAGE
    }

    record Entry(Kind kind, String message) implements Json.Convertible {
        /** A digest of what it is, without the parts that differ from one load to the next. */
        String identity() {
            String lasting =
                    CHANGING.matcher(QUERY.matcher(message).replaceAll("")).replaceAll("#");
            return Digests.ofParts(kind.name(), lasting).substring(0, DIGEST_LENGTH);
        }

        @Override
        public Json toJson() {
            return Json.object().with("kind", kind).with("message", message);
        }
    }

    static BrowserErrors read(Consultation page) {
        return of(page.mask(page.errorLogs()));
    }

    /** Reads the data of a {@code get_logs} step. */
    static BrowserErrors of(Json logs) {
        List<Json> console = logs.get("console").asList();
        List<Json> thrown = logs.get("page_errors").asList();
        Map<String, Entry> errors = new LinkedHashMap<>();
        for (Json line : console) {
            String text = line.get("text").asString();
            String file = line.get("location").asString().replaceFirst("(:\\d+){1,2}$", "");
            if (!text.startsWith("Failed to load resource")) {
                add(errors, new Entry(Kind.CONSOLE, text));
            } else if (!file.endsWith("/favicon.ico")) {
                // The browser asks for an icon by itself, and only at times.
                add(errors, new Entry(Kind.CONSOLE, text + ": " + file));
            }
        }
        thrown.forEach(it -> add(errors, new Entry(Kind.PAGE, it.get("message").asString())));
        return new BrowserErrors(List.copyOf(errors.values()), Math.max(console.size(), thrown.size()) < MOST_TOLD);
    }

    List<String> identities() {
        return entries.stream().map(Entry::identity).toList();
    }

    /** Those that are not among the identities of an earlier load. */
    List<Entry> since(List<Json> known) {
        return entries.stream()
                .filter(it -> !known.contains(Json.of(it.identity())))
                .toList();
    }

    private static void add(Map<String, Entry> errors, Entry error) {
        errors.putIfAbsent(error.identity(), error);
    }
}

package dev.a3stest.internal.report;

import dev.a3stest.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The values that a step saw over time, read from its data. Times are milliseconds.
 *
 * @param basis {@code frames} or {@code samples}
 * @param leftOut how many changes between the first and the second half were not kept
 * @param lapse the first stretch that broke the claim, which may be among those left out
 */
record Series(
        List<Stretch> stretches,
        long length,
        String basis,
        long leftOut,
        @Nullable Stretch lapse) {
    /** One number with the same words around it every time, such as {@code "$18.00"} or {@code "40%"}. */
    private static final Pattern NUMBER = Pattern.compile("([^\\d-]{0,20})(-?\\d{1,15}(?:\\.\\d{1,15})?)(\\D{0,20})");

    static Optional<Series> of(Json data) {
        Json timeline = data.get("timeline");
        if (!(timeline.get("values") instanceof Json.Arr array) || array.items().isEmpty()) {
            return Optional.empty();
        }
        List<Json> values = array.items();
        long length =
                Math.max(1, Math.max(whole(timeline, "duration_ms"), whole(values.get(values.size() - 1), "at_ms")));
        long leftOut = whole(timeline, "left_out");
        Stretch lapse = lapse(data.get("lapse"), length);
        List<Stretch> stretches = new ArrayList<>();
        for (int i = 0; i < values.size(); i++) {
            Json value = values.get(i);
            long from = whole(value, "at_ms");
            long to = i + 1 < values.size() ? whole(values.get(i + 1), "at_ms") : length;
            // Nothing says how long the last value before those left out lasted.
            boolean beforeGap = leftOut > 0 && i + 1 == values.size() / 2;
            String text = text(value, "value");
            boolean broke = lapse != null && from >= lapse.from() && text.equals(lapse.value());
            stretches.add(
                    new Stretch(from, beforeGap ? from : to, text, broke ? Tone.BREAKS : tone(data, value, lapse)));
        }
        return Optional.of(new Series(stretches, length, text(timeline, "evidence"), leftOut, lapse));
    }

    /** Whether the values are at least two different numbers, apart from moments with nothing to read. */
    boolean isNumeric() {
        List<Matcher> read = stretches.stream()
                .filter(it -> !it.isUnread())
                .map(it -> NUMBER.matcher(it.value()))
                .toList();
        return read.stream().allMatch(Matcher::matches)
                && read.stream()
                                .map(it -> List.of(it.group(1), it.group(3)))
                                .distinct()
                                .count()
                        == 1
                && read.stream()
                                .map(it -> Double.valueOf(it.group(2)) + 0.0)
                                .distinct()
                                .count()
                        > 1;
    }

    private static Tone tone(Json data, Json value, @Nullable Stretch lapse) {
        if (!(value.get("held") instanceof Json.Bool held)) {
            return Tone.UNREAD;
        }
        String mode = text(data.get("watch"), "mode");
        if (held.value() != mode.equals("never")) {
            return Tone.HOLDS;
        }
        return lapse != null && whole(value, "at_ms") >= lapse.from() ? Tone.BREAKS : Tone.WAITS;
    }

    private static @Nullable Stretch lapse(Json lapse, long length) {
        long from = whole(lapse, "at_ms");
        long to = lapse.get("for_ms").isNull() ? length : from + whole(lapse, "for_ms");
        return lapse.isNull() ? null : new Stretch(from, to, text(lapse, "during"), Tone.BREAKS);
    }

    private static long whole(Json json, String name) {
        return json.get(name) instanceof Json.Num number ? (long) number.value() : 0;
    }

    private static String text(Json json, String name) {
        return json.get(name) instanceof Json.Str text ? text.value() : "";
    }

    /** A time in which the value did not change. */
    record Stretch(long from, long to, String value, Tone tone) {
        /** Whether the value is the code of a failure to read one, as when the target is missing. */
        boolean isUnread() {
            return tone == Tone.UNREAD || value.startsWith("test.driver.");
        }

        /** The number in the value of a numeric series. */
        double number() {
            return Double.parseDouble(NUMBER.matcher(value).replaceFirst("$2"));
        }
    }

    /** What a value means for the claim, in the order of drawing: a break is never painted over. */
    enum Tone {
        UNREAD("unread", "nothing to read"),
        WAITS("waits", "not as expected"),
        HOLDS("passed", "as expected"),
        BREAKS("failed", "breaks the claim");

        final String key;
        final String meaning;

        Tone(String key, String meaning) {
            this.key = key;
            this.meaning = meaning;
        }
    }
}

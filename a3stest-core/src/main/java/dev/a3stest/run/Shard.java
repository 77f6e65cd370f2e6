package dev.a3stest.run;

import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.json.Json;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One of several equal parts of a run. Scenarios are dealt out in turn, so every machine must be given the same suites.
 */
public record Shard(int index, int count) {
    /** The one part that is everything. */
    public static final Shard WHOLE = new Shard(1, 1);

    /** Refuses an index outside 1 to {@code count}. */
    public Shard {
        if (index < 1 || index > count) {
            throw refusal(index + "/" + count);
        }
    }

    /** Reads {@code 2/5}, the second of five. */
    public static Shard parse(String text) {
        Matcher parts = Pattern.compile("([0-9]{1,9})/([0-9]{1,9})").matcher(text);
        if (!parts.matches()) {
            throw refusal(text);
        }
        return new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
    }

    /** Whether the scenario at this position, counting from 0 over all suites, is this shard's. */
    boolean holds(int position) {
        return position % count == index - 1;
    }

    private static A3sException refusal(String text) {
        return Failure.spec("option_invalid", "A shard is written like 2/5, counting from 1, not " + Json.of(text))
                .exception();
    }
}

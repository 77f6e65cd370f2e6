package dev.a3stest.spi;

import dev.a3stest.internal.Shorten;
import dev.a3stest.json.Json;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * How a surface differs from an earlier moment, in a few lines. Nodes are written as in an observation, without refs.
 *
 * @param events what happened besides, such as {@code navigated to http://localhost/cart} or {@code tab t2 opened}
 * @param appeared nodes that are new, or the new form of changed ones
 * @param gone nodes that are gone, or the old form of changed ones
 * @param omitted how many more nodes appeared or went
 */
public record Changes(List<String> events, List<String> appeared, List<String> gone, int omitted)
        implements Json.Convertible {
    private static final int LISTED = 12;
    private static final int LINE_LENGTH = 200;

    /** Keeps 12 lines of each list and 200 characters of each line, and counts the other nodes as omitted. */
    public Changes {
        omitted += Math.max(0, appeared.size() - LISTED) + Math.max(0, gone.size() - LISTED);
        events = brief(events);
        appeared = brief(appeared);
        gone = brief(gone);
    }

    /** The difference between two outlines, each a line per node. Indentation does not count. */
    public static Changes between(List<String> before, List<String> after) {
        List<String> appeared = surplus(after, before);
        List<String> gone = surplus(before, after);
        boolean reordered = appeared.isEmpty() && gone.isEmpty() && !before.equals(after);
        return new Changes(reordered ? List.of("the order changed") : List.of(), appeared, gone, 0);
    }

    /** A copy with one more event. */
    public Changes with(String event) {
        return new Changes(Stream.concat(events.stream(), Stream.of(event)).toList(), appeared, gone, omitted);
    }

    /** Whether nothing happened, appeared or went. */
    public boolean isEmpty() {
        return events.isEmpty() && appeared.isEmpty() && gone.isEmpty() && omitted == 0;
    }

    @Override
    public Json.Obj toJson() {
        return Json.object()
                .with("changed", !isEmpty())
                .with("events", events)
                .with("appeared", appeared)
                .with("gone", gone)
                .with("omitted", omitted);
    }

    private static List<String> surplus(List<String> lines, List<String> others) {
        Map<String, Integer> unmatched = new HashMap<>();
        others.forEach(line -> unmatched.merge(line.strip(), 1, Integer::sum));
        List<String> surplus = new ArrayList<>();
        for (String line : lines) {
            if (unmatched.merge(line.strip(), -1, Integer::sum) < 0) {
                surplus.add(line.strip());
            }
        }
        return surplus;
    }

    private static List<String> brief(List<String> lines) {
        return lines.stream()
                .limit(LISTED)
                .map(line -> Shorten.to(LINE_LENGTH, line))
                .toList();
    }
}

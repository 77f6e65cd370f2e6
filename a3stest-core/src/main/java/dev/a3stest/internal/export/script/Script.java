package dev.a3stest.internal.export.script;

import dev.a3stest.action.Action;
import dev.a3stest.expect.Stability;
import dev.a3stest.internal.Shorten;
import dev.a3stest.internal.records.Records;
import dev.a3stest.text.Value;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A test that is yet to be written down.
 *
 * @param session the id of the session that it came from
 * @param commandTimeout what the session gave each action or wait, if it named a time
 */
public record Script(
        String session,
        String surface,
        String goal,
        List<String> criteria,
        List<String> criticalPoints,
        List<Line> lines,
        Optional<Duration> commandTimeout) {
    /** The time of an expectation that named none. It is Java's default too. */
    public static final Duration USUAL_LIMIT = Duration.ofSeconds(5);

    private static final Duration TIME_TO_OPEN = Duration.ofSeconds(60);
    private static final Duration TIME_PER_STEP = Duration.ofSeconds(30);
    private static final int LONGEST_TITLE = 200;

    /** One step. */
    public record Line(String id, Action action) {}

    public List<Action> actions() {
        return lines.stream().map(Line::action).toList();
    }

    public Script withActions(UnaryOperator<Action> change) {
        List<Line> changed = lines.stream()
                .map(it -> new Line(it.id(), change.apply(it.action())))
                .toList();
        return new Script(session, surface, goal, criteria, criticalPoints, changed, commandTimeout);
    }

    /** The goal on one line that is short enough for a report. */
    public String title() {
        String line = goal.replaceAll("[\\p{Cc}\\p{Cs}\\p{Z}]+", " ").strip();
        return line.isEmpty() ? session : Shorten.after(LONGEST_TITLE, line, "...");
    }

    /** What the test is meant to show, as the lines of a comment. None holds a line break or a control character. */
    public List<String> remarks() {
        List<String> remarks = new ArrayList<>();
        addList(remarks, "Goal:", title().equals(goal.strip()) ? List.of() : List.of(goal));
        addList(remarks, "Success criteria:", criteria);
        addList(remarks, "Critical points:", criticalPoints);
        return remarks;
    }

    /** The environment variables that the steps read. */
    public List<String> variables() {
        Set<String> names = new LinkedHashSet<>();
        for (Value value : Records.find(actions(), Value.class)) {
            if (value instanceof Value.Secret secret) {
                names.add(secret.name());
            } else if (value instanceof Value.Env env) {
                names.add(env.name());
            }
        }
        return List.copyOf(names);
    }

    /** Whole minutes, in which every step can use up its own time: a slow step then fails under its own name. */
    public Duration timeout() {
        Duration total = actions().stream().map(this::timeFor).reduce(TIME_TO_OPEN, Duration::plus);
        return Duration.ofMinutes(total.plusSeconds(59).toMinutes());
    }

    /** The text as lines that cannot end a comment, hide in it or reorder what an editor shows. */
    public static List<String> commentLines(String text) {
        return Stream.of(text.strip().split("\\R"))
                .map(line -> line.replaceAll("[\\p{Cc}\\p{Cs}\\u202A-\\u202E\\u2066-\\u2069]", " ")
                        .stripTrailing())
                .toList();
    }

    private Duration timeFor(Action action) {
        if (action instanceof Action.Assert it) {
            Duration window = it.timing().stability().map(Stability::window).orElse(Duration.ZERO);
            return it.timing().limit().orElse(USUAL_LIMIT).plus(window);
        }
        return commandTimeout.filter(it -> it.compareTo(TIME_PER_STEP) > 0).orElse(TIME_PER_STEP);
    }

    private static void addList(List<String> remarks, String heading, List<String> items) {
        if (!items.isEmpty()) {
            remarks.add(heading);
        }
        for (String item : items) {
            String bullet = "- ";
            for (String line : commentLines(item)) {
                remarks.add((bullet + line).stripTrailing());
                bullet = "  ";
            }
        }
    }
}

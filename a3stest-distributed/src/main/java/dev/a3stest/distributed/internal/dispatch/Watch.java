package dev.a3stest.distributed.internal.dispatch;

import dev.a3stest.distributed.internal.temporal.RunInputs;
import dev.a3stest.spi.Deadline;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Notices that a surface has lost its last worker. It asks only when nothing is moving, since busy workers are alive. */
final class Watch {
    private static final Duration QUIET = Duration.ofSeconds(2);
    private static final Duration PAUSE_PER_WORKER = Duration.ofMillis(100);

    private final Fleet fleet;
    private final RunInputs run;
    private final Duration patience;
    private final Consumer<String> notices;
    private final Map<String, Deadline> nextQuestion = new HashMap<>();
    private final Map<String, Deadline> unserved = new HashMap<>();
    private Deadline excused = Deadline.after(Duration.ZERO);

    Watch(Fleet fleet, RunInputs run, Duration patience, Consumer<String> notices) {
        this.fleet = fleet;
        this.run = run;
        this.patience = patience;
        this.notices = notices;
    }

    void sawLife(String surface) {
        nextQuestion.put(surface, Deadline.after(QUIET));
        unserved.remove(surface);
    }

    /** Workers double their pause while Temporal is away, so they may take as long again to come back. */
    void excuse(Duration outage) {
        if (!outage.isZero()) {
            unserved.clear();
            excused = Deadline.after(outage.plus(excused.remaining()));
        }
    }

    /** Those of these surfaces that have waited long enough, each with the roster that lacks a worker for it. */
    Map<String, Roster> lost(Set<String> open) {
        List<String> quiet = open.stream()
                .filter(surface -> nextQuestion
                        .computeIfAbsent(surface, it -> Deadline.after(QUIET))
                        .isExpired())
                .toList();
        if (quiet.isEmpty() || !excused.isExpired()) {
            return Map.of();
        }
        Roster roster = fleet.call(run, quiet);
        Duration pause =
                QUIET.plus(PAUSE_PER_WORKER.multipliedBy(roster.answers().size()));
        Map<String, Roster> lost = new HashMap<>();
        for (String surface : quiet) {
            nextQuestion.put(surface, Deadline.after(pause));
            if (roster.lanes(surface) > 0) {
                unserved.remove(surface);
            } else if (unserved.computeIfAbsent(surface, this::beginWaiting).isExpired()) {
                lost.put(surface, roster);
            }
        }
        return lost;
    }

    private Deadline beginWaiting(String surface) {
        if (!patience.isZero()) {
            notices.accept(Fleet.waitingFor(surface, patience));
        }
        return Deadline.after(patience);
    }
}

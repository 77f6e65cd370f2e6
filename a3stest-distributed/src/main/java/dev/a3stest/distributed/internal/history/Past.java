package dev.a3stest.distributed.internal.history;

import static java.util.Objects.requireNonNull;

import dev.a3stest.distributed.internal.history.RunRecord.Entry;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What some runs tell about each scenario of one version of a suite. */
public final class Past {
    private static final int DURATIONS = 20;

    private final List<RunRecord> runs;
    private final String suiteDigest;
    /** By scenario id, its entry in each of the runs, or null where a run did not have it. */
    private final Map<String, @Nullable Entry[]> tracks = new HashMap<>();

    Past(List<RunRecord> newestFirst, String suiteDigest, Collection<String> scenarioIds) {
        this.runs = newestFirst;
        this.suiteDigest = suiteDigest;
        scenarioIds.forEach(id -> tracks.put(id, new Entry[newestFirst.size()]));
        for (int run = 0; run < runs.size(); run++) {
            for (Entry entry : runs.get(run).entries()) {
                var track = tracks.get(entry.id());
                if (track != null) {
                    track[run] = entry;
                }
            }
        }
    }

    /** The newest run. */
    public Optional<String> baselineRunId() {
        return runs.stream().findFirst().map(RunRecord::runId);
    }

    /** The scenarios of the newest run that the suite no longer has, in order. */
    public List<String> removed() {
        return runs.stream()
                .limit(1)
                .flatMap(run -> run.entries().stream())
                .map(Entry::id)
                .filter(id -> !tracks.containsKey(id))
                .sorted()
                .toList();
    }

    /** The median time of the scenario's latest verdicts as it is now; with none, of those under its id. */
    public Optional<Duration> estimate(String id, String fingerprint) {
        return median(unchanged(id, fingerprint)).or(() -> median(seen(id)));
    }

    /** The latest outcomes of the scenario as it is now, newest first. */
    public List<Outcome> outcomes(String id, String fingerprint, int most) {
        return unchanged(id, fingerprint)
                .limit(most)
                .map(it -> it.entry.outcome())
                .toList();
    }

    /** Its outcome in the newest run, or if that cut it off, in the last that did not. Empty if the newest lacks it. */
    public Optional<Last> last(String id) {
        return seen(id).findFirst()
                .filter(newest -> newest.run.runId().equals(runs.get(0).runId()))
                .map(newest ->
                        seen(id).filter(it -> !it.entry.wasCutOff()).findFirst().orElse(newest))
                .map(it -> new Last(it.run.runId(), it.entry.outcome()));
    }

    private Stream<Seen> seen(String id) {
        var track = requireNonNull(tracks.get(id), id);
        return IntStream.range(0, track.length)
                .filter(run -> track[run] != null)
                .mapToObj(run -> new Seen(runs.get(run), requireNonNull(track[run])));
    }

    private Stream<Seen> unchanged(String id, String fingerprint) {
        long key = RunRecord.keyOf(fingerprint);
        return seen(id).filter(it ->
                it.entry.key() == RunRecord.NO_KEY ? it.run.suiteDigest().equals(suiteDigest) : it.entry.key() == key);
    }

    private static Optional<Duration> median(Stream<Seen> newestFirst) {
        long[] millis = newestFirst
                .map(Seen::entry)
                .filter(it -> it.outcome().isVerdict() && it.millis() > 0)
                .limit(DURATIONS)
                .mapToLong(Entry::millis)
                .sorted()
                .toArray();
        return millis.length == 0
                ? Optional.empty()
                : Optional.of(Duration.ofMillis((millis[(millis.length - 1) / 2] + millis[millis.length / 2]) / 2));
    }

    /** An earlier outcome, and the run that had it. */
    public record Last(String runId, Outcome outcome) {}

    private record Seen(RunRecord run, Entry entry) {}
}

package dev.a3stest.repair.internal;

import dev.a3stest.geometry.Rect;
import dev.a3stest.internal.acl.Wording;
import dev.a3stest.json.Json;
import dev.a3stest.repair.RepairStatus;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Holds back queued findings that may ask for opposite things, until a person has spoken. Each pair is raised once. */
final class Conflicts {
    private static final int MOST_NAMED = 5;

    private final Book book;
    private final Commit commit;
    private final Map<String, Mark> marks = new HashMap<>();
    private final Map<Entry, Map<String, String>> reasons = new LinkedHashMap<>();

    private Conflicts(Book book, Commit commit) {
        this.book = book;
        this.commit = commit;
    }

    /** Adds to the commit the conflicts that arise as these findings join the queue. */
    static void raise(Book book, Commit commit, List<Entry> arrivals) {
        Conflicts conflicts = new Conflicts(book, commit);
        for (Entry arrival : arrivals) {
            Stream.of(
                            arrivals.stream(),
                            book.batch(arrival.batchId()).stream(),
                            book.declaringConflictWith(arrival.id).stream(),
                            declaredBy(arrival).flatMap(id -> book.find(id).stream()))
                    .flatMap(others -> others)
                    .distinct()
                    .forEach(other -> conflicts.compare(arrival, other));
        }
        conflicts.reasons.forEach(conflicts::hold);
    }

    static Stream<String> declaredBy(Entry entry) {
        return entry.finding.get("relations").asListOrEmpty().stream()
                .map(it -> it.get("findingId").asString());
    }

    private void compare(Entry one, Entry other) {
        if (one.id.equals(other.id)
                || one.raisedConflicts.contains(other.id)
                || commit.statusOf(one) != RepairStatus.QUEUED
                || commit.statusOf(other) != RepairStatus.QUEUED) {
            return;
        }
        reason(one, other).ifPresent(why -> {
            reasons.computeIfAbsent(one, unused -> new LinkedHashMap<>()).put(other.id, why);
            reasons.computeIfAbsent(other, unused -> new LinkedHashMap<>()).put(one.id, why);
        });
    }

    private Optional<String> reason(Entry one, Entry other) {
        if (declaredBy(one).anyMatch(other.id::equals) || declaredBy(other).anyMatch(one.id::equals)) {
            return Optional.of("is declared to conflict with");
        }
        return one.batchId().equals(other.batchId()) ? markOf(one).clash(markOf(other)) : Optional.empty();
    }

    private Mark markOf(Entry entry) {
        return marks.computeIfAbsent(entry.id, unused -> Mark.of(entry.finding));
    }

    private void hold(Entry entry, Map<String, String> reasonsById) {
        String named = reasonsById.entrySet().stream()
                .limit(MOST_NAMED)
                .map(it -> "This " + it.getValue() + " " + Wording.quote(instructionOf(it.getKey())) + ".")
                .collect(Collectors.joining(" "));
        commit.move(
                entry,
                Trigger.CONFLICT,
                Json.object()
                        .with(
                                "summary",
                                "It may conflict with "
                                        + (reasonsById.size() == 1
                                                ? "another finding"
                                                : reasonsById.size() + " findings"))
                        .with("message", named + " Reply to say what should happen, and it is queued again.")
                        .with("conflicts_with", reasonsById.keySet()));
    }

    private String instructionOf(String id) {
        return reasons.keySet().stream()
                .filter(it -> it.id.equals(id))
                .findFirst()
                .orElseGet(() -> book.get(id))
                .finding
                .get("instruction")
                .asString();
    }

    /** What a finding points at.  */
    private record Mark(List<Json> page, Set<Json> nodes, Optional<Rect> region, Json sourceFile) {
        static Mark of(Json finding) {
            Json target = finding.get("target");
            Json context = finding.get("context");

            return new Mark(
                    List.of(finding.get("url"), context.get("documentId")),
                    Set.copyOf(target.get("nodeIds").asListOrEmpty()),
                    Marked.region(finding),
                    context.get("component").get("source").get("file"));
        }

        Optional<String> clash(Mark other) {
            boolean samePage = page.equals(other.page);
            if (samePage && !Collections.disjoint(nodes, other.nodes)) {
                return Optional.of("marks the same element as");
            } else if (samePage
                    && region.flatMap(mine -> other.region.map(mine::shareInside))
                                    .orElse(0.0)
                            > 0) {
                return Optional.of("overlaps the area of");
            } else if (!sourceFile.isNull() && sourceFile.equals(other.sourceFile)) {
                return Optional.of("is in the same component's source file as");
            }
            return Optional.empty();
        }
    }
}

package dev.a3stest.repair.internal;

import static dev.a3stest.repair.internal.Bench.EVIDENCE;
import static dev.a3stest.repair.internal.Bench.action;
import static dev.a3stest.repair.internal.Bench.finding;
import static dev.a3stest.repair.internal.Bench.rivalOf;
import static dev.a3stest.repair.internal.Bench.verdict;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.failure.A3sException;
import dev.a3stest.internal.artifact.Journal;
import dev.a3stest.json.Json;
import dev.a3stest.repair.HumanAction;
import dev.a3stest.repair.Repair;
import dev.a3stest.repair.RepairRequest;
import dev.a3stest.repair.RepairStatus;
import dev.a3stest.repair.VerifyRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two sessions of one workspace get seeded random requests, many of them wrong. */
class RandomHistoryTest {
    /** Written apart from the table, which it is there to check. */
    private static final Set<String> ALLOWED = Stream.of(
                    "agent: queued > claimed",
                    "agent: claimed > repairing claimed",
                    "agent: repairing > verifying repairing",
                    "agent: verifying > verifying",
                    "agent: queued claimed repairing verifying > needs_input failed",
                    "agent: queued claimed needs_input verification_failed > cancelled failed",
                    "a3s-test: queued repairing verifying > needs_input",
                    "a3s-test: claimed > queued",
                    "a3s-test: verifying > review_ready verification_failed",
                    "a3s-test: review_ready > resolved",
                    "human: needs_input verification_failed reopened > queued",
                    "human: review_ready > resolved dismissed",
                    "human: review_ready resolved dismissed cancelled failed > reopened")
            .map(row -> row.split(": | > ", -1))
            .flatMap(row -> Stream.of(row[1].split(" ", -1))
                    .flatMap(from -> Stream.of(row[2].split(" ", -1)).map(to -> row[0] + ": " + from + " > " + to)))
            .collect(Collectors.toSet());

    private static final Set<RepairStatus> VERIFIED =
            Set.of(RepairStatus.REVIEW_READY, RepairStatus.RESOLVED, RepairStatus.DISMISSED);

    @Test
    void everyHistoryKeepsTheInvariantsAndReplaysToTheSameState(@TempDir Path folder) {
        Set<String> seen = new TreeSet<>();
        for (int seed = 0; seed < 5; seed++) {
            History history = new History(new Bench(folder.resolve("w" + seed)), seed);
            for (int step = 0; step < 600; step++) {
                history.step();
            }
            history.ledgers.forEach((session, ledger) -> {
                history.assertReplays(session);
                seen.addAll(movesIn(ledger));
            });
        }

        assertThat(seen).containsExactlyInAnyOrderElementsOf(ALLOWED);
    }

    private static Set<String> movesIn(Ledger ledger) {
        Set<String> moves = new HashSet<>();
        Map<Json, String> statuses = new HashMap<>();
        Set<String> conflicts = new HashSet<>();
        for (Json line : new Journal(ledger.file()).read()) {
            if (line.get("event") instanceof Json.Obj event) {
                String to = event.get("status").asString();
                String from = Objects.requireNonNullElse(statuses.put(event.get("finding_id"), to), "queued");
                moves.add(event.get("actor").asString() + ": " + from + " > " + to);
                if (event.get("conflicts_with") instanceof Json.Arr others) {
                    assertThat(others.items())
                            .as("a pair is raised once")
                            .allMatch(it -> conflicts.add(event.get("finding_id") + " " + it));
                }
            }
        }
        return moves;
    }

    private static final class History {
        final Map<String, Ledger> ledgers = new TreeMap<>();

        private final Bench bench;
        private final Random random;
        private final int seed;
        private int count;

        History(Bench bench, int seed) {
            this.bench = bench;
            this.seed = seed;
            random = new Random(seed);
            Stream.of("s", "t").forEach(session -> ledgers.put(session, bench.open(session)));
        }

        void step() {
            String session = random.nextInt(4) == 0 ? "t" : "s";
            Ledger ledger = Objects.requireNonNull(ledgers.get(session));
            String where = "seed " + seed + ", step " + ++count;
            if (random.nextInt(150) == 0) {
                ledger.close();
                assertReplays(session);
                ledgers.put(session, bench.open(session));
            } else if (random.nextInt(40) == 0) {
                bench.pass(Duration.ofMinutes(3));
                ledgers.values().forEach(Ledger::expireLeases);
            } else {
                attempt(ledger, request(ledger), where);
            }
            assertInvariants(where);
        }

        void assertReplays(String session) {
            Ledger live = Objects.requireNonNull(ledgers.get(session));
            Ledger replayed = bench.read(session);
            assertThat(replayed.all()).as("seed %d", seed).isEqualTo(live.all());
            assertThat(replayed.batches()).isEqualTo(live.batches());
        }

        private static void attempt(Ledger ledger, Runnable request, String where) {
            List<Repair> before = ledger.all();
            long size = ledger.file().toFile().length();
            try {
                request.run();
            } catch (A3sException refused) {
                assertThat(ledger.all()).as("%s: %s", where, refused).isEqualTo(before);
                assertThat(ledger.file().toFile().length()).as(where).isEqualTo(size);
                return;
            }
            size = ledger.file().toFile().length();
            request.run();
            assertThat(ledger.file().toFile().length())
                    .as("%s, repeated", where)
                    .isEqualTo(size);
        }

        private Runnable request(Ledger ledger) {
            String id = ledger.all().stream()
                    .filter(it -> it.status().isActive() && random.nextBoolean())
                    .map(Repair::id)
                    .findFirst()
                    .orElse("f" + random.nextInt(4));
            Optional<Repair> known =
                    ledger.all().stream().filter(it -> it.id().equals(id)).findFirst();
            if (known.isEmpty()) {
                Json sent = rivalOf("f" + random.nextInt(6), finding(id));
                return () -> ledger.submit(List.of(sent));
            } else if (known.get().status() == RepairStatus.QUEUED && random.nextInt(4) > 0) {
                ledger.recordBefore(id, EVIDENCE);
            }
            String requestId = "r" + (random.nextInt(20) == 0 ? random.nextInt(count) : count);
            Optional<String> attempt = random.nextInt(15) == 0
                    ? Optional.of("a" + count)
                    : known.get().attemptId();
            RepairRequest request =
                    attempt.map(RepairRequest.of(requestId)::withAttemptId).orElse(RepairRequest.of(requestId));
            Json.Obj verdict = verdict(attempt.orElse("none"), random.nextInt(3) > 0);
            boolean auto = random.nextInt(4) == 0;
            HumanAction.Kind kind = List.of(HumanAction.Kind.values()).get(random.nextInt(4));
            Runnable claim = () -> ledger.claim(id, request);
            Runnable progress = () -> ledger.progress(id, request);
            Runnable complete = () -> ledger.complete(id, request.withChangedFiles(List.of("a")));
            Runnable verify = () -> ledger.verified(id, VerifyRequest.of(requestId, "Done"), verdict, auto);
            Runnable decide = () -> ledger.act(action(requestId, id, kind));
            // By chance alone, few findings would get as far as a review.
            Runnable onwards = switch (known.get().status()) {
                case QUEUED -> claim;
                case CLAIMED -> progress;
                case REPAIRING -> complete;
                case VERIFYING -> verify;
                default -> decide;
            };
            List<Runnable> any = List.of(
                    claim,
                    progress,
                    complete,
                    verify,
                    decide,
                    () -> ledger.renew(id, request),
                    () -> ledger.reply(id, request.withMessage("Which?")),
                    () -> ledger.fail(id, request),
                    () -> ledger.cancel(id, request));
            return random.nextBoolean() ? onwards : any.get(random.nextInt(any.size()));
        }

        private void assertInvariants(String where) {
            List<Repair> all =
                    ledgers.values().stream().flatMap(it -> it.all().stream()).toList();
            assertThat(all.stream().filter(it -> it.status().isActive()).count())
                    .as(where)
                    .isEqualTo(Files.exists(bench.slot()) ? 1 : 0);
            for (Repair repair : all) {
                boolean active = repair.status().isActive();
                boolean passed = repair.verification()
                        .filter(it -> it.get("passed").asBoolean())
                        .isPresent();
                String what = where + ": " + repair.id() + " is " + repair.status();
                assertThat(repair.status()).as(what).isNotEqualTo(RepairStatus.REOPENED);
                assertThat(passed).as(what).isEqualTo(VERIFIED.contains(repair.status()));
                assertThat(repair.leaseExpiry().isPresent()).as(what).isEqualTo(active);
                if (active) {
                    assertThat(repair.attemptId()).as(what).isPresent();
                    assertThat(repair.beforeEvidence()).as(what).isPresent();
                }
            }
        }
    }
}

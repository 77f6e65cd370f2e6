package dev.a3stest.distributed.internal.planner;

import static java.util.Objects.requireNonNull;

import dev.a3stest.distributed.internal.config.ConfigData;
import dev.a3stest.distributed.internal.config.ConfigReader;
import dev.a3stest.distributed.internal.format.Fields;
import dev.a3stest.distributed.internal.history.History;
import dev.a3stest.distributed.internal.history.Past;
import dev.a3stest.distributed.internal.plan.Pin;
import dev.a3stest.distributed.internal.plan.PlanData;
import dev.a3stest.distributed.internal.plan.PlannedScenario;
import dev.a3stest.distributed.internal.plan.Quarantine;
import dev.a3stest.distributed.internal.plan.Shard;
import dev.a3stest.distributed.internal.plan.WorkerInfo;
import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import dev.a3stest.internal.acl.Acl;
import dev.a3stest.internal.acl.Wording;
import dev.a3stest.suite.AclRefusedException;
import dev.a3stest.suite.Diagnostic;
import dev.a3stest.suite.Location;
import dev.a3stest.suite.Scenario;
import dev.a3stest.suite.Suite;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;

/** Orders a suite's scenarios, and predicts how the workers will share them. */
public final class Planner {
    static final Comparator<PlannedScenario> LONGEST_FIRST =
            Comparator.comparing(PlannedScenario::estimate).reversed().thenComparing(PlannedScenario::id);

    private static final int WORKERS_LISTED = 20;
    /** Any earlier time in milliseconds was probably meant as seconds. */
    private static final Instant IMPLAUSIBLY_EARLY = Instant.parse("1971-01-01T00:00:00Z");

    private Planner() {}

    /** Checks what needs no server: the suite's size, and that each quarantine has a scenario and has not expired. */
    public static void admit(ConfigData config, Suite suite, Instant now) {
        int size = suite.scenarios().size();
        if (size == 0 || size > PlanData.MAX_SCENARIOS) {
            String message = "A distributed run takes 1 to " + PlanData.MAX_SCENARIOS + " scenarios, and "
                    + suite.source() + " has " + size + (size == 0 ? "" : ". Split it into several suites");
            throw Failure.of("test.distributed.plan_invalid", Owner.SPEC, message)
                    .exception();
        }
        Set<String> ids = new TreeSet<>(idsOf(suite));
        List<Diagnostic> errors = config.quarantines().stream()
                .sorted(Comparator.comparingInt(it -> placeOf(it).line()))
                .flatMap(it -> objection(it, ids, now).stream())
                .limit(Acl.MAX_ERRORS)
                .toList();
        if (!errors.isEmpty()) {
            throw new AclRefusedException("config", errors);
        }
    }

    /** Admits the suite and plans it. A surface that no worker may serve is {@code worker_unavailable}. */
    public static PlanData plan(
            ConfigData config,
            Suite suite,
            String suiteDigest,
            Function<Scenario, String> fingerprint,
            History history,
            List<WorkerInfo> workers,
            Instant now) {
        admit(config, suite, now);
        Map<String, WorkerInfo> admitted = new TreeMap<>();
        workers.stream()
                .filter(it -> Pin.refusal(config.pins(), it).isEmpty())
                .forEach(it -> admitted.putIfAbsent(it.instance(), it));
        Map<String, List<String>> eligible = new TreeMap<>();
        suite.scenarios().forEach(it -> eligible.computeIfAbsent(it.surface(), surface -> serving(surface, admitted)));
        List<String> unserved = eligible.entrySet().stream()
                .filter(it -> it.getValue().isEmpty())
                .map(Map.Entry::getKey)
                .toList();
        if (!unserved.isEmpty()) {
            throw unavailable(unserved, config.pins(), workers).exception();
        }
        Past past = history.past(suiteDigest, idsOf(suite));
        List<PlannedScenario> scenarios = suite.scenarios().stream()
                .map(it -> planned(it, fingerprint.apply(it), past, requireNonNull(eligible.get(it.surface()))))
                .sorted(LONGEST_FIRST)
                .toList();
        List<Shard> shards = Forecast.of(scenarios, admitted.values());
        return PlanData.of(config.id(), suite.name(), suiteDigest, now, scenarios, shards, config.quarantines());
    }

    /** Says that these surfaces have no worker, and why each worker that was seen is of no use. */
    public static Failure unavailable(List<String> surfaces, List<Pin> pins, List<WorkerInfo> seen) {
        List<String> lines = new ArrayList<>();
        seen.stream()
                .sorted(Comparator.comparing((WorkerInfo it) -> Collections.disjoint(it.surfaces(), surfaces))
                        .thenComparing(WorkerInfo::instance))
                .map(it -> Wording.quote(it.instance()) + " serves " + String.join(", ", it.surfaces())
                        + Pin.refusal(pins, it).map(why -> ", but " + why).orElse(""))
                .distinct()
                .forEach(lines::add);
        pins.stream()
                .filter(pin -> seen.stream().noneMatch(it -> it.instance().equals(pin.instance())))
                .forEach(pin -> lines.add(Wording.quote(pin.instance()) + " is in the config, and was not seen"));
        StringBuilder message = new StringBuilder("No worker can run the " + Wording.anyOf(surfaces) + " scenarios. ")
                .append("Start one with \"a3s-test worker serve\", on the same Temporal server, namespace and pool")
                .append(pins.isEmpty() ? "." : ", or change the config's worker blocks.")
                .append(seen.isEmpty() ? "\n  No worker was seen" : "");
        lines.stream()
                .limit(WORKERS_LISTED)
                .forEach(it -> message.append("\n  ").append(it));
        if (lines.size() > WORKERS_LISTED) {
            message.append("\n  and ").append(lines.size() - WORKERS_LISTED).append(" more");
        }
        return Failure.of("test.distributed.worker_unavailable", Owner.RUN, message.toString());
    }

    private static List<String> serving(String surface, Map<String, WorkerInfo> workers) {
        return List.copyOf(workers.values().stream()
                .filter(it -> it.surfaces().contains(surface))
                .map(WorkerInfo::instance)
                .toList());
    }

    private static PlannedScenario planned(Scenario scenario, String fingerprint, Past past, List<String> workers) {
        Optional<Duration> known = past.estimate(scenario.id(), fingerprint);
        Duration timeout = Duration.ofMillis(Math.min(scenario.timeout().toMillis(), Fields.LARGEST));
        return new PlannedScenario(
                scenario.id(), scenario.surface(), fingerprint, known.orElse(timeout), known.isPresent(), workers);
    }

    private static Optional<Diagnostic> objection(Quarantine quarantine, Set<String> ids, Instant now) {
        String id = quarantine.scenarioId();
        if (!ids.contains(id)) {
            return Optional.of(error(
                    quarantine,
                    "quarantine_target_missing",
                    "The suite has no scenario " + Wording.quote(id) + ". "
                            + Wording.nearest(id, ids)
                                    .map(it -> "Did you mean " + it + "?")
                                    .orElse("Remove its quarantine")));
        } else if (!quarantine.expires().isAfter(now)) {
            return Optional.of(error(
                    quarantine,
                    "quarantine_expired",
                    "The quarantine of " + Wording.quote(id) + " (owner " + Wording.quote(quarantine.owner())
                            + ", issue "
                            + Wording.quote(quarantine.issue()) + ") expired at " + quarantine.expires() + ". "
                            + (quarantine.expires().isBefore(IMPLAUSIBLY_EARLY)
                                    ? "expires_at_ms counts milliseconds since 1970, not seconds"
                                    : "Remove it, or give it a later expires_at_ms")));
        }
        return Optional.empty();
    }

    private static Diagnostic error(Quarantine quarantine, String suffix, String message) {
        return new Diagnostic(
                "test.distributed." + suffix, ConfigReader.ROOT + ".quarantine", message, placeOf(quarantine));
    }

    private static Location placeOf(Quarantine quarantine) {
        return Objects.requireNonNullElse(quarantine.location(), new Location("config", 0, 0));
    }

    private static List<String> idsOf(Suite suite) {
        return suite.scenarios().stream().map(Scenario::id).toList();
    }
}

package dev.a3stest.distributed;

import dev.a3stest.distributed.internal.plan.PlanData;
import dev.a3stest.distributed.internal.plan.PlannedScenario;
import dev.a3stest.distributed.internal.plan.Quarantine;
import dev.a3stest.json.Json;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The order in which a run hands out its scenarios, how long each should take, and who could run it. Immutable. */
public final class Plan implements Json.Convertible {
    private final PlanData data;
    private final List<Entry> scenarios;

    Plan(PlanData data) {
        this.data = data;
        Set<String> quarantined =
                data.quarantines().stream().map(Quarantine::scenarioId).collect(Collectors.toSet());
        this.scenarios = data.scenarios().stream()
                .map(it -> new Entry(it, quarantined.contains(it.id())))
                .toList();
    }

    /** The SHA-256 of its JSON, which the artifact server asks for as {@code expected_request_digest}. */
    public String digest() {
        return data.digest();
    }

    /** The suite's name. */
    public String suite() {
        return data.suite();
    }

    /** In the order they are handed out: longest estimate first, then by id. */
    public List<Entry> scenarios() {
        return scenarios;
    }

    /** The workers that could run some scenario when the plan was made, in order of name. Others may join later. */
    public List<String> workers() {
        return scenarios.stream()
                .map(Entry::eligibleWorkers)
                .distinct()
                .flatMap(List::stream)
                .distinct()
                .sorted()
                .toList();
    }

    /** How long those workers would take if every estimate were right. */
    public Duration predictedDuration() {
        return data.predicted();
    }

    /** What {@code distributed plan} prints. */
    @Override
    public Json toJson() {
        return data.toJson();
    }

    /** One scenario of a plan. */
    public static final class Entry {
        private final PlannedScenario data;
        private final boolean quarantined;

        private Entry(PlannedScenario data, boolean quarantined) {
            this.data = data;
            this.quarantined = quarantined;
        }

        /** The scenario's id. */
        public String id() {
            return data.id();
        }

        /** The surface that it needs. */
        public String surface() {
            return data.surface();
        }

        /** The median of its latest durations; with none, its timeout. */
        public Duration estimate() {
            return data.estimate();
        }

        /** Whether the estimate comes from earlier runs. */
        public boolean isEstimatedFromHistory() {
            return data.fromHistory();
        }

        /** The workers that could run it when the plan was made, in order of name. */
        public List<String> eligibleWorkers() {
            return data.eligibleWorkers();
        }

        /** Whether it may fail without failing the run. */
        public boolean isQuarantined() {
            return quarantined;
        }
    }
}

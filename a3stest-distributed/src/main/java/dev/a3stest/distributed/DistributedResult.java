package dev.a3stest.distributed;

import dev.a3stest.distributed.internal.history.ReportData;
import dev.a3stest.distributed.internal.history.ScenarioReport;
import dev.a3stest.json.Json;
import dev.a3stest.result.RunResult;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * A distributed run, judged against its quarantines and its history. Immutable.
 *
 * <p>{@link #run()} is the same run as a local one would report it, and so are the JSON, JUnit XML and HTML reports
 * made from it. They know nothing of quarantine: a quarantined failure is a failure there, and the status of that
 * {@link RunResult} is {@code FAILED}, while {@link #status()} is {@code PASSED}. Gate a build on {@link #status()} or
 * {@link #exitCode()}.
 */
public final class DistributedResult implements Json.Convertible {
    private final ReportData data;
    private final RunResult run;
    private final Path report;
    private final List<Entry> scenarios;

    DistributedResult(ReportData data, RunResult run, Path report) {
        this.data = data;
        this.run = run;
        this.report = report;
        this.scenarios = data.scenarios().stream().map(Entry::new).toList();
    }

    /** The id by which the run can be resumed. */
    public String runId() {
        return data.runId();
    }

    /**
     * The worst outcome of any scenario, less the quarantined failures. A run with an error of its own never passes.
     */
    public Status status() {
        return Status.valueOf(data.status().name());
    }

    /** What {@code distributed run} exits with: 0, 1, 2, 124 or 130, in the order of {@link Status}. */
    public int exitCode() {
        return data.status().exitCode();
    }

    /** Every step, failure and piece of evidence, as after a local run. */
    public RunResult run() {
        return run;
    }

    /** The file, under the history root, that holds {@link #toJson()}. */
    public Path reportPath() {
        return report;
    }

    /** The plan that the run began with. */
    public Plan plan() {
        return new Plan(data.plan());
    }

    /** Each scenario once, in order of id. */
    public List<Entry> scenarios() {
        return scenarios;
    }

    /** The newest earlier run in the history. */
    public Optional<String> baselineRunId() {
        return Optional.ofNullable(data.baselineRunId());
    }

    /** The ids that the baseline run had and this one has not, in order. */
    public List<String> removedScenarios() {
        return data.removedScenarios();
    }

    /** What {@code distributed run --json} prints. */
    @Override
    public Json toJson() {
        return data.toJson();
    }

    /** How a run ended, from best to worst. No constants will be added. */
    public enum Status {
        /** Every scenario passed, or failed in quarantine. */
        PASSED,
        /** The product failed a scenario that is not in quarantine. */
        FAILED,
        /** A scenario could not be judged, or a report could not be written. */
        INFRASTRUCTURE_FAILED,
        /** The run, or a scenario, passed its deadline. */
        TIMED_OUT,
        /** The run was cancelled. */
        CANCELLED
    }

    /** How a scenario ended. New constants will come. */
    public enum Outcome {
        /** Every step passed, and the cleanup was clean. */
        PASSED,
        /** The product did not do what the scenario expects. */
        TEST_FAILED,
        /** Any other failure: the test's, the driver's, the run's or the cleanup's. */
        INFRASTRUCTURE_FAILED,
        /** Its deadline passed, or the run's. */
        TIMED_OUT,
        /** The run was cancelled before it ended. */
        CANCELLED,
        /** It lost its worker each time, and was given up. */
        INTERRUPTED
    }

    /** Whether a scenario's outcome counts. New constants will come. */
    public enum Disposition {
        /** It counts: there is no quarantine, or the outcome is none that a quarantine covers. */
        REQUIRED,
        /** The product failed it, and the run does not fail for that. */
        QUARANTINED_FAILURE,
        /** It passed in quarantine. */
        QUARANTINED_PASS
    }

    /** How a scenario's outcome compares with its last. New constants will come. */
    public enum Change {
        /** The baseline run did not have it, or there is no baseline. */
        NEW,
        /** The outcome is the same. */
        UNCHANGED,
        /** It passed, and now the product fails it. */
        REGRESSION,
        /** The product failed it, and now it passes. */
        FIXED,
        /** Any other difference. */
        INFRASTRUCTURE_CHANGE
    }

    /** One scenario of a result. */
    public static final class Entry implements Json.Convertible {
        private final ScenarioReport data;

        private Entry(ScenarioReport data) {
            this.data = data;
        }

        /** The scenario's id. */
        public String id() {
            return data.id();
        }

        /** How it ended. */
        public Outcome outcome() {
            return Outcome.valueOf(data.outcome().name());
        }

        /** Whether that counts. */
        public Disposition disposition() {
            return Disposition.valueOf(data.disposition().name());
        }

        /** The time of its last attempt; zero if it never ran. */
        public Duration duration() {
            return data.duration();
        }

        /** The code of its cleanup error, else of its own error, else of its first failed step. */
        public Optional<String> failureCode() {
            return Optional.ofNullable(data.failureCode());
        }

        /** Against the baseline run, or if that was cut short before this scenario ran, the last run that ran it. */
        public Change change() {
            return Change.valueOf(data.change().name());
        }

        /** Whether it has both passed and been failed by the product among its {@link #observations()}. */
        public boolean isFlaky() {
            return data.flake().flaky();
        }

        /**
         * How many runs of the unchanged scenario were looked at, this one included: at most {@code history_window}.
         */
        public int observations() {
            return data.flake().observations();
        }

        /** In how many of those the product failed it. */
        public int observedFailures() {
            return data.flake().testFailed();
        }

        /** The worker of its last attempt; empty if none ran it to an end. */
        public Optional<String> worker() {
            return Optional.ofNullable(data.worker());
        }

        /** How many earlier attempts lost their worker. */
        public int interruptedAttempts() {
            return data.interruptions().size();
        }

        /** Its item in the report's {@code scenarios}. */
        @Override
        public Json toJson() {
            return data.toJson();
        }
    }
}

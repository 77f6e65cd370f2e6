package dev.a3stest.distributed;

import dev.a3stest.distributed.internal.job.JobRunner;
import dev.a3stest.distributed.internal.plan.WorkerInfo;
import dev.a3stest.distributed.internal.store.Store;
import dev.a3stest.distributed.internal.temporal.Connection;
import dev.a3stest.distributed.internal.temporal.Queues;
import dev.a3stest.distributed.internal.work.Pollers;
import dev.a3stest.distributed.internal.work.Scenarios;
import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.json.Json;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.run.RunListener;
import dev.a3stest.session.Drivers;
import java.util.Collection;
import java.util.Deque;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.jspecify.annotations.Nullable;

/**
 * Runs scenarios for any coordinator of its pool, until it is closed. What it is started with fixes the program, the
 * origins and the variables that a scenario gets.
 *
 * <pre>{@code
 * try (Worker worker = Worker.builder(cluster)
 *         .surfaces(Set.of("web"))
 *         .options(SessionOptions.defaults().withBaseUrl("http://localhost:8080"))
 *         .start()) {
 *     stopSignal.await();
 * }
 * }</pre>
 */
public final class Worker implements AutoCloseable {
    private final String instance;
    private final Inventory inventory;
    private final Deque<Runnable> teardown = new ConcurrentLinkedDeque<>();

    private Worker(String instance, Inventory inventory) {
        this.instance = instance;
        this.inventory = inventory;
    }

    /** Describes a worker of this cluster's pool. */
    public static Builder builder(Cluster cluster) {
        return new Builder(cluster);
    }

    /** Its name in plans, reports and pins. */
    public String instance() {
        return instance;
    }

    /** What it found that it can run. */
    public Inventory inventory() {
        return inventory;
    }

    /** Gives its running scenarios back for other workers to run, and ends all that it started. */
    @Override
    public void close() {
        // The flag would cut short the wait for the surfaces to close.
        boolean interrupted = Thread.interrupted();
        try {
            tearDown();
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    /** A step that fails keeps no later one from running. */
    private void tearDown() {
        Runnable step = teardown.poll();
        if (step != null) {
            try {
                step.run();
            } finally {
                tearDown();
            }
        }
    }

    /** What a worker is started with. Only its surfaces must be given. */
    public static final class Builder {
        private final Cluster cluster;
        private String instance = "worker-" + UUID.randomUUID().toString().substring(0, 8);
        private Set<String> surfaces = Set.of();
        private SessionOptions options = SessionOptions.defaults();
        private @Nullable Drivers drivers;
        private int maxParallelScenarios = 1;
        private Set<String> variables = Set.of();
        private @Nullable String imageDigest;
        private RunListener listener = new RunListener() {};

        private Builder(Cluster cluster) {
            this.cluster = cluster;
        }

        /** A name that no other worker of the pool has; a random one unless set. */
        public Builder instance(String name) {
            this.instance = require(
                    name, "[A-Za-z0-9][A-Za-z0-9._-]{0,63}", "A worker's name is 1 to 64 letters, digits, ., - or _");
            return this;
        }

        /** The surfaces whose scenarios it takes, such as {@code web} and {@code tui}. */
        public Builder surfaces(Set<String> surfaces) {
            this.surfaces = Set.copyOf(surfaces);
            return this;
        }

        /** The settings of every scenario, and the environment that holds the credentials of Temporal and the store. */
        public Builder options(SessionOptions options) {
            this.options = options;
            return this;
        }

        /** The installed ones unless set. */
        public Builder drivers(Drivers drivers) {
            this.drivers = drivers;
            return this;
        }

        /** How many scenarios it runs at once over all surfaces, 1 to 64; 1 unless set, and always with a desktop. */
        public Builder maxParallelScenarios(int scenarios) {
            this.maxParallelScenarios = scenarios;
            return this;
        }

        /** The only variables that a suite's {@code env()} and {@code secret()} can read; none unless set. */
        public Builder allowedVariables(Collection<String> names) {
            this.variables = Set.copyOf(names);
            return this;
        }

        /** The digest of the image that it was deployed from, for a config's pins to match. */
        public Builder imageDigest(String digest) {
            this.imageDigest = require(digest, "sha256:[0-9a-f]{64}", "An image's digest is sha256: and 64 hex digits");
            return this;
        }

        /**
         * Told of each scenario that it runs. What it throws goes to the uncaught exception handler, and changes no
         * verdict.
         */
        public Builder listener(RunListener listener) {
            this.listener = listener;
            return this;
        }

        /**
         * Tries each surface, the store and Temporal, and begins to take scenarios.
         *
         * @throws A3sException if any of them cannot be used
         */
        public Worker start() {
            if (surfaces.isEmpty()) {
                throw Failure.spec("option_invalid", "A worker needs a surface to serve")
                        .exception();
            }
            Drivers chosen = Objects.requireNonNullElseGet(drivers, Drivers::installed);
            Inventory inventory = Inventory.probe(chosen, options, surfaces, maxParallelScenarios);
            Worker worker = new Worker(instance, inventory);
            try {
                serve(worker, chosen);
                return worker;
            } catch (RuntimeException e) {
                worker.close();
                throw e;
            }
        }

        private void serve(Worker worker, Drivers chosen) {
            JobRunner runner = new JobRunner(chosen, options, variables);
            worker.teardown.push(runner::close);
            runner.requireUsable(surfaces);
            Store store = Store.open(cluster.storeUrl(), options.environment());
            worker.teardown.push(store::close);
            store.probe();
            Connection connection =
                    Connection.open(cluster.address(), cluster.namespace(), instance, options.environment());
            worker.teardown.push(connection::close);
            WorkerInfo self = new WorkerInfo(
                    instance,
                    worker.inventory.surfaces(),
                    maxParallelScenarios,
                    worker.inventory.digest(),
                    imageDigest,
                    worker.inventory.hostPermissionDigest().orElse(null));
            Scenarios scenarios = new Scenarios(self, store, runner, listener);
            worker.teardown.push(new Pollers(connection, new Queues(cluster.pool()), self, scenarios)::close);
        }

        private static String require(String text, String pattern, String rule) {
            if (!text.matches(pattern)) {
                throw Failure.spec("option_invalid", rule + ", not " + Json.of(text))
                        .exception();
            }
            return text;
        }
    }
}

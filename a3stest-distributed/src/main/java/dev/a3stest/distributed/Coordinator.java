package dev.a3stest.distributed;

import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import dev.a3stest.option.SessionOptions;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Runs a config's suite on the workers of a cluster, and writes the reports. Immutable.
 *
 * <pre>{@code
 * DistributedResult result = Coordinator.of(DistributedConfig.load(Path.of("nightly.acl"))).run();
 * }</pre>
 */
public final class Coordinator {
    private final DistributedConfig config;
    private final @Nullable Cluster cluster;
    private final SessionOptions options;
    private final @Nullable Path junitXml;
    private final DistributedListener listener;

    private Coordinator(
            DistributedConfig config,
            @Nullable Cluster cluster,
            SessionOptions options,
            @Nullable Path junitXml,
            DistributedListener listener) {
        this.config = config;
        this.cluster = cluster;
        this.options = options;
        this.junitXml = junitXml;
        this.listener = listener;
    }

    /** A coordinator on the config's own cluster, if it names one. */
    public static Coordinator of(DistributedConfig config) {
        return new Coordinator(
                config, config.cluster().orElse(null), SessionOptions.defaults(), null, new DistributedListener() {});
    }

    /** Uses this cluster, such as a {@link LocalCluster}'s, whatever the config says. */
    public Coordinator withCluster(Cluster cluster) {
        return new Coordinator(config, cluster, options, junitXml, listener);
    }

    /** Takes the runs directory from these, and the credentials from their environment. No setting reaches a worker. */
    public Coordinator withOptions(SessionOptions options) {
        return new Coordinator(config, cluster, options, junitXml, listener);
    }

    /** Also writes the result to this file as JUnit XML, for a CI server. */
    public Coordinator withJUnitXml(Path file) {
        return new Coordinator(config, cluster, options, file, listener);
    }

    /** Tells this listener how the run goes. */
    public Coordinator withListener(DistributedListener listener) {
        return new Coordinator(config, cluster, options, junitXml, listener);
    }

    /**
     * What a run would do with the workers that answer now. It runs and writes nothing.
     *
     * @throws A3sException if the suite is refused, Temporal cannot be reached, or a surface has no worker
     */
    public Plan plan() {
        return new Plan(coordination().plan());
    }

    /**
     * Runs every scenario. Interrupting this thread cancels the run, which still reports. If this process dies, the
     * workers go on until the run's deadline.
     *
     * @throws A3sException if the run cannot start, for the reasons of {@link #plan()} or because another run has the
     *     config's history
     */
    public DistributedResult run() {
        return coordination().run();
    }

    /**
     * Picks up a run that is still going, or has ended, and reports it as {@link #run()} would have.
     *
     * @throws A3sException if Temporal or the store no longer has the run, or another config started it
     */
    public DistributedResult resume(String runId) {
        return coordination().resume(runId);
    }

    private Coordination coordination() {
        if (cluster == null) {
            String message = "The config " + config.id() + " names no cluster. Add its temporal and store blocks, or"
                    + " run it on this machine with --local-workers N (in Java, a LocalCluster)";
            throw Failure.of("test.distributed.cluster_required", Owner.SPEC, message)
                    .exception();
        }
        return new Coordination(config.data(), cluster, options, junitXml, listener);
    }
}

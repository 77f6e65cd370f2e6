package dev.a3stest.cli.internal.distributed;

import dev.a3stest.cli.internal.command.Caller;
import dev.a3stest.cli.internal.command.ExitCode;
import dev.a3stest.distributed.Cluster;
import dev.a3stest.distributed.Worker;
import dev.a3stest.failure.A3sException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** {@code a3s-test worker serve}. */
@Command(
        name = "serve",
        description = "Runs the scenarios of a pool's distributed runs, until it is stopped.",
        footer = {
            "  a3s-test worker serve --temporal temporal.internal:7233 \\",
            "      --store s3://ui-tests/shop --base-url http://shop.internal \\",
            "      --allow-env SHOP_PASSWORD --max-parallel-scenarios 4",
            "",
            "Ctrl+C or SIGTERM hands the running scenarios back, and it exits with 0."
        })
final class ServeCommand implements Callable<Integer> {
    private final Caller caller;
    private final WorkerFlags flags;

    @Option(names = "--temporal", paramLabel = "ADDRESS", description = "host:port. Default: TEMPORAL_ADDRESS.")
    private @Nullable String address;

    @Option(names = "--namespace", paramLabel = "NAME", description = "Default: TEMPORAL_NAMESPACE, else default.")
    private @Nullable String namespace;

    @Option(names = "--pool", paramLabel = "NAME", description = "The pool that a config names. Default: default.")
    private String pool = "default";

    @Option(
            names = "--store",
            required = true,
            paramLabel = "URL",
            description = "s3://bucket/prefix, or a folder that every machine sees.")
    private String store = "";

    @Option(names = "--instance", paramLabel = "NAME", description = "Its name in plans, reports and pins.")
    private @Nullable String instance;

    @Option(names = "--image-digest", paramLabel = "DIGEST", description = "Its image's sha256:<hex>, for pins.")
    private @Nullable String imageDigest;

    @Option(
            names = "--surface",
            paramLabel = "NAME",
            description = "Serve only this surface. Repeats. Default: those that the flags enable.")
    private List<String> named = new ArrayList<>();

    @Option(names = Tether.FLAG, hidden = true)
    private boolean tethered;

    ServeCommand(Caller caller) {
        this.caller = caller;
        this.flags = new WorkerFlags(caller);
    }

    CommandSpec spec() {
        return flags.addTo(CommandSpec.forAnnotatedObject(this));
    }

    @Override
    public Integer call() {
        if (!tethered) {
            return serve();
        }
        flags.settings().accept(Tether.hold(caller.in(), Thread.currentThread()));
        try {
            return serve();
        } catch (A3sException e) {
            caller.out().println(Tether.refusal(e.failure()));
            return ExitCode.REFUSED;
        }
    }

    private int serve() {
        WorkerLog log = new WorkerLog(caller.out());
        Cluster cluster = cluster();
        try {
            try (Worker worker = builder(cluster).listener(log).start()) {
                log.ready(worker, cluster);
                awaitInterrupt();
            }
            log.stopped();
            return ExitCode.PASSED;
        } finally {
            Thread.interrupted();
            caller.drivers().releaseIdleResources();
        }
    }

    private Cluster cluster() {
        String temporal = given(address, "TEMPORAL_ADDRESS")
                .orElseThrow(() -> WorkerFlags.usage("Name the Temporal server: --temporal, or TEMPORAL_ADDRESS"));
        return Cluster.of(temporal, store)
                .withNamespace(given(namespace, "TEMPORAL_NAMESPACE").orElse("default"))
                .withPool(pool);
    }

    private Optional<String> given(@Nullable String flag, String variable) {
        return Optional.ofNullable(flag)
                .or(() -> caller.options().variable(variable).filter(it -> !it.isEmpty()));
    }

    private Worker.Builder builder(Cluster cluster) {
        Worker.Builder builder = Worker.builder(cluster)
                .drivers(caller.drivers())
                .options(flags.options())
                .surfaces(surfaces())
                .maxParallelScenarios(flags.parallelism())
                .allowedVariables(flags.variables());
        builder = instance == null ? builder : builder.instance(instance);
        return imageDigest == null ? builder : builder.imageDigest(imageDigest);
    }

    private Set<String> surfaces() {
        Set<String> surfaces = named.isEmpty() ? flags.enabledSurfaces() : new TreeSet<>(named);
        if (surfaces.isEmpty()) {
            throw WorkerFlags.usage(
                    "Name something to test: --base-url, --allow-origin, --tui-executable or --gui-executable");
        } else if (surfaces.contains(WorkerFlags.WEB) && !WorkerFlags.namesAnOrigin(flags.options())) {
            throw WorkerFlags.usage("Name where this worker's browser may go: --base-url or --allow-origin");
        }
        surfaces.forEach(it -> caller.drivers().provider(it).requireUsable(flags.options()));
        flags.settings().requireWorkedOn(surfaces);
        return surfaces;
    }

    static void awaitInterrupt() {
        while (!Thread.interrupted()) {
            LockSupport.park();
        }
    }
}

package dev.a3stest.distributed;

import static java.util.Objects.requireNonNull;

import dev.a3stest.distributed.internal.bundle.Bundle;
import dev.a3stest.distributed.internal.config.ConfigData;
import dev.a3stest.distributed.internal.config.ConfigReader;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.artifact.Disk;
import dev.a3stest.internal.config.ConfigBlock;
import dev.a3stest.internal.config.ConfigFile;
import dev.a3stest.json.Json;
import dev.a3stest.suite.AclRefusedException;
import dev.a3stest.suite.Suite;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A {@code distributed_run} file: the suite to run, where, and under which pins and quarantines. Immutable. */
public final class DistributedConfig {
    private final ConfigData data;
    private final @Nullable Cluster cluster;

    private DistributedConfig(ConfigData data, @Nullable Cluster cluster) {
        this.data = data;
        this.cluster = cluster;
    }

    /**
     * Reads a config. The suite that it names is read when it is planned or run.
     *
     * @throws AclRefusedException with every error, each at its line and column
     */
    public static DistributedConfig load(Path file) {
        ConfigFile config = new ConfigFile(
                file,
                ConfigReader.ROOT,
                "It is a suite, so name it in a config beside it: distributed_run \"ci\" { manifest = "
                        + Json.of(String.valueOf(file.getFileName())) + " }");
        Path folder = folderOf(file);
        ConfigData data = ConfigReader.read(config.root(), folder);
        Optional<Cluster> cluster = clusterOf(config.root(), folder);
        config.requireValid();
        return new DistributedConfig(data, cluster.orElse(null));
    }

    /** The label of the {@code distributed_run} block. */
    public String id() {
        return data.id();
    }

    /** What the {@code temporal} and {@code store} blocks name; empty if the config has neither. */
    public Optional<Cluster> cluster() {
        return Optional.ofNullable(cluster);
    }

    /** The folder that holds the reports and records of this config's runs. It is absolute, and may not exist yet. */
    public Path historyRoot() {
        return data.historyRoot();
    }

    /**
     * Reads the suite that {@code manifest} names, as it is now.
     *
     * @throws AclRefusedException with every error in it
     */
    public Suite suite() {
        return Bundle.collect(data.inputRoot(), data.manifest(), data.additionalInputs())
                .suite();
    }

    ConfigData data() {
        return data;
    }

    private static Path folderOf(Path file) {
        Path folder = requireNonNull(file.toAbsolutePath().getParent());
        try {
            return folder.toRealPath();
        } catch (IOException e) {
            throw Failure.spec("file_unreadable", "Cannot read the folder " + folder + ": " + Disk.reason(e))
                    .exception(e);
        }
    }

    private static Optional<Cluster> clusterOf(ConfigBlock root, Path folder) {
        Optional<ConfigBlock> temporal = root.optionalBlock("temporal");
        Optional<ConfigBlock> store = root.optionalBlock("store");
        if (temporal.isPresent() != store.isPresent()) {
            temporal.or(() -> store)
                    .orElseThrow()
                    .reject(
                            "block_required",
                            "Add a " + (store.isPresent() ? "temporal block with an address" : "store block with a url")
                                    + ". A config has both temporal and store, or neither");
        }
        // After an error, a stand-in lets the other values be checked too.
        String url = store.flatMap(it -> ConfigReader.storeUrl(it, folder)).orElse(".");
        return temporal.map(block -> {
            block.require("address");
            Cluster at =
                    with(block, "address", address -> Cluster.of(address, url)).orElse(Cluster.of("localhost:1", url));
            Cluster named = with(block, "namespace", at::withNamespace).orElse(at);
            return with(block, "pool", named::withPool).orElse(named);
        });
    }

    private static Optional<Cluster> with(ConfigBlock block, String name, Function<String, Cluster> setter) {
        return block.string(name).flatMap(value -> block.checked(name, () -> setter.apply(value)));
    }
}

package dev.a3stest.distributed;

import dev.a3stest.distributed.internal.tools.DevTemporal;
import java.nio.file.Path;
import java.util.Map;

/**
 * A cluster on this machine: Temporal's development server on loopback, and a folder as the store. The server asks for
 * no credentials, so every user of the machine can reach it.
 */
public final class LocalCluster implements AutoCloseable {
    private final DevTemporal temporal;
    private final Cluster cluster;

    private LocalCluster(DevTemporal temporal, Path store) {
        this.temporal = temporal;
        this.cluster = Cluster.of(temporal.address(), store.toString());
    }

    /**
     * Starts the server, and returns when it answers. Starting again on the same folder continues the runs that were
     * going, at a new address.
     *
     * @param folder gets the server's database and the store; one cluster can use it at a time
     * @param env where {@code temporal} is looked for: {@code A3S_TEST_TEMPORAL_EXECUTABLE}, then {@code PATH}, then
     *     {@code a3stest/tools/bin} in the user's cache folder
     */
    public static LocalCluster start(Path folder, Map<String, String> env) {
        Path place = folder.toAbsolutePath().normalize();
        return new LocalCluster(DevTemporal.start(place.resolve("temporal"), env), place.resolve("store"));
    }

    /** What a coordinator and its workers connect to. */
    public Cluster cluster() {
        return cluster;
    }

    /** Stops the server, and leaves the folder. */
    @Override
    public void close() {
        temporal.close();
    }
}

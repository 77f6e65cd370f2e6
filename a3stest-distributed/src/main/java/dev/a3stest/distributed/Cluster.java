package dev.a3stest.distributed;

import dev.a3stest.failure.Failure;
import dev.a3stest.json.Json;
import java.util.Objects;
import java.util.regex.Pattern;

/** Where a coordinator and its workers meet: a Temporal server and a store. Immutable. */
public final class Cluster {
    private static final Pattern ADDRESS = Pattern.compile("(\\[[0-9A-Fa-f:.]+]|[A-Za-z0-9._-]+):[1-9][0-9]{0,4}");
    private static final Pattern POOL = Pattern.compile("[A-Za-z0-9_-]{1,64}");

    private final String address;
    private final String storeUrl;
    private final String namespace;
    private final String pool;

    private Cluster(String address, String storeUrl, String namespace, String pool) {
        require(ADDRESS.matcher(address).matches(), "Temporal's address is written like localhost:7233", address);
        require(!storeUrl.isBlank(), "A store is a folder, or written like s3://bucket/prefix", storeUrl);
        require(!namespace.isBlank(), "A namespace has a name", namespace);
        require(POOL.matcher(pool).matches(), "A pool's name is 1 to 64 letters, digits, - or _", pool);
        this.address = address;
        this.storeUrl = storeUrl;
        this.namespace = namespace;
        this.pool = pool;
    }

    /**
     * The pool {@code default} in the namespace {@code default}.
     *
     * @param address Temporal's {@code host:port}
     * @param storeUrl a folder that every machine sees, or {@code s3://bucket/prefix}
     */
    public static Cluster of(String address, String storeUrl) {
        return new Cluster(address, storeUrl, "default", "default");
    }

    /** The same in this Temporal namespace. */
    public Cluster withNamespace(String namespace) {
        return new Cluster(address, storeUrl, namespace, pool);
    }

    /** The same with only the workers of this pool, so that those of two applications can share a namespace. */
    public Cluster withPool(String pool) {
        return new Cluster(address, storeUrl, namespace, pool);
    }

    /** Temporal's {@code host:port}. */
    public String address() {
        return address;
    }

    /** A folder, or {@code s3://bucket/prefix}. */
    public String storeUrl() {
        return storeUrl;
    }

    /** Temporal's namespace. */
    public String namespace() {
        return namespace;
    }

    /** The group of workers that a run's scenarios go to. */
    public String pool() {
        return pool;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Cluster that
                && address.equals(that.address)
                && storeUrl.equals(that.storeUrl)
                && namespace.equals(that.namespace)
                && pool.equals(that.pool);
    }

    @Override
    public int hashCode() {
        return Objects.hash(address, storeUrl, namespace, pool);
    }

    @Override
    public String toString() {
        return "pool " + pool + " of namespace " + namespace + " at " + address;
    }

    private static void require(boolean holds, String rule, String given) {
        if (!holds) {
            throw Failure.spec("option_invalid", rule + ", not " + Json.of(given))
                    .exception();
        }
    }
}

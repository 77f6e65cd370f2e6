package dev.a3stest.distributed;

import dev.a3stest.distributed.internal.artifacts.ArtifactEndpoint;
import dev.a3stest.distributed.internal.artifacts.Retention;
import dev.a3stest.distributed.internal.store.Store;
import dev.a3stest.failure.Failure;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Duration;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Serves the reports and evidence of a store's finished runs as {@code a3s.test.remote-artifacts/1}. It also deletes
 * the runs that retention no longer keeps, as it starts and every five minutes.
 */
public final class ArtifactServer implements AutoCloseable {
    private final Store store;
    private final ArtifactEndpoint endpoint;

    private ArtifactServer(Store store, ArtifactEndpoint endpoint) {
        this.store = store;
        this.endpoint = endpoint;
    }

    /**
     * Begins to describe a server.
     *
     * @param storeUrl a folder, or {@code s3://bucket/prefix}
     * @param token what clients send as {@code Authorization: Bearer}: 16 to 1,024 ASCII characters without spaces
     */
    public static Builder builder(String storeUrl, String token) {
        return new Builder(storeUrl, token);
    }

    /** Where requests are posted, such as {@code http://127.0.0.1:9400/v1/artifacts}. */
    public URI uri() {
        return endpoint.uri();
    }

    /** Stops at once, and cuts off any request. */
    @Override
    public void close() {
        try (store) {
            endpoint.close();
        }
    }

    /** The settings of a server. */
    public static final class Builder {
        private final String storeUrl;
        private final String token;
        private int port;
        private Map<String, String> environment = System.getenv();
        private Consumer<String> notices =
                text -> System.getLogger(ArtifactServer.class.getName()).log(System.Logger.Level.WARNING, text);
        private int retainedRuns = 256;
        private long retainedBytes = 20L << 30;
        private Duration retainedAge = Duration.ofDays(7);
        private int indexedRuns = 10_000;
        private Duration indexedAge = Duration.ofDays(90);

        private Builder(String storeUrl, String token) {
            require(token.matches("[!-~]{16,1024}"), "The token is 16 to 1,024 ASCII characters without spaces");
            this.storeUrl = storeUrl;
            this.token = token;
        }

        /** On loopback only, since the server speaks plain HTTP. By default 0, which takes a free one. */
        public Builder port(int port) {
            require(port >= 0 && port <= 65_535, "A port is from 0 to 65535, not " + port);
            this.port = port;
            return this;
        }

        /** Where the {@code AWS_} variables are read. By default, the process's environment. */
        public Builder environment(Map<String, String> environment) {
            this.environment = Map.copyOf(environment);
            return this;
        }

        /** Is told, on any thread, of what retention or a request could not do. By default, the system's logger. */
        public Builder notices(Consumer<String> notices) {
            this.notices = notices;
            return this;
        }

        /** How many runs keep their files. By default, 256. */
        public Builder maxRetainedRuns(int runs) {
            retainedRuns = runs;
            return this;
        }

        /** How many bytes of reports and evidence are kept. By default, 20 GiB. */
        public Builder maxRetainedBytes(long bytes) {
            retainedBytes = bytes;
            return this;
        }

        /** How long a finished run keeps its files. By default, 7 days. */
        public Builder maxRetainedAge(Duration age) {
            retainedAge = age;
            return this;
        }

        /** How many runs are listed, with or without their files. By default, 10,000. */
        public Builder maxIndexedRuns(int runs) {
            indexedRuns = runs;
            return this;
        }

        /** How long a finished run is listed. By default, 90 days. */
        public Builder maxIndexedAge(Duration age) {
            indexedAge = age;
            return this;
        }

        /** Checks that the store works, and returns when the server answers. */
        public ArtifactServer start() {
            Retention retention = new Retention(retainedRuns, retainedBytes, retainedAge, indexedRuns, indexedAge);
            InetSocketAddress address = new InetSocketAddress(InetAddress.getLoopbackAddress(), port);
            Store store = Store.open(storeUrl, environment);
            try {
                store.probe();
                return new ArtifactServer(
                        store,
                        new ArtifactEndpoint(store, token, address, retention, ArtifactEndpoint.Pace.USUAL, notices));
            } catch (RuntimeException e) {
                store.close();
                throw e;
            }
        }

        private static void require(boolean holds, String rule) {
            if (!holds) {
                throw Failure.spec("option_invalid", rule).exception();
            }
        }
    }
}

package dev.a3stest.distributed.internal.artifacts;

import com.sun.net.httpserver.HttpServer;
import dev.a3stest.distributed.internal.store.Store;
import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import dev.a3stest.internal.Daemons;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** The running server: HTTP on loopback, and a thread that applies retention. */
public final class ArtifactEndpoint implements AutoCloseable {
    private static final Duration TIME_TO_STOP = Duration.ofSeconds(5);

    private final HttpServer http;
    private final TimedThreads threads;
    private final ScheduledExecutorService sweeps =
            Executors.newSingleThreadScheduledExecutor(Daemons.named("retention"));
    private final Future<?> sweeping;
    private final URI uri;

    /** The store stays the caller's to close. */
    public ArtifactEndpoint(
            Store store,
            String token,
            InetSocketAddress address,
            Retention retention,
            Pace pace,
            Consumer<String> notices) {
        http = bind(address);
        uri = uriOf(http.getAddress());
        threads = new TimedThreads(pace.timeToAsk());
        ArtifactIndex index = new ArtifactIndex(store);
        http.setExecutor(threads);
        http.createContext("/", new Gate(token, new Protocol(store, index, retention), threads, notices));
        http.start();
        Sweeper sweeper = new Sweeper(store, index, retention, notices);
        sweeping = sweeps.scheduleWithFixedDelay(
                () -> sweeper.sweep(Instant.now()), 0, pace.betweenSweeps().toMillis(), TimeUnit.MILLISECONDS);
    }

    public URI uri() {
        return uri;
    }

    @Override
    public void close() {
        boolean interrupted = Thread.interrupted();
        http.stop(0);
        threads.close();
        sweeping.cancel(true);
        sweeps.shutdown();
        try {
            sweeps.awaitTermination(TIME_TO_STOP.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            interrupted = true;
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private static HttpServer bind(InetSocketAddress address) {
        try {
            return HttpServer.create(address, 0);
        } catch (IOException e) {
            throw Failure.of(
                            "test.worker.artifact.listen_failed",
                            Owner.RUN,
                            "Cannot listen on port " + address.getPort() + ": " + e.getMessage() + ". Choose another")
                    .exception(e);
        }
    }

    private static URI uriOf(InetSocketAddress address) {
        String host = address.getAddress().getHostAddress();
        return URI.create(
                "http://" + (host.contains(":") ? "[" + host + "]" : host) + ":" + address.getPort() + Gate.PATH);
    }

    /** How long a client may take to send its request, and how often retention runs. */
    public record Pace(Duration timeToAsk, Duration betweenSweeps) {
        public static final Pace USUAL = new Pace(Duration.ofSeconds(10), Duration.ofMinutes(5));
    }
}

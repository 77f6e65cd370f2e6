package dev.a3stest.testing;

import dev.a3stest.spi.Deadline;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.Proxy;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A real SeaweedFS on loopback, with credentials and a bucket. There is one for each JVM, and it ends with the JVM. */
public final class S3Server {
    private static final String HOST = "127.0.0.1";
    private static final String BUCKET = "tests";
    private static final int GRPC_OFFSET = 10_000;
    // The read returns when the JVM is gone, however it ended.
    private static final String KEEPER = """
            trap '' HUP INT TERM
            "$@" </dev/null & read -r _
            kill -s KILL $!; wait; rm -rf -- "$HOME" $SOCKETS
            """;

    private static @Nullable S3Server shared;

    private final Map<String, Integer> ports = freePorts("master", "volume", "filer", "s3");
    private final Map<String, String> environment = Map.of(
            "AWS_ENDPOINT_URL", "http://" + HOST + ":" + ports.get("s3.port"),
            "AWS_REGION", "us-east-1",
            "AWS_ACCESS_KEY_ID", "id-" + UUID.randomUUID(),
            "AWS_SECRET_ACCESS_KEY", "secret-" + UUID.randomUUID());
    private final Path folder;
    private final Process keeper;

    private S3Server(Path weed) throws IOException {
        folder = Files.createTempDirectory("s3-");
        keeper = launch(weed);
        awaitBucket();
    }

    /** Starts it, in about three seconds, unless it is running. */
    public static synchronized S3Server shared() {
        if (shared == null) {
            try {
                shared = new S3Server(Tools.find("weed"));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return shared;
    }

    /** A new, empty store at each call: {@code s3://tests/<prefix>}. */
    public String url() {
        return "s3://" + BUCKET + "/" + UUID.randomUUID();
    }

    /** The {@code AWS_} variables that reach it. */
    public Map<String, String> environment() {
        return environment;
    }

    private Process launch(Path weed) throws IOException {
        List<String> command = new ArrayList<>(List.of("/bin/sh", "-c", KEEPER, "s3-keeper", weed.toString()));
        command.addAll(List.of(
                "-logtostderr",
                "server",
                "-dir=" + folder,
                "-ip=" + HOST,
                "-ip.bind=" + HOST,
                "-master.telemetry=false",
                "-master.peers=none",
                "-master.volumeSizeLimitMB=1024",
                "-volume.max=32",
                "-volume.minFreeSpace=0",
                "-filer.localSocket=" + folder.resolve("filer.sock"),
                "-s3",
                "-s3.port.iceberg=0",
                "-s3.localSocket=" + folder.resolve("s3.sock")));
        ports.forEach((flag, port) -> command.add("-" + flag + "=" + port));
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile());
        Map<String, String> variables = builder.environment();
        variables.keySet().retainAll(Set.of("PATH"));
        variables.putAll(environment);
        variables.put("HOME", folder.toString());
        // One volume is enough, and it would make seven.
        variables.put("WEED_MASTER_VOLUME_GROWTH_COPY_1", "1");
        // No flag moves these.
        variables.put(
                "SOCKETS",
                Stream.of("master", "volume", "filer", "s3")
                        .map(part -> "/tmp/seaweedfs-" + part + "-grpc-" + ports.get(part + ".port.grpc") + ".sock")
                        .collect(Collectors.joining(" ")));
        return builder.start();
    }

    private void awaitBucket() throws IOException {
        Deadline deadline = Deadline.after(Duration.ofSeconds(60));
        // The filer takes no signature, and a folder in /buckets is a bucket.
        while (status("GET", "s3.port", "/") == 0 || status("POST", "filer.port", "/buckets/" + BUCKET + "/") != 201) {
            if (deadline.isExpired()) {
                String log = Files.readString(folder.resolve("log"));
                keeper.getOutputStream().close();
                throw new AssertionError("SeaweedFS did not start:\n" + log);
            }
            deadline.pause(Duration.ofMillis(25));
        }
    }

    /** 0 if nothing answers. */
    private int status(String method, String port, String path) {
        try {
            HttpURLConnection connection =
                    (HttpURLConnection) URI.create("http://" + HOST + ":" + ports.get(port) + path)
                            .toURL()
                            .openConnection(Proxy.NO_PROXY);
            connection.setRequestMethod(method);
            connection.setReadTimeout(10_000);
            return connection.getResponseCode();
        } catch (IOException e) {
            return 0;
        }
    }

    /** Each part's two ports, by their flags. They are as far apart as SeaweedFS would put them. */
    private static Map<String, Integer> freePorts(String... parts) {
        Map<String, Integer> ports = new HashMap<>();
        for (String part : parts) {
            // Below the ports that the system hands out, so that no connection takes one meanwhile.
            int port = new Random()
                    .ints(1000, 12_000, 22_000)
                    .filter(it -> !ports.containsValue(it) && isFree(it) && isFree(it + GRPC_OFFSET))
                    .findFirst()
                    .orElseThrow();
            ports.put(part + ".port", port);
            ports.put(part + ".port.grpc", port + GRPC_OFFSET);
        }
        return ports;
    }

    private static boolean isFree(int port) {
        try (ServerSocket socket = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
            return socket.isBound();
        } catch (IOException e) {
            return false;
        }
    }
}

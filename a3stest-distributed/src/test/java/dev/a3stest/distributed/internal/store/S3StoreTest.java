package dev.a3stest.distributed.internal.store;

import static dev.a3stest.testing.Failures.failureOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import dev.a3stest.failure.Failure;
import dev.a3stest.testing.S3Server;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class S3StoreTest extends StoreContract {
    @Override
    Store open() {
        return Store.open(S3Server.shared().url(), S3Server.shared().environment());
    }

    @AfterEach
    @Override
    void closeStore() {
        // Without SeaweedFS, none was opened.
        Optional.ofNullable(store).ifPresent(Store::close);
    }

    @Test
    void wrongCredentialsAreNamedAndNotShown() {
        for (String name : List.of("AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY")) {
            Map<String, String> env = with(name, "hunter2");
            try (Store refusing = Store.open(S3Server.shared().url(), env)) {
                for (Runnable use : List.<Runnable>of(refusing::probe, refusing::runIds)) {
                    assertThatThrownBy(use::run)
                            .hasNoCause()
                            .hasMessageContainingAll("store_refused", "the credentials were refused", name)
                            .hasMessageNotContainingAny(env.get("AWS_ACCESS_KEY_ID"), env.get("AWS_SECRET_ACCESS_KEY"));
                }
            }
        }
    }

    @Test
    void aMissingBucketIsNamed() {
        try (Store absent = Store.open("s3://absent/prefix", S3Server.shared().environment())) {
            // Not a write, for which SeaweedFS makes the bucket.
            assertThat(failureOf(() -> absent.blobsOf("run-1").read(Blob.of(HELLO)))
                            .toString())
                    .startsWith("[test.distributed.store_refused]")
                    .endsWith("there is no bucket absent. Create it first");
        }
    }

    @Test
    void aBadUrlOrVariableIsRefusedWithoutBeingRepeated() {
        Map<String, String> good = S3Server.shared().environment();
        assertThat(List.of(
                        failureOf(() -> Store.open("s3://id:hunter2@bucket/x", good)),
                        failureOf(() -> Store.open("s3://bucket/../x", good)),
                        failureOf(() -> Store.open("https://id:hunter2@127.0.0.1/x", good)),
                        failureOf(() -> Store.open("file://hunter2/x", good)),
                        failureOf(() ->
                                Store.open("s3://bucket", with("AWS_ENDPOINT_URL_S3", "http://a:hunter2@127.0.0.1"))),
                        failureOf(() -> Store.open("s3://bucket", with("AWS_ENDPOINT_URL", "localhost:9000"))),
                        failureOf(() -> Store.open("s3://bucket", with("AWS_SESSION_TOKEN", "hunter2\nx"))),
                        failureOf(() -> Store.open("s3://bucket", with("AWS_REGION", "a/hunter2"))),
                        failureOf(() -> Store.open("s3://bucket", with("AWS_SECRET_ACCESS_KEY", "")))))
                .allSatisfy(failure -> assertThat(failure.toString())
                        .startsWith("[test.distributed.store_invalid]")
                        .doesNotContain("hunter2"));
    }

    @Test
    void aServerThatIsSilentOrGoneOrBreaksOffMayBeTriedAgain() throws IOException {
        List<Failure> failures = new ArrayList<>();
        try (ServerSocket silent = new ServerSocket(0, 9, InetAddress.getLoopbackAddress());
                Store slow = at(silent.getLocalPort(), Duration.ofMillis(100))) {
            failures.add(failureOf(slow::probe));
        }
        HttpServer breaking = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        breaking.createContext("/", exchange -> {
            exchange.sendResponseHeaders(200, HELLO.length);
            exchange.getResponseBody().write(HELLO, 0, 2);
            exchange.getResponseBody().flush();
            throw new IOException("breaks the connection");
        });
        breaking.start();
        try (Store broken = at(breaking.getAddress().getPort(), Duration.ofSeconds(20))) {
            failures.add(failureOf(() -> broken.blobsOf("run-1").read(Blob.of(HELLO))));
            breaking.stop(0);
            failures.add(failureOf(broken::probe));
        }

        assertThat(failures)
                .allMatch(Failure::isRetryable)
                .extracting(Failure::code)
                .containsOnly("test.distributed.store_unavailable");
        assertThat(failures.get(0).message()).contains("did not answer in time");
        assertThat(failures.get(2).message()).contains("Connection refused", "AWS_ENDPOINT_URL");
    }

    @Test
    void anInterruptCancels() {
        Thread.currentThread().interrupt();
        String code = failureOf(store::probe).code();

        assertThat(Thread.interrupted()).isTrue();
        assertThat(code).isEqualTo("test.run.cancelled");
    }

    private static Store at(int port, Duration patience) {
        Map<String, String> env = with("AWS_ENDPOINT_URL", "http://127.0.0.1:" + port);
        return new Store(new S3Shelf(Bucket.of("s3://bucket", env), env, patience));
    }

    private static Map<String, String> with(String name, String value) {
        Map<String, String> env = new HashMap<>(S3Server.shared().environment());
        env.put(name, value);
        return env;
    }
}

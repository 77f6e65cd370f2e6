package dev.a3stest.distributed.internal.artifacts;

import static dev.a3stest.testing.Eventually.await;
import static dev.a3stest.testing.Failures.failureOf;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.distributed.ArtifactServer;
import dev.a3stest.failure.Failure;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArtifactServerTest {
    private static final String TOKEN = "0123456789abcdef";
    private static final String INSPECT = """
            {"protocol":"a3s.test.remote-artifacts/1","request_id":"q","command":{"operation":"inspect"}}""";

    @TempDir
    Path folder;

    @Test
    void onlyABoundedPostWithTheTokenIsAnswered() throws IOException {
        try (ArtifactServer server = builder().maxRetainedRuns(3).start()) {
            URI uri = server.uri();

            assertThat(InetAddress.getByName(uri.getHost())).matches(InetAddress::isLoopbackAddress);
            assertThat(send(uri, "POST", TOKEN, INSPECT)).contains(" 200 ", "descriptor", "\"max_retained_jobs\":3");
            assertThat(send(uri, "POST", "", INSPECT)).contains(" 401 ", "artifact.unauthorized");
            assertThat(send(uri, "POST", TOKEN + "0", INSPECT))
                    .contains(" 401 ")
                    .doesNotContain(TOKEN);
            assertThat(send(uri, "GET", TOKEN, "")).contains(" 405 ");
            assertThat(send(uri.resolve("/v1/jobs"), "POST", TOKEN, INSPECT)).contains(" 404 ");
            assertThat(send(uri, "POST", TOKEN, " ".repeat(65_537))).contains(" 413 ");
            assertThat(send(uri, "POST", TOKEN, "[".repeat(9999))).contains(" 400 ", "request_invalid");
            assertThat(send(uri, "POST", TOKEN, INSPECT.replace("/1", "/2"))).contains(" 400 ", "protocol_unsupported");
            assertThat(failureOf(builder().port(uri.getPort())::start).code())
                    .isEqualTo("test.worker.artifact.listen_failed");
        }
    }

    @Test
    void badSettingsAreRefused() {
        assertThat(List.of(
                        failureOf(() -> ArtifactServer.builder("store", "short")),
                        failureOf(() -> builder().port(65_536)),
                        failureOf(builder().maxRetainedRuns(0)::start),
                        failureOf(builder().maxIndexedAge(Duration.ofDays(1))::start)))
                .extracting(Failure::code)
                .containsOnly("test.spec.option_invalid");
    }

    @Test
    void itKeepsPruningAndDropsAClientThatStalls() throws IOException {
        Runs runs = new Runs(folder);
        InetSocketAddress address = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
        ArtifactEndpoint.Pace fast = new ArtifactEndpoint.Pace(Duration.ofMillis(100), Duration.ofMillis(10));
        try (ArtifactEndpoint server =
                        new ArtifactEndpoint(runs.store, TOKEN, address, Runs.USUAL, fast, notice -> {});
                Socket stalled = new Socket(address.getAddress(), server.uri().getPort())) {
            stalled.setSoTimeout(20_000);
            stalled.getOutputStream().write("POST /v1/artifacts HTTP/1.1\r\n".getBytes(UTF_8));
            assertThat(stalled.getInputStream().read()).isEqualTo(-1);

            runs.add("old", "passed", Instant.EPOCH);
            await(() -> runs.index.find("old").isEmpty());
            assertThat(runs.store.runIds()).isEmpty();
        }
    }

    private ArtifactServer.Builder builder() {
        return ArtifactServer.builder(folder.toString(), TOKEN).environment(Map.of());
    }

    private static String send(URI uri, String method, String token, String body) throws IOException {
        try (Socket socket = new Socket(uri.getHost(), uri.getPort())) {
            String request = method + " " + uri.getPath() + " HTTP/1.1\r\nConnection: close\r\n"
                    + (token.isEmpty() ? "" : "Authorization: Bearer " + token + "\r\n")
                    + "Content-Length: " + body.length() + "\r\n\r\n" + body;
            socket.getOutputStream().write(request.getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }
}

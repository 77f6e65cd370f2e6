package dev.a3stest.distributed.internal.temporal;

import static dev.a3stest.testing.Failures.failureOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.failure.Failure;
import io.grpc.Metadata;
import io.grpc.Server;
import io.grpc.ServerCall;
import io.grpc.ServerCallHandler;
import io.grpc.ServerInterceptor;
import io.grpc.Status;
import io.grpc.TlsServerCredentials;
import io.grpc.netty.shaded.io.grpc.netty.NettyServerBuilder;
import io.grpc.stub.StreamObserver;
import io.temporal.api.workflowservice.v1.DescribeNamespaceRequest;
import io.temporal.api.workflowservice.v1.DescribeNamespaceResponse;
import io.temporal.api.workflowservice.v1.GetSystemInfoRequest;
import io.temporal.api.workflowservice.v1.GetSystemInfoResponse;
import io.temporal.api.workflowservice.v1.WorkflowServiceGrpc;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Temporal's development server has no TLS and no keys, so a gRPC server that demands both stands in for a team's. */
class ConnectionTest {
    private static final String KEY = "k3y-of-the-team";
    private static final AtomicInteger ANSWERED = new AtomicInteger();

    private static Server server;
    private static Map<String, String> right;

    @BeforeAll
    static void serve(@TempDir Path folder) throws Exception {
        Path store = folder.resolve("keys.p12");
        String keytool =
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString();
        String flags =
                "-genkeypair -alias a -keyalg EC -dname CN=temporal.test -ext san=dns:temporal.test -storepass secret";
        ProcessBuilder generate = new ProcessBuilder(keytool, "-keystore", store.toString());
        generate.command().addAll(List.of(flags.split(" ", -1)));
        assertThat(generate.start().waitFor()).isZero();
        KeyStore keys = KeyStore.getInstance(store.toFile(), "secret".toCharArray());
        Path certificate = pem(folder, "CERTIFICATE", keys.getCertificate("a").getEncoded());
        Path key = pem(
                folder, "PRIVATE KEY", keys.getKey("a", "secret".toCharArray()).getEncoded());
        server = NettyServerBuilder.forAddress(
                        new InetSocketAddress(InetAddress.getLoopbackAddress(), 0),
                        TlsServerCredentials.newBuilder()
                                .keyManager(certificate.toFile(), key.toFile())
                                .trustManager(certificate.toFile())
                                .clientAuth(TlsServerCredentials.ClientAuth.REQUIRE)
                                .build())
                .addService(new Namespaces())
                .intercept(new KeyCheck())
                .build()
                .start();
        right = Map.of(
                "TEMPORAL_API_KEY", KEY + "\n",
                "TEMPORAL_TLS_SERVER_NAME", "temporal.test",
                "TEMPORAL_TLS_SERVER_CA_CERT_DATA", Files.readString(certificate),
                "TEMPORAL_TLS_CLIENT_CERT_PATH", certificate.toString(),
                "TEMPORAL_TLS_CLIENT_KEY_PATH", key.toString());
    }

    @AfterAll
    static void stop() {
        server.shutdownNow();
    }

    @Test
    void theEnvironmentGivesTheCertificatesAndTheKey() {
        open(right);

        assertThat(ANSWERED).hasValue(1);
    }

    @Test
    void aWrongKeyIsDeniedAndNotRepeated() {
        Failure failure = failureWith("TEMPORAL_API_KEY", "wr0ng-k3y");

        assertThat(failure.code()).isEqualTo("test.distributed.temporal_denied");
        assertThat(failure.message()).contains("TEMPORAL_API_KEY").doesNotContain("wr0ng-k3y");
    }

    @Test
    void aServerThatIsNotTrustedIsNotUsed() {
        assertThat(failureWith("TEMPORAL_TLS_SERVER_CA_CERT_DATA", "").message())
                .contains("certification path");
        assertThat(failureWith("TEMPORAL_TLS_SERVER_NAME", "other.test").message())
                .contains("other.test");
        assertThat(failureWith("TEMPORAL_TLS", "false").code()).isEqualTo("test.distributed.temporal_unavailable");
    }

    @Test
    void aVariableThatCannotBeUsedIsNamed() {
        assertThat(failureWith("TEMPORAL_TLS", "maybe").message()).isEqualTo("TEMPORAL_TLS is true or false");
        assertThat(failureWith("TEMPORAL_TLS_CLIENT_KEY_PATH", "").message()).startsWith("Set both");
        assertThat(failureWith("TEMPORAL_TLS_CLIENT_KEY_PATH", "no-such.pem").message())
                .contains("no-such.pem", "TEMPORAL_TLS_CLIENT_KEY_PATH");
        assertThat(failureWith("TEMPORAL_TLS_SERVER_CA_CERT_DATA", "text").code())
                .isEqualTo("test.spec.option_invalid");
    }

    private static Failure failureWith(String name, String value) {
        Map<String, String> environment = new HashMap<>(right);
        environment.put(name, value);
        return failureOf(() -> open(environment));
    }

    private static void open(Map<String, String> environment) {
        Connection.open("127.0.0.1:" + server.getPort(), "team", "test", environment)
                .close();
    }

    private static Path pem(Path folder, String kind, byte[] content) throws Exception {
        return Files.writeString(
                folder.resolve(kind + ".pem"),
                "-----BEGIN %s-----\n%s\n-----END %s-----\n"
                        .formatted(kind, Base64.getMimeEncoder().encodeToString(content), kind));
    }

    private static final class Namespaces extends WorkflowServiceGrpc.WorkflowServiceImplBase {
        @Override
        public void getSystemInfo(GetSystemInfoRequest request, StreamObserver<GetSystemInfoResponse> response) {
            response.onNext(GetSystemInfoResponse.getDefaultInstance());
            response.onCompleted();
        }

        @Override
        public void describeNamespace(
                DescribeNamespaceRequest request, StreamObserver<DescribeNamespaceResponse> response) {
            ANSWERED.incrementAndGet();
            response.onNext(DescribeNamespaceResponse.getDefaultInstance());
            response.onCompleted();
        }
    }

    private static final class KeyCheck implements ServerInterceptor {
        @Override
        public <Q, R> ServerCall.Listener<Q> interceptCall(
                ServerCall<Q, R> call, Metadata headers, ServerCallHandler<Q, R> next) {
            if (("Bearer " + KEY)
                    .equals(headers.get(Metadata.Key.of("authorization", Metadata.ASCII_STRING_MARSHALLER)))) {
                return next.startCall(call, headers);
            }
            call.close(Status.UNAUTHENTICATED.withDescription("Request unauthorized"), new Metadata());
            return new ServerCall.Listener<>() {};
        }
    }
}

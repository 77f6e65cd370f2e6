package dev.a3stest.distributed.internal.temporal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.artifact.Disk;
import io.grpc.netty.shaded.io.grpc.netty.GrpcSslContexts;
import io.grpc.netty.shaded.io.netty.handler.ssl.SslContextBuilder;
import io.temporal.serviceclient.WorkflowServiceStubsOptions;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javax.net.ssl.SSLException;

/** TLS and the API key, from the variables that Temporal's own command reads. */
record Security(Map<String, String> environment) {
    void applyTo(WorkflowServiceStubsOptions.Builder options) {
        Optional<String> key = variable("TEMPORAL_API_KEY");
        if (key.filter(it -> !it.matches("[!-~]+")).isPresent()) {
            throw refusal("TEMPORAL_API_KEY holds a space or a character that is not ASCII");
        }
        key.ifPresent(it -> options.addApiKey(() -> it));
        Optional<InputStream> authority = pem("TEMPORAL_TLS_SERVER_CA_CERT");
        Optional<InputStream> certificate = pem("TEMPORAL_TLS_CLIENT_CERT");
        Optional<InputStream> privateKey = pem("TEMPORAL_TLS_CLIENT_KEY");
        Optional<String> serverName = variable("TEMPORAL_TLS_SERVER_NAME");
        if (certificate.isPresent() != privateKey.isPresent()) {
            throw refusal("Set both TEMPORAL_TLS_CLIENT_CERT_PATH and TEMPORAL_TLS_CLIENT_KEY_PATH, or neither");
        }
        boolean implied = key.isPresent() || authority.isPresent() || certificate.isPresent() || serverName.isPresent();
        boolean tls = variable("TEMPORAL_TLS").map(Security::isTrue).orElse(implied);
        options.setEnableHttps(tls);
        if (!tls) {
            return;
        }
        try {
            SslContextBuilder context = GrpcSslContexts.forClient();
            authority.ifPresent(context::trustManager);
            certificate.ifPresent(it -> context.keyManager(it, privateKey.orElseThrow()));
            options.setSslContext(context.build());
        } catch (SSLException | IllegalArgumentException e) {
            throw refusal(
                    "The TEMPORAL_TLS_* variables must name PEM certificates and a PKCS #8 key: " + e.getMessage());
        }
        serverName.ifPresent(name -> options.setChannelInitializer(channel -> channel.overrideAuthority(name)));
    }

    /** The file that {@code <name>_PATH} names, or the text of {@code <name>_DATA}. */
    private Optional<InputStream> pem(String name) {
        return variable(name + "_PATH")
                .map(file -> read(name + "_PATH", Path.of(file)))
                .or(() -> variable(name + "_DATA").map(text -> text.getBytes(UTF_8)))
                .map(ByteArrayInputStream::new);
    }

    private static byte[] read(String name, Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw refusal("Cannot read " + file + ", which " + name + " names: " + Disk.reason(e));
        }
    }

    private static boolean isTrue(String text) {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "true", "1" -> true;
            case "false", "0" -> false;
            default -> throw refusal("TEMPORAL_TLS is true or false");
        };
    }

    private Optional<String> variable(String name) {
        return Optional.ofNullable(environment.get(name)).map(String::strip).filter(it -> !it.isEmpty());
    }

    private static A3sException refusal(String message) {
        return Failure.spec("option_invalid", message).exception();
    }
}

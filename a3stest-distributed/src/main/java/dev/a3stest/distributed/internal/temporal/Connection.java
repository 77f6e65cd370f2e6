package dev.a3stest.distributed.internal.temporal;

import com.fasterxml.jackson.databind.DeserializationFeature;
import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import io.grpc.StatusRuntimeException;
import io.temporal.api.common.v1.Payloads;
import io.temporal.api.workflowservice.v1.DescribeNamespaceRequest;
import io.temporal.api.workflowservice.v1.WorkflowServiceGrpc.WorkflowServiceBlockingStub;
import io.temporal.client.WorkflowClient;
import io.temporal.client.WorkflowClientOptions;
import io.temporal.common.converter.DataConverter;
import io.temporal.common.converter.DefaultDataConverter;
import io.temporal.common.converter.JacksonJsonPayloadConverter;
import io.temporal.serviceclient.WorkflowServiceStubs;
import io.temporal.serviceclient.WorkflowServiceStubsOptions;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/** A client of one Temporal namespace, whose failures are ours. */
public final class Connection implements AutoCloseable {
    private static final Duration CALL_TIME = Duration.ofSeconds(10);
    // A later release may add to the messages, and share a pool with this one.
    private static final DataConverter MESSAGES = DefaultDataConverter.newDefaultInstance()
            .withPayloadConverterOverrides(
                    new JacksonJsonPayloadConverter(JacksonJsonPayloadConverter.newDefaultObjectMapper()
                            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)));

    private final String address;
    private final String namespace;
    private final WorkflowServiceStubs service;
    private final WorkflowClient client;

    private Connection(String address, String namespace, String identity, Map<String, String> environment) {
        this.address = address;
        this.namespace = namespace;
        WorkflowServiceStubsOptions.Builder options =
                WorkflowServiceStubsOptions.newBuilder().setTarget("dns:///" + address);
        new Security(environment).applyTo(options);
        service = WorkflowServiceStubs.newServiceStubs(options.build());
        client = WorkflowClient.newInstance(
                service,
                WorkflowClientOptions.newBuilder()
                        .setNamespace(namespace)
                        .setIdentity(identity)
                        .setDataConverter(MESSAGES)
                        .build());
    }

    /** Connects, and fails at once if the server or the namespace is not there. */
    public static Connection open(String address, String namespace, String identity, Map<String, String> environment) {
        Connection connection = new Connection(address, namespace, identity, environment);
        try {
            connection.call(it -> it.describeNamespace(DescribeNamespaceRequest.newBuilder()
                    .setNamespace(namespace)
                    .build()));
            return connection;
        } catch (StatusRuntimeException e) {
            connection.close();
            throw connection.explain(e);
        }
    }

    public WorkflowClient client() {
        return client;
    }

    public String namespace() {
        return namespace;
    }

    /** One call with no retry, which {@link #client()} would keep up for a minute. */
    public <T> T call(Function<WorkflowServiceBlockingStub, T> call) {
        return call(CALL_TIME, call);
    }

    public <T> T call(Duration time, Function<WorkflowServiceBlockingStub, T> call) {
        return call.apply(service.blockingStub().withDeadlineAfter(time.toMillis(), TimeUnit.MILLISECONDS));
    }

    public A3sException explain(StatusRuntimeException e) {
        String server = "Temporal at " + address;
        Throwable cause = e.getCause();
        while (cause != null && cause.getCause() != null) {
            cause = cause.getCause();
        }
        String said = e.getStatus().getDescription() + (cause == null ? "" : " (" + cause.getMessage() + ")");
        Failure failure = switch (e.getStatus().getCode()) {
            case NOT_FOUND -> failure("namespace_not_found", Owner.SPEC, server + " has no namespace " + namespace);
            case UNAUTHENTICATED, PERMISSION_DENIED ->
                failure("temporal_denied", Owner.SPEC, server + " refused: " + said + ". Check TEMPORAL_API_KEY");
            case CANCELLED -> Failure.run("cancelled", "Cancelled while waiting for " + server);
            default ->
                failure(
                                "temporal_unavailable",
                                Owner.RUN,
                                "Cannot reach " + server + ": " + said + ". Check the address and TEMPORAL_TLS")
                        .asRetryable();
        };
        return failure.exception(e);
    }

    public static <T> T read(Payloads payloads, Class<T> type) {
        return MESSAGES.fromPayloads(0, Optional.of(payloads), type, type);
    }

    public static Payloads write(Object message) {
        return MESSAGES.toPayloads(message).orElseThrow();
    }

    @Override
    public void close() {
        service.shutdownNow();
    }

    private static Failure failure(String suffix, Owner owner, String message) {
        return Failure.of("test.distributed." + suffix, owner, message);
    }
}

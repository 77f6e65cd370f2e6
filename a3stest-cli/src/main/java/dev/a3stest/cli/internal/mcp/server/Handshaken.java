package dev.a3stest.cli.internal.mcp.server;

import static java.util.Objects.requireNonNull;

import dev.a3stest.internal.acl.Wording;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.TypeRef;
import io.modelcontextprotocol.server.McpRequestHandler;
import io.modelcontextprotocol.spec.McpError;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.ErrorCodes;
import io.modelcontextprotocol.spec.McpSchema.Implementation;
import io.modelcontextprotocol.spec.McpSchema.InitializeRequest;
import io.modelcontextprotocol.spec.McpSchema.InitializeResult;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCMessage;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCNotification;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCRequest;
import io.modelcontextprotocol.spec.McpSchema.ListToolsResult;
import io.modelcontextprotocol.spec.McpSchema.ServerCapabilities;
import io.modelcontextprotocol.spec.McpServerSession;
import io.modelcontextprotocol.spec.McpServerTransport;
import io.modelcontextprotocol.spec.ProtocolVersions;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import reactor.core.publisher.Mono;
import reactor.util.context.Context;

/** The versions of the protocol that begin with {@code initialize}. */
final class Handshaken {
    private static final int NOT_INITIALIZED = -32002;
    private static final String LATEST = ProtocolVersions.MCP_2025_11_25;
    private static final List<String> VERSIONS = List.of(ProtocolVersions.MCP_2025_06_18, LATEST);

    private final Offer offer;
    private final McpServerSession session;
    private volatile String version = "";
    private boolean ready;

    Handshaken(Offer offer, Toolbox toolbox, McpJsonMapper mapper) {
        this.offer = offer;
        Map<String, McpRequestHandler<?>> methods = Map.of(
                McpSchema.METHOD_TOOLS_LIST,
                (client, params) ->
                        Mono.just(ListToolsResult.builder(toolbox.list()).build()),
                McpSchema.METHOD_TOOLS_CALL,
                (client, params) -> Mono.just(toolbox.call((Map<?, ?>) params, version)));
        session = new McpServerSession(
                offer.name(), Duration.ofMinutes(1), new Replying(mapper), this::initialize, methods, Map.of());
    }

    boolean hasBegun() {
        return !version.isEmpty();
    }

    void initialized() {
        if (hasBegun() && !ready) {
            ready = true;
            session.handle(new JSONRPCNotification(McpSchema.METHOD_NOTIFICATION_INITIALIZED))
                    .toFuture()
                    .join();
        }
    }

    /** Throws a {@link Rejection} for a request out of turn. The SDK would hold an early one back, without a word. */
    void admit(Message request) {
        if (request.method().equals(McpSchema.METHOD_INITIALIZE) && hasBegun()) {
            throw new Rejection(request.id(), ErrorCodes.INVALID_REQUEST, "The connection is initialized already");
        } else if (request.method().startsWith("tools/") && !ready) {
            throw new Rejection(request.id(), NOT_INITIALIZED, "Send initialize, then notifications/initialized");
        }
    }

    /** The response, worked out on this thread. */
    Object answer(Message request) {
        AtomicReference<JSONRPCMessage> response = new AtomicReference<>();
        Consumer<JSONRPCMessage> recipient = response::set;
        session.handle(new JSONRPCRequest(request.method(), request.id(), request.params()))
                .contextWrite(Context.of(Replying.class, recipient))
                .toFuture()
                .join();
        return requireNonNull(response.get());
    }

    private Mono<InitializeResult> initialize(InitializeRequest request) {
        String asked = Objects.toString(request.protocolVersion(), "");
        // A newer client may know our latest. An older one cannot, and would only hang up.
        boolean newer = asked.matches("\\d{4}-\\d\\d-\\d\\d") && asked.compareTo(LATEST) > 0;
        if (!newer && !VERSIONS.contains(asked)) {
            return Mono.error(McpError.builder(ErrorCodes.INVALID_PARAMS)
                    .message("Unsupported protocol version. Ask for " + Wording.anyOf(VERSIONS))
                    .data(Map.of("supported", VERSIONS, "requested", asked))
                    .build());
        }
        version = newer ? LATEST : asked;
        return Mono.just(InitializeResult.builder(
                        version,
                        ServerCapabilities.builder().tools(null).build(),
                        Implementation.builder(offer.name(), offer.version()).build())
                .instructions(offer.instructions())
                .build());
    }

    /** Hands a response to whoever asked for it, who knows whether it is still wanted. */
    private record Replying(McpJsonMapper mapper) implements McpServerTransport {
        @Override
        public Mono<Void> sendMessage(JSONRPCMessage message) {
            return Mono.deferContextual(context -> {
                context.<Consumer<JSONRPCMessage>>get(Replying.class).accept(message);
                return Mono.empty();
            });
        }

        @Override
        public <T> T unmarshalFrom(Object data, TypeRef<T> type) {
            try {
                return mapper.convertValue(data, type);
            } catch (IllegalArgumentException e) {
                throw McpError.builder(ErrorCodes.INVALID_PARAMS)
                        .message("initialize takes a protocolVersion, capabilities and clientInfo")
                        .build();
            }
        }

        @Override
        public Mono<Void> closeGracefully() {
            return Mono.empty();
        }
    }
}

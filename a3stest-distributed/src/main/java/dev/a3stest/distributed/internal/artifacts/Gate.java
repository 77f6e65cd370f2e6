package dev.a3stest.distributed.internal.artifacts;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.Digests;
import dev.a3stest.internal.codec.JsonReply;
import java.io.IOException;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.function.Consumer;

/** Lets an HTTP request through to the protocol if it has the token, the path, the method and a bounded size. */
final class Gate implements HttpHandler {
    static final String PATH = "/v1/artifacts";

    private static final String SCHEME = "Bearer ";
    // The first read of a large file checks all of it.
    private static final Duration TIME_TO_WORK = Duration.ofMinutes(15);
    private static final Duration TIME_TO_SEND = Duration.ofMinutes(1);

    private final byte[] tokenDigest;
    private final Protocol protocol;
    private final TimedThreads threads;
    private final Consumer<String> notices;

    Gate(String token, Protocol protocol, TimedThreads threads, Consumer<String> notices) {
        this.tokenDigest = digest(token);
        this.protocol = protocol;
        this.threads = threads;
        this.notices = notices;
    }

    @Override
    public void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            Protocol.Reply reply = reply(exchange);
            JsonReply.send(exchange, reply.status(), reply.body());
        }
    }

    private Protocol.Reply reply(HttpExchange exchange) throws IOException {
        if (!hasToken(exchange)) {
            exchange.getResponseHeaders().set("WWW-Authenticate", "Bearer");
            return Protocol.refusal(
                    401, ArtifactFault.UNAUTHORIZED.failure("Send the server's token as Authorization: Bearer TOKEN"));
        } else if (!PATH.equals(exchange.getRequestURI().getRawPath())) {
            return invalid(404, "The only path is " + PATH);
        } else if (!exchange.getRequestMethod().equals("POST")) {
            exchange.getResponseHeaders().set("Allow", "POST");
            return invalid(405, "The only method is POST");
        }
        byte[] request = exchange.getRequestBody().readNBytes(Protocol.MOST_REQUEST_BYTES + 1);
        if (request.length > Protocol.MOST_REQUEST_BYTES) {
            return invalid(413, "A request has at most " + Protocol.MOST_REQUEST_BYTES + " bytes");
        }
        threads.allow(TIME_TO_WORK);
        try {
            return protocol.answer(new String(request, UTF_8));
        } catch (RuntimeException e) {
            notices.accept("A request failed: " + e);
            return Protocol.refusal(500, Failure.run("internal_error", "The server failed, and has logged why"));
        } finally {
            threads.allow(TIME_TO_SEND);
        }
    }

    /** Digests are compared, so that the time taken tells nothing of the token, not even its length. */
    private boolean hasToken(HttpExchange exchange) {
        String given = exchange.getRequestHeaders().getFirst("Authorization");
        return given != null
                && given.regionMatches(true, 0, SCHEME, 0, SCHEME.length())
                && MessageDigest.isEqual(
                        tokenDigest, digest(given.substring(SCHEME.length()).strip()));
    }

    private static byte[] digest(String token) {
        return Digests.of(token.getBytes(UTF_8)).getBytes(UTF_8);
    }

    private static Protocol.Reply invalid(int status, String message) {
        return Protocol.refusal(status, ArtifactFault.REQUEST_INVALID.failure(message));
    }
}

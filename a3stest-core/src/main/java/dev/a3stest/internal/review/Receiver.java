package dev.a3stest.internal.review;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import dev.a3stest.internal.Daemons;
import dev.a3stest.internal.artifact.Disk;
import dev.a3stest.internal.codec.JsonReply;
import dev.a3stest.json.Json;
import dev.a3stest.repair.internal.RepairFault;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** The other end of {@code repairEndpoint}: a loopback server that answers the session's own origins at one secret path. */
final class Receiver {
    private static final String HOST = "127.0.0.1";
    private static final String METHODS = "GET, POST, OPTIONS";
    private static final Pattern JSON = Pattern.compile("(?i)application/json\\s*(;.*)?");
    private static final int THREADS = 4;

    private final List<String> origins;
    private final Function<String, Json> post;
    private final Supplier<Json> get;
    private final String path;
    private final HttpServer server;
    private final ExecutorService threads = Executors.newFixedThreadPool(THREADS, Daemons.named("repair-endpoint"));

    Receiver(List<String> origins, Function<String, Json> post, Supplier<Json> get) {
        this.origins = origins;
        this.post = post;
        this.get = get;
        byte[] token = new byte[16];
        new SecureRandom().nextBytes(token);
        path = "/repairs/" + HexFormat.of().formatHex(token);
        try {
            server =
                    HttpServer.create(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
        } catch (IOException e) {
            throw Failure.of(
                            "test.session.repair_endpoint_failed",
                            Owner.RUN,
                            "Cannot listen on " + HOST + ": " + Disk.reason(e))
                    .exception(e);
        }
    }

    /** Begins to answer, and gives the URL. */
    String start() {
        server.setExecutor(threads);
        server.createContext("/", this::handle);
        server.start();
        return "http://" + HOST + ":" + server.getAddress().getPort() + path;
    }

    void close() {
        server.stop(0);
        threads.shutdown();
    }

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            Answer answer = answer(exchange);
            JsonReply.send(exchange, answer.status(), answer.body());
        }
    }

    private Answer answer(HttpExchange exchange) throws IOException {
        String asked = String.valueOf(exchange.getRequestURI().getRawPath());
        String origin = exchange.getRequestHeaders().getFirst("Origin");
        if (!MessageDigest.isEqual(path.getBytes(UTF_8), asked.getBytes(UTF_8))) {
            return refusal(404, "There is no endpoint at this path. Each session has its own");
        } else if (origin == null || !origins.contains(origin)) {
            return refusal(403, "The request's Origin is not one of the session's. Add it with --allow-origin");
        }
        Headers headers = exchange.getResponseHeaders();
        headers.set("Access-Control-Allow-Origin", origin);
        headers.set("Vary", "Origin");
        try {
            return switch (exchange.getRequestMethod()) {
                case "GET" -> new Answer(200, get.get());
                case "POST" -> posted(exchange);
                case "OPTIONS" -> preflight(headers);
                default -> {
                    headers.set("Allow", METHODS);
                    yield refusal(405, "The endpoint takes " + METHODS);
                }
            };
        } catch (A3sException e) {
            return new Answer(e.failure().code().equals("test.session.closed") ? 410 : 400, e.failure());
        }
    }

    private Answer posted(HttpExchange exchange) throws IOException {
        Headers headers = exchange.getRequestHeaders();
        if (!JSON.matcher(String.valueOf(headers.getFirst("Content-Type"))).matches()) {
            return refusal(415, "The Content-Type must be application/json");
        }
        byte[] body = exchange.getRequestBody().readNBytes(Letter.MAX_BYTES + 1);
        if (body.length > Letter.MAX_BYTES) {
            return refusal(413, "The body is larger than " + Letter.MAX_BYTES + " bytes");
        }
        try {
            return new Answer(
                    200,
                    post.apply(UTF_8.newDecoder().decode(ByteBuffer.wrap(body)).toString()));
        } catch (CharacterCodingException e) {
            return refusal(400, "The body is not UTF-8");
        }
    }

    private static Answer preflight(Headers headers) {
        headers.set("Access-Control-Allow-Methods", METHODS);
        headers.set("Access-Control-Allow-Headers", "Content-Type");
        headers.set("Access-Control-Allow-Private-Network", "true");
        return new Answer(200, Json.object());
    }

    private static Answer refusal(int status, String message) {
        return new Answer(status, RepairFault.INVALID.refusal(message).failure());
    }

    private record Answer(int status, Json body) {
        Answer(int status, Failure failure) {
            this(status, Json.object().with("error", failure));
        }
    }
}

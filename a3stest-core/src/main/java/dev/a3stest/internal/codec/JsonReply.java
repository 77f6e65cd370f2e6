package dev.a3stest.internal.codec;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import dev.a3stest.json.Json;
import java.io.IOException;

/** The answer of one of the product's own HTTP servers. */
public final class JsonReply {
    private JsonReply() {}

    /** No browser may keep it, or take it for anything but JSON. */
    public static void send(HttpExchange exchange, int status, Json json) throws IOException {
        Headers headers = exchange.getResponseHeaders();
        headers.set("Content-Type", "application/json");
        headers.set("Cache-Control", "no-store");
        headers.set("X-Content-Type-Options", "nosniff");
        if (exchange.getRequestMethod().equals("HEAD")) {
            exchange.sendResponseHeaders(status, -1);
        } else {
            byte[] body = json.toString().getBytes(UTF_8);
            exchange.sendResponseHeaders(status, body.length);
            exchange.getResponseBody().write(body);
        }
    }
}

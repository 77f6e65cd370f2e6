import static dev.a3stest.target.Targets.label;
import static dev.a3stest.target.Targets.role;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.time.Duration.ofMillis;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.net.httpserver.HttpServer;
import dev.a3stest.Session;
import dev.a3stest.junit5.A3sTest;
import dev.a3stest.junit5.BaseUrl;
import java.io.IOException;
import java.net.InetSocketAddress;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** A newcomer's first test. */
@A3sTest
class GreetingTest {
    private static final String PAGE = """
            <!doctype html>
            <label>Name <input id="who"></label>
            <button onclick="said.textContent = 'Hello, ' + who.value">Greet</button>
            <p role="status" id="said">Nobody yet</p>
            """;

    private static HttpServer server;

    @BeforeAll
    static void serve() throws IOException {
        server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        server.createContext("/", exchange -> {
            try (exchange) {
                exchange.getResponseHeaders().set("Content-Type", "text/html");
                exchange.sendResponseHeaders(200, 0);
                exchange.getResponseBody().write(PAGE.getBytes(UTF_8));
            }
        });
        server.start();
    }

    @AfterAll
    static void stop() {
        server.stop(0);
    }

    @BaseUrl
    String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    @Test
    void greetsByName(Session page) {
        page.navigate("/");
        page.fill(label("Name"), "Ada");
        page.click(role("button", "Greet"));
        page.expect(role("status")).toHaveText("Hello, Ada");
    }

    @Test
    void aFalseClaimFails(Session page) {
        page.navigate("/");

        AssertionError failure = assertThrows(
                AssertionError.class,
                () -> page.expect(role("status")).within(ofMillis(0)).toHaveText("Hello"));

        assertTrue(failure.getMessage().contains("Nobody yet"), failure.getMessage());
    }
}

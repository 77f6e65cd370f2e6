package dev.a3stest.web.internal.origin;

import dev.a3stest.internal.Daemons;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/**
 * A loopback HTTP proxy that forwards nothing. It holds where request interception does not: for redirects,
 * WebSockets and workers.
 */
public final class DenyingProxy implements AutoCloseable {
    private static final int PATIENCE_MILLIS = 5_000;
    static final String EXPLANATION = "a3stest blocked this request: its origin is not an allowed one.\n";
    private static final byte[] REFUSAL = String.join(
                    "\r\n",
                    "HTTP/1.1 403 Forbidden",
                    "Content-Type: text/plain",
                    "Content-Length: " + EXPLANATION.length(),
                    "Connection: close",
                    "",
                    EXPLANATION)
            .getBytes(StandardCharsets.US_ASCII);

    private final ServerSocket server;
    private final ExecutorService threads = Executors.newCachedThreadPool(Daemons.named("origin-proxy"));

    public DenyingProxy() throws IOException {
        server = new ServerSocket(0, 0, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}));
        threads.execute(this::acceptAll);
    }

    public String url() {
        return "http://127.0.0.1:" + server.getLocalPort();
    }

    @Override
    public void close() {
        try {
            server.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void acceptAll() {
        try {
            while (!server.isClosed()) {
                Socket client = server.accept();
                threads.execute(() -> refuse(client));
            }
        } catch (IOException e) {
            // Closed. Should it be anything else, a proxy that does not answer still forwards nothing.
        } finally {
            threads.shutdown();
        }
    }

    private static void refuse(Socket client) {
        try (client) {
            client.setSoTimeout(PATIENCE_MILLIS);
            InputStream request = client.getInputStream();
            if (request.read() >= 0) {
                client.getOutputStream().write(REFUSAL);
                client.shutdownOutput();
                // Closing with unread input would reset the connection, and lose the explanation.
                request.transferTo(OutputStream.nullOutputStream());
            }
        } catch (IOException e) {
            // The browser gave up on the connection, which denies the request just as well.
        }
    }
}

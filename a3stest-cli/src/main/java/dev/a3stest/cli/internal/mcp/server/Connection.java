package dev.a3stest.cli.internal.mcp.server;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.a3stest.cli.internal.mcp.tool.Tool;
import dev.a3stest.internal.Daemons;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.jackson2.JacksonMcpJsonMapper;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCResponse;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;

/** One client, from its first line to the end of its input. */
public final class Connection {
    private final ObjectMapper jackson = new ObjectMapper();
    private final ExecutorService threads = Executors.newCachedThreadPool(work -> Daemons.create("mcp-call", work));
    private final Lanes lanes = new Lanes(threads, this::send);
    private final Offer offer;
    private final InputStream in;
    private final PrintWriter out;
    private final Handshaken handshaken;
    private final Stateless stateless;
    private boolean over;

    public Connection(Offer offer, InputStream in, PrintWriter out) {
        this.offer = offer;
        this.in = in;
        this.out = out;
        McpJsonMapper mapper = new JacksonMcpJsonMapper(jackson);
        Toolbox toolbox = new Toolbox(offer, mapper);
        handshaken = new Handshaken(offer, toolbox, mapper);
        stateless = new Stateless(offer, toolbox, mapper);
    }

    /**
     * Serves until the input ends or this thread is interrupted.
     *
     * @param patience how long a call may go on after the input has ended, and then how long it may take to stop
     */
    public void serve(Duration patience) throws InterruptedException {
        // Not on this thread, since an interrupt does not end a read of stdin.
        Thread reader = Daemons.create("mcp-input", this::read);
        reader.start();
        try {
            reader.join();
            lanes.drain(patience);
        } finally {
            stop();
            reader.interrupt();
            threads.shutdown();
            var unused = threads.awaitTermination(patience.toMillis(), TimeUnit.MILLISECONDS);
        }
    }

    private synchronized void stop() {
        over = true;
        lanes.cancelAll();
    }

    private void read() {
        LineReader lines = new LineReader(in);
        while (!out.checkError()) {
            try {
                String line = lines.next();
                if (line == null) {
                    return;
                } else if (!line.isBlank()) {
                    Message.parse(line, jackson).ifPresent(this::receive);
                }
            } catch (Rejection rejection) {
                send(rejection.response());
            } catch (IOException ended) {
                return;
            }
        }
    }

    private void receive(Message message) {
        Object id = message.id();
        if (id == null) {
            note(message);
        } else if (message.method().equals(McpSchema.METHOD_PING)) {
            send(JSONRPCResponse.result(id, Map.of()));
        } else if (!handshaken.hasBegun() && Stateless.isMeant(message)) {
            dispatch(id, message, stateless::answer);
        } else {
            handshaken.admit(message);
            dispatch(id, message, handshaken::answer);
        }
    }

    private void note(Message notification) {
        switch (notification.method()) {
            case McpSchema.METHOD_NOTIFICATION_INITIALIZED -> handshaken.initialized();
            case "notifications/cancelled" -> lanes.cancel(notification.params().get("requestId"));
            default -> {}
        }
    }

    private void dispatch(Object id, Message request, Function<Message, Object> protocol) {
        Supplier<Object> answer = () -> {
            try {
                return protocol.apply(request);
            } catch (RuntimeException e) {
                return new Rejection(id, McpSchema.ErrorCodes.INTERNAL_ERROR, "a3s-test broke: " + e).response();
            }
        };
        Optional<Tool> tool = request.method().equals(McpSchema.METHOD_TOOLS_CALL)
                ? offer.tool(request.params().get("name"))
                : Optional.empty();
        if (tool.isEmpty()) {
            send(answer.get());
            return;
        }
        String lane = request.params().get("arguments") instanceof Map<?, ?> arguments
                        && arguments.get("session") instanceof String session
                ? session
                : "";
        synchronized (this) {
            if (!over) {
                lanes.submit(id, lane, tool.get().traits(), answer);
            }
        }
    }

    private void send(Object message) {
        try {
            // One write, so that lines do not mix; and never the system's line separator.
            out.write(jackson.writeValueAsString(message) + "\n");
            out.flush();
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}

package dev.a3stest.cli.internal.host;

import dev.a3stest.cli.internal.client.Wire;
import dev.a3stest.cli.internal.client.Wire.Kind;
import dev.a3stest.internal.Daemons;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;

/**
 * Sends to a client from a thread of its own. A channel closes when an interrupted thread uses it, and a cancelled
 * command still has something to say.
 */
final class Outbox implements AutoCloseable {
    private final ExecutorService sender =
            Executors.newSingleThreadExecutor(work -> Daemons.create("host-output", work));
    private final Wire wire;

    Outbox(Wire wire) {
        this.wire = wire;
    }

    PrintWriter writer(Kind kind) {
        OutputStream frames = new OutputStream() {
            @Override
            public void write(int oneByte) throws IOException {
                write(new byte[] {(byte) oneByte});
            }

            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                send(kind, ByteBuffer.wrap(bytes, offset, length));
            }
        };
        return new PrintWriter(frames, true, StandardCharsets.UTF_8);
    }

    void send(Kind kind, ByteBuffer content) throws IOException {
        Runnable sending = () -> {
            try {
                wire.send(kind, content);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        };
        try {
            CompletableFuture.runAsync(sending, sender).join();
        } catch (CompletionException | RejectedExecutionException e) {
            throw new IOException("The client has gone", e);
        }
    }

    @Override
    public void close() {
        sender.shutdown();
    }
}

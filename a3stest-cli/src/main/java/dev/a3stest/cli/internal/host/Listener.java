package dev.a3stest.cli.internal.host;

import dev.a3stest.cli.internal.client.Rendezvous;
import dev.a3stest.cli.internal.client.Wire;
import dev.a3stest.internal.Daemons;
import java.io.Closeable;
import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/** The host's socket. Each connection gets a thread. */
final class Listener implements Closeable {
    private final ServerSocketChannel server;
    private final Path socket;
    private final String inode;

    private Listener(ServerSocketChannel server, Path socket) throws IOException {
        this.server = server;
        this.socket = socket;
        this.inode = inodeOf(socket);
    }

    /** The caller holds the host's lock, so a socket that is there already is a dead host's. */
    static Listener open(Rendezvous place, Consumer<Wire> converse) throws IOException {
        Files.deleteIfExists(place.socket());
        ServerSocketChannel server = ServerSocketChannel.open(StandardProtocolFamily.UNIX);
        server.bind(place.address());
        PosixFileAttributeView file = Files.getFileAttributeView(place.socket(), PosixFileAttributeView.class);
        if (file != null) {
            file.setPermissions(PosixFilePermissions.fromString("rw-------"));
        }
        Listener listener = new Listener(server, place.socket());
        Daemons.start("host-listener", () -> listener.accept(converse));
        return listener;
    }

    /** False once something, such as a cleaner of old files, has removed the socket. */
    boolean isReachable() {
        try {
            return inodeOf(socket).equals(inode);
        } catch (IOException gone) {
            return false;
        }
    }

    @Override
    public void close() throws IOException {
        try (server) {
            if (isReachable()) {
                Files.deleteIfExists(socket);
            }
        }
    }

    private void accept(Consumer<Wire> converse) {
        while (server.isOpen()) {
            try {
                Wire wire = new Wire(server.accept());
                Daemons.start("host-client", () -> converse.accept(wire));
            } catch (IOException closedOrOutOfFiles) {
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(50));
            }
        }
    }

    private static String inodeOf(Path file) throws IOException {
        return String.valueOf(
                Files.readAttributes(file, BasicFileAttributes.class).fileKey());
    }
}

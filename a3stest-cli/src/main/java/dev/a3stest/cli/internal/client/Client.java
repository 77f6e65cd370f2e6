package dev.a3stest.cli.internal.client;

import dev.a3stest.cli.internal.client.Wire.Frame;
import dev.a3stest.cli.internal.client.Wire.Kind;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.SocketChannel;
import java.nio.channels.spi.SelectorProvider;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** Has the host run this process's command, on this process's streams. Ending this process cancels the command. */
public final class Client {
    // What a shell reports for a program that SIGPIPE ended.
    private static final int NOBODY_READS = 141;
    private static final int CANCELLED = 130;

    private final Wire wire;
    private final long hostPid;
    private volatile boolean requested;

    private Client(Wire wire, long hostPid) {
        this.wire = wire;
        this.hostPid = hostPid;
    }

    /** The command's exit code, or nothing if there is no host and the route needs none. */
    public static OptionalInt forward(String[] arguments, Route route) throws HostFailure {
        SocketWarmUp.start();
        DevLine dev = DevLine.of(arguments);
        Client client;
        try {
            Rendezvous place = dev == null ? Rendezvous.here() : Rendezvous.of(dev.root());
            long build = Fingerprint.ofThisBuild();
            client = connect(place, build);
            if (client == null && route == Route.HOST) {
                client = HostLauncher.launch(place, build);
            }
        } catch (IOException e) {
            throw HostFailure.unavailable("The session host cannot be reached: " + e
                    + ". If its folder is at fault, set " + Rendezvous.VARIABLE + " to another.");
        }
        if (client == null) {
            return OptionalInt.empty();
        } else if (dev != null) {
            client.stayAfterSignal();
        }
        return OptionalInt.of(client.run(Request.ofThisProcess(dev == null ? arguments : dev.arguments())));
    }

    /** The first Ctrl+C cancels the command, and its last words are still printed. The second leaves the host to it. */
    private void stayAfterSignal() {
        AtomicBoolean cancelled = new AtomicBoolean();
        Runnable onSignal = () -> {
            if (cancelled.getAndSet(true) || !requested) {
                Runtime.getRuntime().halt(CANCELLED);
            }
            wire.finishSending();
        };
        var unused = Signals.handle(onSignal, "INT", "TERM");
    }

    /** A client that the host has admitted, or null if there is no host or it is ending. */
    static @Nullable Client connect(Rendezvous place, long build) throws IOException, HostFailure {
        if (!place.hasSocket()) {
            return null;
        }
        place.requirePrivate();
        nameTheSocketProvider();
        Wire wire = null;
        Frame answer;
        try {
            wire = new Wire(SocketChannel.open(place.address()));
            wire.send(Kind.HELLO, Wire.number(build));
            answer = wire.receive();
        } catch (IOException staleOrEnding) {
            if (wire != null) {
                wire.close();
            }
            return null;
        }
        if (answer.kind() != Kind.WELCOME) {
            wire.close();
            throw new HostFailure(
                    "host_mismatch",
                    "Another build of a3s-test is using this workspace. Finish its sessions with that build, or abort"
                            + " them all with: kill " + answer.number());
        }
        return new Client(wire, answer.number());
    }

    /** Or else the JDK opens every jar on the class path in search of one, before it takes this one anyway. */
    private static void nameTheSocketProvider() {
        try {
            Class<?> provider = Class.forName("sun.nio.ch.EPollSelectorProvider", false, null);
            System.getProperties().putIfAbsent(SelectorProvider.class.getName(), provider.getName());
        } catch (ClassNotFoundException notLinux) {
            // The search is only slower.
        }
    }

    private int run(Request request) throws HostFailure {
        OutputStream out = new FileOutputStream(FileDescriptor.out);
        OutputStream err = new FileOutputStream(FileDescriptor.err);
        InputPump input = null;
        try (wire) {
            wire.send(Kind.REQUEST, request.encode());
            requested = true;
            while (true) {
                Frame frame = wire.receive();
                if (frame.kind() == Kind.EXIT) {
                    return (int) frame.number();
                } else if (frame.kind() == Kind.READ) {
                    input = input == null ? InputPump.start(wire) : input;
                    input.sendMore();
                } else if (frame.kind() == Kind.ERR) {
                    var unused = print(frame, err);
                } else if (!print(frame, out)) {
                    return NOBODY_READS;
                }
            }
        } catch (IOException e) {
            throw HostFailure.lost(hostPid);
        }
    }

    private static boolean print(Frame frame, OutputStream stream) {
        byte[] bytes = new byte[frame.content().remaining()];
        frame.content().get(bytes);
        try {
            stream.write(bytes);
            return true;
        } catch (IOException closed) {
            return false;
        }
    }
}

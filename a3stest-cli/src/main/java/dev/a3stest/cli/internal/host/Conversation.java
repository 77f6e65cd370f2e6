package dev.a3stest.cli.internal.host;

import dev.a3stest.cli.internal.client.Request;
import dev.a3stest.cli.internal.client.Wire;
import dev.a3stest.cli.internal.client.Wire.Kind;
import dev.a3stest.cli.internal.command.ExitCode;
import dev.a3stest.internal.Daemons;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;

/** One client's command, from its hello to its exit code, on the thread that creates this. */
final class Conversation implements Clients.Connected {
    private final Thread thread = Thread.currentThread();
    private final Wire wire;
    private final Command command;
    private final Outbox outbox;
    private final RemoteInput input;

    /** What runs a request. */
    interface Command {
        int execute(Request request, InputStream in, PrintWriter out, PrintWriter err);
    }

    Conversation(Wire wire, Command command) {
        this.wire = wire;
        this.command = command;
        this.outbox = new Outbox(wire);
        this.input = new RemoteInput(outbox);
    }

    void hold(Clients clients) {
        long pid = ProcessHandle.current().pid();
        try (wire;
                outbox) {
            Clients.Admission admission = clients.admit(this, wire.receive().number());
            if (admission == Clients.Admission.OTHER_BUILD) {
                wire.send(Kind.OTHER_BUILD, Wire.number(pid));
            } else if (admission == Clients.Admission.WELCOME) {
                wire.send(Kind.WELCOME, Wire.number(pid));
                run(Request.decode(wire.receive().content()));
            }
        } catch (IOException clientWentAway) {
            // Nobody is left to tell.
        } finally {
            clients.leave(this);
        }
    }

    /** Interrupts the command, and ends its input for one that reads on another thread. */
    @Override
    public void cancel() {
        thread.interrupt();
        input.end();
    }

    private void run(Request request) throws IOException {
        Daemons.start("host-input", this::receiveInput);
        PrintWriter out = outbox.writer(Kind.OUT);
        PrintWriter err = outbox.writer(Kind.ERR);
        int exit = ExitCode.FAILED;
        try {
            exit = command.execute(request, input, out, err);
        } catch (LinkageError | StackOverflowError e) {
            err.println("a3s-test: [test.run.internal_error] The session host broke: " + e);
        }
        out.flush();
        err.flush();
        outbox.send(Kind.EXIT, Wire.number(exit));
    }

    private void receiveInput() {
        try {
            while (true) {
                input.accept(wire.receive().content());
            }
        } catch (IOException clientWentAway) {
            cancel();
        }
    }
}

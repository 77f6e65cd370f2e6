package dev.a3stest.cli;

import dev.a3stest.cli.internal.client.ClassArchive;
import dev.a3stest.cli.internal.client.Client;
import dev.a3stest.cli.internal.client.HostFailure;
import dev.a3stest.cli.internal.client.Route;
import dev.a3stest.cli.internal.root.LocalProcess;
import java.util.OptionalInt;

/** The entry point: it hands a command to the workspace's session host, or else runs it here. */
public final class Main {
    private Main() {}

    /** Runs one command, and exits the JVM with its code. */
    public static void main(String[] arguments) {
        Route route = Route.of(arguments);
        try {
            OptionalInt forwarded = route == Route.HERE ? OptionalInt.empty() : Client.forward(arguments, route);
            if (forwarded.isEmpty()) {
                System.exit(LocalProcess.run(arguments));
            } else if (route == Route.HOST && forwarded.getAsInt() == 0) {
                ClassArchive.ensure(Main.class);
            }
            // A client has nothing to clean up, and from Java 21 an exit first searches every jar for a logger.
            Runtime.getRuntime().halt(forwarded.getAsInt());
        } catch (HostFailure failure) {
            System.exit(LocalProcess.report(failure, arguments));
        }
    }
}

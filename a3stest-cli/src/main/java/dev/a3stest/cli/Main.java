package dev.a3stest.cli;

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
        System.exit(run(arguments));
    }

    private static int run(String[] arguments) {
        Route route = Route.of(arguments);
        try {
            OptionalInt forwarded = route == Route.HERE ? OptionalInt.empty() : Client.forward(arguments, route);
            return forwarded.isPresent() ? forwarded.getAsInt() : LocalProcess.run(arguments);
        } catch (HostFailure failure) {
            return LocalProcess.report(failure, arguments);
        }
    }
}

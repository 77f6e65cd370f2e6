package dev.a3stest.internal.process;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A shell that outlives the JVM, however that ends, to kill the marked processes and delete the temporary folders. */
final class Reaper {
    private static final String NAME = "a3stest-reaper";

    private static @Nullable Process process;

    private Reaper() {}

    /** Starts it, unless it is running or this system cannot find processes by their environment. */
    static synchronized void watch(Marker marker) {
        if ((process != null && process.isAlive()) || !Marker.canBeFound()) {
            return;
        }
        try (InputStream script = requireNonNull(Reaper.class.getResourceAsStream("reaper.sh"))) {
            // In a session of its own, a signal to the JVM's whole process group does not reach it.
            List<String> command = new ArrayList<>(
                    Files.isExecutable(Path.of("/usr/bin/setsid")) ? List.of("/usr/bin/setsid") : List.of());
            command.addAll(List.of(
                    "/bin/sh",
                    "-c",
                    new String(script.readAllBytes(), StandardCharsets.UTF_8),
                    NAME,
                    marker.name(),
                    TempFolders.root().toString()));
            ProcessBuilder builder = new ProcessBuilder(command);
            // It has no use for the JVM's credentials.
            builder.environment().keySet().removeIf(name -> !name.equals("PATH") && !name.startsWith(Marker.PREFIX));
            process = builder.directory(Path.of("/").toFile())
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            System.getLogger(Reaper.class.getName())
                    .log(
                            System.Logger.Level.WARNING,
                            "Without /bin/sh, a killed JVM may leave its test programs running",
                            e);
        }
    }

    /** This JVM's, or that of a JVM which it started, such as a local worker. */
    static synchronized boolean is(ProcessHandle other) {
        return (process != null && process.pid() == other.pid())
                || other.info().arguments().map(List::of).orElse(List.of()).contains(NAME);
    }
}

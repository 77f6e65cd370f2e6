package dev.a3stest.cli.internal.client;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Another JVM on this one's classes, which a signal to this one's process group does not reach. */
public final class DetachedJava {
    private DetachedJava() {}

    /** A list that takes the class's arguments. */
    public static List<String> command(String mainClass) {
        List<String> command = new ArrayList<>(detacher());
        command.addAll(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                // Or else Java 24 and later warn of JNA, and of the Unsafe in Temporal's libraries.
                "--enable-native-access=ALL-UNNAMED",
                "-Dsun.misc.unsafe.memory.access=allow",
                "-Djava.io.tmpdir=".concat(System.getProperty("java.io.tmpdir")),
                "-cp",
                classPath(),
                mainClass));
        return command;
    }

    /** With absolute entries, since the workspace need not be the working directory. */
    private static String classPath() {
        StringJoiner entries = new StringJoiner(File.pathSeparator);
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            entries.add(new File(entry).getAbsolutePath());
        }
        return entries.toString();
    }

    private static List<String> detacher() {
        for (String setsid : List.of("/usr/bin/setsid", "/bin/setsid")) {
            if (Files.isExecutable(Path.of(setsid))) {
                return List.of(setsid);
            }
        }
        // macOS has no setsid. With job control, bash gives a job a process group of its own.
        return Files.isExecutable(Path.of("/bin/bash"))
                ? List.of("/bin/bash", "-c", "set -m; \"$@\" & wait $!", "a3stest")
                : List.of();
    }
}

package dev.a3stest.cli.internal.distributed;

import dev.a3stest.testing.Processes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A terminal program that echoes, or holds its scenario at a named gate until the test opens it. */
record Gates(Path folder) {
    private static final String PROGRAM = """
            echo Ready
            while read -r word gate; do
              case $word in
                hold) echo "$1 $$" >> "$0/$gate"; until [ -e "$0/$gate.open" ]; do sleep 0.05; done; echo Released ;;
                quit) exit 3 ;;
                *) echo "Said $word" ;;
              esac
            done""";

    /** A scenario that waits at the gate of its own name. */
    static String held(String id) {
        return saying(id, "hold " + id, "wait \"released\" { text = \"Released\" }");
    }

    static String saying(String id, String line, String steps) {
        return """
                scenario "%s" {
                  surface = "tui" timeout_ms = 120000
                  wait "ready" { text = "Ready" }
                  terminal_paste "line" { text = "%s" }
                  press "enter" { key = "Enter" }
                  %s
                }
                """.formatted(id, line, steps);
    }

    /** The flags that run the program for this worker. */
    List<String> flags(String worker) {
        return List.of(
                "--tui-executable=sh",
                "--tui-arg=-c",
                "--tui-arg=" + PROGRAM,
                "--tui-arg=" + folder,
                "--tui-arg=" + worker,
                "--command-timeout-ms=120000");
    }

    /** Each time that a program came to this gate. */
    List<Arrival> arrivals(String gate) {
        Path file = folder.resolve(gate);
        return (Files.exists(file) ? Spawned.read(file) : "")
                .lines()
                .map(line -> line.split(" ", -1))
                .map(words -> new Arrival(words[0], Long.parseLong(words[1])))
                .toList();
    }

    boolean reached(String gate) {
        return !arrivals(gate).isEmpty();
    }

    void open(String gate) throws IOException {
        Files.createFile(folder.resolve(gate + ".open"));
    }

    record Arrival(String worker, long pid) {
        boolean isRunning() {
            return ProcessHandle.of(pid).filter(Processes::isRunning).isPresent();
        }
    }
}

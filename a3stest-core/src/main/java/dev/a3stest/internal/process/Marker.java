package dev.a3stest.internal.process;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/**
 * A variable that owned processes inherit, by which Linux can find one that has left its parent and its session. The id
 * is in the name, not the value, so that markers add up when one run starts another.
 */
record Marker(String name) {
    static final String PREFIX = "A3S_TEST_OWNED_";

    private static final Path PROC = Path.of("/proc");

    static Marker unique() {
        return new Marker(PREFIX + UUID.randomUUID().toString().replace("-", ""));
    }

    static boolean canBeFound() {
        return Files.isReadable(PROC.resolve("self/environ"));
    }

    /** One that has ended, and that nobody has reaped. A container without an init keeps them for ever. */
    static boolean isZombie(ProcessHandle process) {
        return read(process, "status").contains("\nState:\tZ");
    }

    Map<String, String> variable() {
        return Map.of(name, "1");
    }

    List<ProcessHandle> carriers() {
        return ProcessHandle.allProcesses()
                .filter(process -> ("\0" + read(process, "environ")).contains("\0" + name + "=1"))
                .toList();
    }

    private static String read(ProcessHandle process, String file) {
        try {
            return Files.readString(PROC.resolve(process.pid() + "/" + file), StandardCharsets.ISO_8859_1);
        } catch (IOException goneOrSomeoneElses) {
            return "";
        }
    }
}

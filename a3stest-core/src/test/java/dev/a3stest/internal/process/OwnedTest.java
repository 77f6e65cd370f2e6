package dev.a3stest.internal.process;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.spi.Deadline;
import dev.a3stest.testing.Processes;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(OS.LINUX)
@Timeout(60)
class OwnedTest {
    /** Prints the ids of a child that ignores polite signals, and of one that leaves both its parent and its session. */
    private static final String STUBBORN = """
            (trap '' HUP TERM; exec sleep 300) & echo $!
            (setsid sleep 300 & echo $!)
            wait""";

    private Process bystander;

    @BeforeEach
    void startSomeoneElsesProcess() throws IOException {
        bystander = new ProcessBuilder("sleep", "300").start();
    }

    @AfterEach
    void itWasNotTouched() {
        boolean alive = bystander.isAlive();
        bystander.destroyForcibly();
        assertThat(alive).isTrue();
    }

    @Test
    void endingASessionEndsAllThatItStartedAndNoOtherSessions() throws IOException {
        Owned session = new Owned();
        Owned other = new Owned();
        Process neighbour = other.start(new ProcessBuilder("sleep", "300"));
        Path folder = session.tempDirectory();
        Files.writeString(folder.resolve("file"), "");
        List<ProcessHandle> children = processes(
                session.start(new ProcessBuilder("sh", "-c", STUBBORN)).inputReader(), 2);

        assertThat(session.end(Deadline.after(ofSeconds(30)))).isEmpty();

        assertThat(children).noneMatch(Processes::isRunning);
        assertThat(folder).doesNotExist();
        assertThat(neighbour.isAlive()).isTrue();
        assertThat(other.end(Deadline.after(ofSeconds(30)))).isEmpty();
    }

    @Test
    void killingTheJvmEndsThemToo() throws IOException {
        Process jvm = new ProcessBuilder(
                        Processes.java(), "-cp", System.getProperty("java.class.path"), Victim.class.getName())
                .start();
        Path folder = Path.of(jvm.inputReader().readLine());
        List<ProcessHandle> children = new ArrayList<>(processes(jvm.inputReader(), 2));
        children.addAll(jvm.descendants().toList());
        assertThat(jvm.children().filter(Reaper::is))
                .as("what a second Ctrl+C in this JVM would spare")
                .hasSize(1);

        jvm.destroyForcibly();

        assertThat(children).allSatisfy(Processes::awaitEnd);
        assertThat(folder.getParent()).doesNotExist();
    }

    @Test
    void theNextStartDeletesOnlyAbandonedFolders(@TempDir Path temp) throws IOException {
        Files.createFile(Files.createDirectory(temp.resolve("a3stest-1")).resolve("in-use.lock"));
        Path foreign = Files.createDirectory(temp.resolve("a3stest-2"));
        Path inUse = Files.createDirectory(temp.resolve("a3stest-3"));
        try (var channel = java.nio.channels.FileChannel.open(
                        Files.createFile(inUse.resolve("in-use.lock")), java.nio.file.StandardOpenOption.WRITE);
                var lock = channel.lock()) {
            TempFolders.sweep(temp);
        }

        try (Stream<Path> left = Files.list(temp)) {
            assertThat(left).containsExactlyInAnyOrder(foreign, inUse);
        }
    }

    private static List<ProcessHandle> processes(BufferedReader ids, int count) {
        return ids.lines()
                .limit(count)
                .map(id -> ProcessHandle.of(Long.parseLong(id)).orElseThrow())
                .toList();
    }

    public static final class Victim {
        private Victim() {}

        public static void main(String[] arguments) throws Exception {
            Owned session = new Owned();
            System.out.println(session.tempDirectory());
            session.start(new ProcessBuilder("sh", "-c", STUBBORN).inheritIO()).waitFor();
        }
    }
}

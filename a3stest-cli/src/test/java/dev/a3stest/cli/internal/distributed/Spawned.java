package dev.a3stest.cli.internal.distributed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.cli.Invocation;
import dev.a3stest.cli.Main;
import dev.a3stest.testing.Eventually;
import dev.a3stest.testing.Processes;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;

/** The command in a process group of its own, as a shell starts it. */
final class Spawned implements AutoCloseable {
    private final Process process;
    private final Path out;
    private final Path err;

    Spawned(Path folder, Map<String, String> variables, List<?> arguments) throws IOException {
        out = Files.createTempFile(folder, "out", ".txt");
        err = Files.createTempFile(folder, "err", ".txt");
        // A build that runs in the background ignores SIGINT, and its children would inherit that.
        List<String> command = new ArrayList<>(List.of("setsid", "env", "--default-signal=INT", Processes.java()));
        command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"));
        command.add("-Djava.io.tmpdir=" + Files.createDirectories(folder.resolve("tmp")));
        command.add(Main.class.getName());
        arguments.forEach(it -> command.add(it.toString()));
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        builder.environment().putAll(variables);
        process = builder.start();
    }

    static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    // ProcessHandle cuts a command line as long as a worker's short.
    static String commandLine(ProcessHandle process) {
        try {
            return Files.readString(Path.of("/proc/" + process.pid() + "/cmdline"))
                    .replace('\0', ' ');
        } catch (IOException ended) {
            return "";
        }
    }

    String out() {
        return read(out);
    }

    /** Fails with the output if the command ends first. */
    void await(BooleanSupplier condition) {
        Eventually.await(() -> !process.isAlive() || condition.getAsBoolean());
        assertThat(condition.getAsBoolean()).as(() -> out() + read(err)).isTrue();
    }

    /** The id in the command that it offers for resuming. */
    String runId() {
        Pattern offer = Pattern.compile("--resume (\\S+)\\s");
        await(() -> offer.matcher(read(err)).find());
        return offer.matcher(read(err)).results().findFirst().orElseThrow().group(1);
    }

    List<ProcessHandle> descendants() {
        return process.descendants().toList();
    }

    /** What a terminal does: it signals the whole group. */
    void pressCtrlC() throws Exception {
        assertThat(new ProcessBuilder("sh", "-c", "kill -s INT -- -$0", Long.toString(process.pid()))
                        .start()
                        .waitFor())
                .isZero();
    }

    void terminate() {
        process.destroy();
    }

    void kill() {
        process.destroyForcibly().onExit().join();
    }

    Invocation outcome() throws InterruptedException {
        return new Invocation(process.waitFor(), out(), read(err));
    }

    @Override
    public void close() {
        kill();
    }
}

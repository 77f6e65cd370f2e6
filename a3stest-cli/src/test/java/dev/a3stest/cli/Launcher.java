package dev.a3stest.cli;

import dev.a3stest.cli.internal.client.Rendezvous;
import dev.a3stest.testing.Processes;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** The real {@code scripts/a3s-test} on this test's classes, with a host folder of its own. Closing it ends its hosts. */
public final class Launcher implements AutoCloseable {
    private final Path checkout;
    private final Path script;
    private final Path hostFolder;
    private final Path workspace;
    private final List<Process> clients = new ArrayList<>();

    /** @param scratch an empty folder with a short path */
    public Launcher(Path scratch, Path workspace) throws IOException {
        this.checkout = scratch.toRealPath().resolve("checkout");
        this.script = Files.createDirectories(checkout.resolve("scripts")).resolve("a3s-test");
        this.hostFolder = scratch.resolve("hosts");
        this.workspace = Files.createDirectories(workspace);
        Files.copy(Path.of("../scripts/a3s-test"), script, StandardCopyOption.COPY_ATTRIBUTES);
        Files.copy(
                Path.of("src/archive/lib/launch.sh"),
                Files.createDirectories(checkout.resolve("a3stest-cli/src/archive/lib"))
                        .resolve("launch.sh"));
        Path build = Files.createDirectories(checkout.resolve("a3stest-cli/target"));
        String classPath =
                System.getProperty("java.class.path") + File.pathSeparator + checkout + "/a3stest-core/stamp";
        Files.writeString(build.resolve("classpath.txt"), classPath);
        Files.writeString(build.resolve("classpath-common.txt"), classPath);
        Files.createDirectory(checkout.resolve("a3stest-core"));
    }

    /** Reads both pipes to their ends, as a shell or an agent does. It would hang if the host had inherited one. */
    public static Invocation outcome(Process client) {
        CompletableFuture<String> err =
                CompletableFuture.supplyAsync(() -> text(client.getErrorStream()), it -> new Thread(it).start());
        String out = text(client.getInputStream());
        return new Invocation(client.onExit().join().exitValue(), out, err.join());
    }

    public Path hostFolder() {
        return hostFolder;
    }

    /** Makes later commands those of another build. */
    public void rebuild() throws IOException {
        Files.writeString(checkout.resolve("a3stest-core/stamp"), "rebuilt");
    }

    public Invocation run(Object... arguments) throws IOException {
        return run(Map.of(), "", arguments);
    }

    public Invocation run(Map<String, String> variables, String input, Object... arguments) throws IOException {
        Process client = start(variables, arguments);
        try (OutputStream stdin = client.getOutputStream()) {
            stdin.write(input.getBytes(StandardCharsets.UTF_8));
        }
        return outcome(client);
    }

    public Process start(Map<String, String> variables, Object... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(script.toString()));
        Arrays.stream(arguments).map(Object::toString).forEach(command::add);
        return spawn(variables, command);
    }

    /** Runs a shell script, in which {@code "$0"} is the launcher, in a process group whose id is the shell's. */
    public Process startShell(String text) throws IOException {
        return spawn(Map.of(), List.of("setsid", "sh", "-c", text, script.toString()));
    }

    /** The hosts that run this checkout's code. */
    public List<ProcessHandle> hosts() {
        return ProcessHandle.allProcesses()
                .filter(it -> {
                    String line = commandLineOf(it);
                    return line.contains(checkout.toString()) && line.contains("HostProcess");
                })
                .toList();
    }

    @Override
    public void close() {
        clients.forEach(Process::destroyForcibly);
        List<ProcessHandle> hosts = hosts();
        hosts.forEach(ProcessHandle::destroy);
        hosts.forEach(Processes::awaitEnd);
    }

    private Process spawn(Map<String, String> variables, List<String> command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command).directory(workspace.toFile());
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().put(Rendezvous.VARIABLE, hostFolder.toString());
        builder.environment().putAll(variables);
        Process client = builder.start();
        clients.add(client);
        return client;
    }

    // ProcessHandle cuts a command line as long as this one short.
    private static String commandLineOf(ProcessHandle process) {
        try {
            return Files.readString(Path.of("/proc/" + process.pid() + "/cmdline"), StandardCharsets.ISO_8859_1);
        } catch (IOException ended) {
            return "";
        }
    }

    private static String text(InputStream stream) {
        try {
            return new String(stream.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

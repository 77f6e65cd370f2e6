package dev.a3stest.distributed.internal.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import dev.a3stest.internal.artifact.Disk;
import dev.a3stest.internal.artifact.ProcessLock;
import dev.a3stest.internal.process.Owned;
import dev.a3stest.spi.Deadline;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** {@code temporal server start-dev} on loopback, with its database in a folder that it has to itself. */
public final class DevTemporal implements AutoCloseable {
    private static final String HOST = "127.0.0.1";
    private static final Duration TIME_TO_START = Duration.ofSeconds(60);
    private static final Duration TIME_TO_END = Duration.ofSeconds(5);
    private static final Duration POLL = Duration.ofMillis(10);
    private static final int PORTS_TO_TRY = 3;
    private static final int LINES_TO_QUOTE = 5;
    private static final Path SETSID = Path.of("/usr/bin/setsid");
    private static final List<String> FLAGS = List.of(
            "--headless",
            "--ip=" + HOST,
            "--log-level=error",
            "--dynamic-config-value=frontend.enableServerVersionCheck=false",
            // With more partitions than pollers, a task waits to be passed from one to another.
            "--dynamic-config-value=matching.numTaskqueueReadPartitions=1",
            "--dynamic-config-value=matching.numTaskqueueWritePartitions=1",
            // No commit waits for the disk. The database survives a killed process, though not a power cut.
            "--sqlite-pragma=journal_mode=WAL",
            "--sqlite-pragma=synchronous=OFF");

    private final Owned owned = new Owned();
    private final Path folder;
    private final Path database;
    private final ProcessLock lock;
    private int port;

    private DevTemporal(Path folder, ProcessLock lock) {
        this.folder = folder;
        this.database = folder.resolve("temporal.db");
        this.lock = lock;
    }

    /** Returns when the server answers. */
    public static DevTemporal start(Path folder, Map<String, String> env) {
        Path program = TemporalProgram.find(env);
        DevTemporal server = claim(folder);
        try {
            server.endPredecessor();
            server.launch(program);
            return server;
        } catch (IOException e) {
            server.close();
            throw failed("Cannot start " + program + " in " + folder + ": " + Disk.reason(e));
        } catch (RuntimeException e) {
            server.close();
            throw e;
        }
    }

    public String address() {
        return HOST + ":" + port;
    }

    @Override
    public void close() {
        boolean interrupted = Thread.interrupted();
        try (lock) {
            // An orderly stop takes seconds, and saves nothing that the database does not have.
            owned.running().forEach(ProcessHandle::destroyForcibly);
            List<String> left = owned.end(Deadline.after(TIME_TO_END));
            if (!left.isEmpty()) {
                throw Failure.run("cleanup_timeout", "Temporal did not end: " + String.join(", ", left))
                        .exception();
            }
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private static DevTemporal claim(Path folder) {
        try {
            Path real = Files.createDirectories(folder).toRealPath();
            ProcessLock lock = ProcessLock.tryAcquire(real.resolve("lock"))
                    .orElseThrow(() -> Failure.of(
                                    "test.distributed.cluster_busy",
                                    Owner.RUN,
                                    "Another local cluster is using " + folder + ". Wait for it, or use another folder")
                            .exception());
            return new DevTemporal(real, lock);
        } catch (IOException e) {
            throw Disk.unwritable(folder, e);
        }
    }

    /** The server of a JVM that was killed a moment ago may still have the database open. */
    private void endPredecessor() throws IOException {
        String pid = textOf("pid");
        if (pid.matches("[0-9]{1,18}")) {
            ProcessHandle.of(Long.parseLong(pid))
                    .filter(it -> it.info().commandLine().orElse("").contains(databaseFlag()))
                    .ifPresent(owned::own);
            owned.running().forEach(ProcessHandle::destroyForcibly);
            owned.end(Deadline.after(TIME_TO_END));
        }
    }

    private void launch(Path program) throws IOException {
        Path complete = folder.resolve("schema-complete");
        Deadline deadline = Deadline.after(TIME_TO_START);
        for (int attempt = 1; ; attempt++) {
            if (!Files.exists(complete)) {
                // Temporal takes any file that exists for a whole database, even if its first start was cut short.
                for (String suffix : List.of("", "-wal", "-shm")) {
                    Files.deleteIfExists(Path.of(database + suffix));
                }
            }
            port = freePort();
            if (becomesReady(spawn(program), deadline)) {
                Disk.write(complete, "");
                return;
            }
            String log = textOf("errors.log");
            // Another program can take a port between its choice and its use.
            if (attempt == PORTS_TO_TRY || !log.contains("address already in use")) {
                List<String> lines = log.lines().limit(LINES_TO_QUOTE).toList();
                throw failed(program + (deadline.isExpired() ? " was not ready in time" : " ended as it started")
                        + ". Its log is " + folder.resolve("errors.log")
                        + lines.stream().map(line -> "\n  " + line).collect(Collectors.joining()));
            }
        }
    }

    private Process spawn(Path program) throws IOException {
        // In a session of its own, Ctrl+C does not end it before the run has been cancelled.
        List<String> command = new ArrayList<>(Files.isExecutable(SETSID) ? List.of(SETSID.toString()) : List.of());
        command.addAll(List.of(program.toString(), "server", "start-dev", databaseFlag(), "--port=" + port));
        command.addAll(FLAGS);
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(folder.resolve("output.log").toFile())
                .redirectError(folder.resolve("errors.log").toFile());
        // It gets no credential, and neither reads nor writes the user's Temporal settings.
        builder.environment().keySet().removeIf(name -> !name.matches("(?i)PATH|SystemRoot|TMPDIR|A3S_TEST_OWNED_.*"));
        builder.environment().put("HOME", folder.toString());
        builder.environment().putAll(owned.marker());
        Process process = builder.start();
        owned.own(process.toHandle());
        process.getOutputStream().close();
        Disk.write(folder.resolve("pid"), Long.toString(process.pid()));
        return process;
    }

    /** It prints its address once it serves. A port that merely answers could be another program's. */
    private boolean becomesReady(Process process, Deadline deadline) throws IOException {
        while (process.isAlive() && !deadline.isExpired()) {
            if (textOf("output.log").contains(":" + port)) {
                return true;
            }
            deadline.pause(POLL);
        }
        return false;
    }

    private String databaseFlag() {
        return "--db-filename=" + database;
    }

    private String textOf(String name) throws IOException {
        Path file = folder.resolve(name);
        return Files.exists(file) ? new String(Files.readAllBytes(file), UTF_8) : "";
    }

    private static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    private static A3sException failed(String message) {
        return Failure.of("test.distributed.temporal_start_failed", Owner.RUN, message)
                .exception();
    }
}

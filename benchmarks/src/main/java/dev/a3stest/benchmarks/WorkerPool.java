package dev.a3stest.benchmarks;

import dev.a3stest.cli.Main;
import dev.a3stest.cli.internal.client.DetachedJava;
import dev.a3stest.distributed.Cluster;
import dev.a3stest.internal.process.Owned;
import dev.a3stest.spi.Deadline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Processes of {@code a3s-test worker serve} in a pool of their own, each with one lane. */
final class WorkerPool implements AutoCloseable {
    private final List<Process> workers = new ArrayList<>();
    private final List<Path> logs = new ArrayList<>();
    private final Cluster cluster;
    private final Path folder;
    private final List<String> flags;

    WorkerPool(Cluster cluster, Path folder, List<String> flags) {
        this.cluster = cluster;
        this.folder = folder;
        this.flags = flags;
    }

    Cluster cluster() {
        return cluster;
    }

    /** Returns when there are this many, and all are ready. */
    void growTo(int size) throws IOException {
        while (workers.size() < size) {
            String name = cluster.pool() + "-" + (workers.size() + 1);
            List<String> command = DetachedJava.command(Main.class.getName());
            command.addAll(List.of("worker", "serve", "--instance", name, "--pool", cluster.pool()));
            command.addAll(List.of("--temporal", cluster.address(), "--store", cluster.storeUrl()));
            command.addAll(flags);
            Path log = folder.resolve(name + ".log");
            ProcessBuilder builder =
                    new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile());
            builder.environment().keySet().removeIf(it -> it.startsWith("TEMPORAL_"));
            // So that none outlives a benchmark that is interrupted.
            builder.environment().putAll(new Owned().marker());
            workers.add(builder.start());
            logs.add(log);
        }
        Deadline deadline = Deadline.after(Duration.ofMinutes(5));
        for (int i = 0; i < size; i++) {
            while (!Files.readString(logs.get(i)).contains("Ready: ")) {
                if (!workers.get(i).isAlive() || deadline.isExpired()) {
                    throw new IllegalStateException("A worker did not start: " + Files.readString(logs.get(i)));
                }
                deadline.pause(Duration.ofMillis(50));
            }
        }
    }

    @Override
    public void close() {
        workers.forEach(Process::destroy);
        workers.forEach(it -> it.onExit().join());
    }
}

package dev.a3stest.cli.internal.distributed;

import static java.util.Objects.requireNonNull;

import dev.a3stest.cli.internal.command.Caller;
import dev.a3stest.distributed.Cluster;
import dev.a3stest.distributed.LocalCluster;
import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.spi.Deadline;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A Temporal server, a folder store and worker processes, for the length of one command. */
final class LocalWorkers implements AutoCloseable {
    private static final Duration TIME_TO_START = Duration.ofMinutes(5);
    private static final Duration TIME_TO_STOP = Duration.ofSeconds(30);

    private final LocalFolder folder;
    private final List<LocalWorker> workers = new ArrayList<>();
    private @Nullable LocalCluster server;

    private LocalWorkers(LocalFolder folder) {
        this.folder = folder;
    }

    /**
     * Returns when all are ready. It takes the folder over, even if it fails.
     *
     * @param arguments of {@code worker serve}
     * @param settings its surface flags
     */
    static LocalWorkers start(
            Caller caller,
            LocalFolder folder,
            int count,
            List<String> arguments,
            Map<String, List<String>> settings,
            Consumer<String> notices) {
        LocalWorkers local = new LocalWorkers(folder);
        try {
            local.server = LocalCluster.start(folder.path(), caller.options().environment());
            Cluster cluster = local.cluster();
            List<String> all = new ArrayList<>(arguments);
            all.addAll(List.of("--temporal", cluster.address(), "--store", cluster.storeUrl()));
            all.addAll(List.of("--namespace", cluster.namespace(), "--pool", cluster.pool()));
            for (int i = 1; i <= count; i++) {
                local.workers.add(LocalWorker.start(caller, "local-" + i, all, settings, notices));
            }
            local.awaitReady();
            return local;
        } catch (RuntimeException e) {
            // Ctrl+C also ends a child that has not yet left the terminal, which then seems to have failed.
            boolean cancelled = Thread.currentThread().isInterrupted();
            local.close();
            throw cancelled ? cancelled(e) : e;
        }
    }

    Cluster cluster() {
        return requireNonNull(server).cluster();
    }

    LocalFolder folder() {
        return folder;
    }

    @Override
    public void close() {
        // A cancelled command leaves the flag set, and it would cut the cleanup short.
        Thread.interrupted();
        try (folder) {
            workers.forEach(LocalWorker::askToStop);
            Deadline deadline = Deadline.after(TIME_TO_STOP);
            workers.forEach(it -> it.awaitEnd(deadline));
            if (server != null) {
                server.close();
            }
        }
    }

    private void awaitReady() {
        BlockingQueue<Optional<Throwable>> answers = new LinkedBlockingQueue<>();
        for (LocalWorker worker : workers) {
            var unused = worker.ready().whenComplete((done, failure) -> answers.add(Optional.ofNullable(failure)));
        }
        try {
            for (int i = 0; i < workers.size(); i++) {
                Optional<Throwable> answer = answers.poll(TIME_TO_START.toMillis(), TimeUnit.MILLISECONDS);
                if (answer == null) {
                    throw LocalWorker.failed("was not ready in " + TIME_TO_START.toMinutes() + " minutes. Start fewer")
                            .exception();
                } else if (answer.isPresent()) {
                    throw (A3sException) answer.get();
                }
            }
        } catch (InterruptedException e) {
            throw cancelled(e);
        }
    }

    private static A3sException cancelled(Exception cause) {
        return Failure.run("cancelled", "Cancelled while the local workers were starting")
                .exception(cause);
    }
}

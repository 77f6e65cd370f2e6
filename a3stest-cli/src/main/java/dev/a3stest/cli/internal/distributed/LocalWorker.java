package dev.a3stest.cli.internal.distributed;

import dev.a3stest.cli.internal.client.DetachedJava;
import dev.a3stest.cli.internal.command.Caller;
import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import dev.a3stest.internal.Daemons;
import dev.a3stest.spi.Deadline;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** One {@code worker serve} process, on a {@link Tether}. */
final class LocalWorker {
    // By name, since the entry point depends on this package.
    private static final String MAIN = "dev.a3stest.cli.Main";
    private static final int LINES_KEPT = 20;

    private final String name;
    private final Process process;
    private final PrintWriter tether;
    private final Consumer<String> notices;
    private final CompletableFuture<Void> ready = new CompletableFuture<>();
    private volatile boolean stopping;

    private LocalWorker(String name, Process process, Consumer<String> notices) {
        this.name = name;
        this.process = process;
        this.tether = new PrintWriter(process.getOutputStream(), true, StandardCharsets.UTF_8);
        this.notices = notices;
    }

    /** @param notices hears of it if the worker ends unasked */
    static LocalWorker start(
            Caller caller,
            String name,
            List<String> arguments,
            Map<String, List<String>> settings,
            Consumer<String> notices) {
        List<String> command = DetachedJava.command(MAIN);
        command.addAll(List.of("worker", "serve", Tether.FLAG, "--instance", name));
        command.addAll(arguments);
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(caller.directory().toFile())
                .redirectErrorStream(true);
        builder.environment().clear();
        builder.environment().putAll(caller.options().environment());
        LocalWorker worker;
        try {
            worker = new LocalWorker(name, builder.start(), notices);
        } catch (IOException e) {
            throw failed(name + " could not be started: " + e.getMessage()).exception(e);
        }
        Daemons.start(name, worker::follow);
        worker.tether.println(Tether.opening(settings));
        return worker;
    }

    static Failure failed(String what) {
        return Failure.of("test.distributed.local_worker_failed", Owner.RUN, "The local worker " + what);
    }

    /** Fails with an {@link A3sException} if the worker ends first. */
    CompletableFuture<Void> ready() {
        return ready;
    }

    void askToStop() {
        stopping = true;
        tether.println(Tether.STOP);
        if (!ready.isDone()) {
            // It holds no scenario yet.
            tether.close();
        }
    }

    /** Lets go of the tether at the deadline, upon which the worker kills itself and all that it started. */
    void awaitEnd(Deadline deadline) {
        boolean ended = endsWithin(deadline.remaining());
        tether.close();
        if (!ended && !endsWithin(Duration.ofSeconds(5))) {
            process.destroyForcibly();
        }
    }

    private boolean endsWithin(Duration time) {
        return process.onExit()
                .thenApply(ended -> true)
                .completeOnTimeout(false, time.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }

    private void follow() {
        Deque<String> said = new ArrayDeque<>();
        try (BufferedReader output = process.inputReader(StandardCharsets.UTF_8)) {
            for (String line = output.readLine(); line != null; line = output.readLine()) {
                Tether.refusalIn(line).ifPresent(it -> ready.completeExceptionally(it.exception()));
                if (line.startsWith(WorkerLog.READY)) {
                    ready.complete(null);
                }
                said.addLast(line);
                if (said.size() > LINES_KEPT) {
                    said.removeFirst();
                }
            }
        } catch (IOException e) {
            said.addLast(e.toString());
        }
        String ending =
                name + " ended with the exit code " + process.onExit().join().exitValue();
        ready.completeExceptionally(failed(ending + " before it was ready:\n" + String.join("\n", said))
                .exception());
        if (!stopping && !ready.isCompletedExceptionally()) {
            notices.accept("The local worker " + ending);
        }
    }
}

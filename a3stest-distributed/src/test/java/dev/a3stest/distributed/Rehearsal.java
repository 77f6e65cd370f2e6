package dev.a3stest.distributed;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.action.Action;
import dev.a3stest.evidence.Output;
import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Settings;
import dev.a3stest.result.ScenarioResult;
import dev.a3stest.session.Drivers;
import dev.a3stest.spi.Deadline;
import dev.a3stest.spi.Driver;
import dev.a3stest.spi.DriverContext;
import dev.a3stest.testing.ScriptedDriver;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A pool of its own on a real Temporal, whose workers run scenarios that a test holds and lets go. */
final class Rehearsal implements AutoCloseable, DistributedListener {
    final Cluster cluster;
    final List<String> notices = new CopyOnWriteArrayList<>();
    /** The workers whose surfaces do not open. */
    final Set<String> broken = ConcurrentHashMap.newKeySet();

    final AtomicInteger mostAtOnce = new AtomicInteger();

    private final Path folder;
    private final List<Worker> workers = new CopyOnWriteArrayList<>();
    private final Map<String, CountDownLatch> held = new ConcurrentHashMap<>();
    private final BlockingQueue<String> begun = new LinkedBlockingQueue<>();
    private final BlockingQueue<String> reported = new LinkedBlockingQueue<>();
    private final AtomicInteger running = new AtomicInteger();

    Rehearsal(Cluster server, Path folder) {
        this.cluster = server.withPool(UUID.randomUUID().toString());
        this.folder = folder;
    }

    /** Scenarios are written {@code surface:id}. With no history, an earlier one is estimated to be longer. */
    Coordinator coordinator(String settings, String... scenarios) {
        StringBuilder suite = new StringBuilder("suite \"play\" {\n");
        for (int i = 0; i < scenarios.length; i++) {
            String[] parts = scenarios[i].split(":", 2);
            suite.append(
                    "  scenario \"%s\" {\n surface = \"%s\"\n timeout_ms = %d\n screenshot \"shot\" { path = \"%s.png\" }\n}\n"
                            .formatted(parts[1], parts[0], 100_000 - i, parts[1]));
        }
        try {
            Files.writeString(folder.resolve("suite.acl"), suite + "}\n");
            Path config = Files.writeString(
                    folder.resolve("run.acl"),
                    "distributed_run \"play\" {\n manifest = \"suite.acl\"\n" + settings + "\n}\n");
            return Coordinator.of(DistributedConfig.load(config))
                    .withCluster(cluster)
                    .withOptions(SessionOptions.defaults().with(Settings.RUNS_DIRECTORY, folder.resolve("runs")))
                    .withListener(this);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Worker worker(String name) {
        return worker(name, cluster, it -> it);
    }

    Worker worker(String name, Cluster of, UnaryOperator<Worker.Builder> more) {
        Worker worker = more.apply(Worker.builder(of)
                        .instance(name)
                        .surfaces(Set.of("tui"))
                        .drivers(Drivers.of(new Stage("tui", name), new Stage("web", name)))
                        .options(SessionOptions.defaults().withBaseUrl("http://127.0.0.1:1")))
                .start();
        workers.add(worker);
        return worker;
    }

    /** The scenario stays in its step until it is let go, or cancelled. */
    void hold(String id) {
        held.put(id, new CountDownLatch(1));
    }

    void letGo(String id) {
        held.get(id).countDown();
    }

    /** The next scenario to begin its step, as {@code id@worker}. */
    String nextBegun() throws InterruptedException {
        return next(begun);
    }

    String nextReported() throws InterruptedException {
        return next(reported);
    }

    List<String> allBegun() {
        return List.copyOf(begun);
    }

    List<String> allReported() {
        return List.copyOf(reported);
    }

    @Override
    public void scenarioFinished(ScenarioResult result, @Nullable String worker) {
        reported.add(result.test().id());
    }

    @Override
    public void notice(String message) {
        notices.add(message);
    }

    @Override
    public void close() {
        workers.forEach(Worker::close);
    }

    private static String next(BlockingQueue<String> queue) throws InterruptedException {
        String item = queue.poll(60, SECONDS);
        assertThat(item).as("the next scenario").isNotNull();
        return item;
    }

    /** A run on a thread that can be interrupted. */
    record Running(Thread thread, CompletableFuture<DistributedResult> result) {
        static Running start(Coordinator coordinator) {
            CompletableFuture<DistributedResult> result = new CompletableFuture<>();
            Thread thread = new Thread(
                    () -> result.completeAsync(coordinator::run, Runnable::run).join());
            thread.start();
            return new Running(thread, result);
        }

        DistributedResult await() throws Exception {
            return result.get(90, SECONDS);
        }
    }

    private final class Stage extends ScriptedDriver {
        private final String worker;

        Stage(String surface, String worker) {
            super(surface);
            this.worker = worker;
        }

        @Override
        public Driver open(DriverContext context, Deadline deadline) {
            if (broken.contains(worker)) {
                throw Failure.of("test.driver.tui.launch_failed", Owner.DRIVER, "The program is gone")
                        .exception();
            }
            return new Stage(surface(), worker).begin(context, deadline);
        }

        private Driver begin(DriverContext context, Deadline deadline) {
            return super.open(context, deadline);
        }

        @Override
        public Output perform(Action action, Deadline deadline) {
            String id = ((Action.Screenshot) action).path().text().replace(".png", "");
            mostAtOnce.accumulateAndGet(running.incrementAndGet(), Math::max);
            try {
                begun.add(id + "@" + worker);
                held.getOrDefault(id, new CountDownLatch(0)).await();
                return super.perform(action, deadline);
            } catch (InterruptedException e) {
                throw A3sException.cancelled();
            } finally {
                running.decrementAndGet();
            }
        }
    }
}

package dev.a3stest.benchmarks;

import dev.a3stest.distributed.Cluster;
import dev.a3stest.distributed.Coordinator;
import dev.a3stest.distributed.DistributedConfig;
import dev.a3stest.distributed.LocalCluster;
import dev.a3stest.failure.Failure;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Settings;
import dev.a3stest.result.RunResult;
import dev.a3stest.result.ScenarioResult;
import dev.a3stest.result.Status;
import dev.a3stest.run.Runner;
import dev.a3stest.session.Drivers;
import dev.a3stest.testing.Site;
import io.temporal.api.history.v1.History;
import io.temporal.client.WorkflowClient;
import io.temporal.serviceclient.WorkflowServiceStubs;
import io.temporal.serviceclient.WorkflowServiceStubsOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Runs suites locally and on worker processes, through the real Temporal server and a folder store. It prints whether
 * the verdicts agree, what a scenario costs in time and in Temporal's history, and what more workers gain. It exits with
 * 1 if a verdict differs.
 */
public final class Distributed {
    private static final String PAGE = """
            <label>Name <input id=who></label><button id=save>Save</button><p role=status></p>
            <script>save.onclick = () => document.querySelector('p').textContent = 'Saved ' + who.value</script>""";
    private static final String PROGRAM = "echo Ready; read -r seconds; sleep $seconds; echo Done; read -r _";
    private static final List<String> TERMINAL = List.of("--tui-executable=sh", "--tui-arg=-c", "--tui-arg=" + PROGRAM);
    private static final int WARM_UP = 10;
    private static final int WAIT_SECONDS = 2;

    private final Path folder;
    private final Cluster cluster;
    private final SessionOptions options;
    private final String page;
    private int runs;

    private Distributed(Path folder, Cluster cluster, String page) {
        this.folder = folder;
        this.cluster = cluster;
        this.page = page;
        this.options = withoutTemporalVariables()
                .withBaseUrl(page)
                .withTerminal("sh", "-c", PROGRAM)
                .with(Settings.RUNS_DIRECTORY, folder.resolve("runs"));
    }

    public static void main(String[] arguments) throws IOException {
        int scenarios = arguments.length < 1 ? 200 : Integer.parseInt(arguments[0]);
        int workers = arguments.length < 2 ? 8 : Integer.parseInt(arguments[1]);
        int waiting = arguments.length < 3 ? 64 : Integer.parseInt(arguments[2]);
        Path folder = Files.createTempDirectory(Path.of("target").toRealPath(), "distributed-");
        long wrong;
        try (Site site = new Site();
                LocalCluster local = LocalCluster.start(folder.resolve("cluster"), System.getenv())) {
            Distributed bench = new Distributed(folder, local.cluster(), site.page(PAGE));
            wrong = bench.compare(scenarios) + bench.scale(workers, waiting);
        }
        System.exit(wrong == 0 ? 0 : 1);
    }

    /** One lane on each side, both warm, so that the difference is the cost of distribution. */
    private long compare(int count) throws IOException {
        List<String> flags = new ArrayList<>(TERMINAL);
        flags.add("--base-url=" + page);
        Path warmUp = config(WARM_UP, Distributed::mixed);
        Path config = config(count, Distributed::mixed);
        Runner runner = Runner.of(options);
        var unused = runner.run(DistributedConfig.load(warmUp).suite());
        long start = System.nanoTime();
        RunResult local = runner.run(DistributedConfig.load(config).suite());
        double localSeconds = secondsSince(start);
        Drivers.installed().releaseIdleResources();
        try (WorkerPool pool = new WorkerPool(cluster.withPool("mixed"), folder, flags)) {
            pool.growTo(1);
            run(warmUp, pool);
            start = System.nanoTime();
            RunResult spread = run(config, pool);
            double seconds = secondsSince(start);
            long wrong = IntStream.range(0, count)
                    .filter(i ->
                            differ(local.scenarios().get(i), spread.scenarios().get(i)))
                    .count();
            System.out.printf(
                    "%d web and terminal scenarios, %d failing: %d verdicts differ from a local run's%n",
                    count, notPassed(local), wrong);
            System.out.printf(
                    "Local: %.1f s. On one worker: %.1f s. Overhead: %.0f ms a scenario%n",
                    localSeconds, seconds, (seconds - localSeconds) * 1000 / count);
            printHistory(cluster, spread.runId(), count);
            return wrong;
        }
    }

    /** The time is a whole run's, from planning to the reports, on workers that are ready. */
    private long scale(int most, int count) throws IOException {
        System.out.printf("%n%d terminal scenarios that wait %d s each%n", count, WAIT_SECONDS);
        System.out.println("workers  seconds  speed-up");
        long wrong = 0;
        double alone = 0;
        try (WorkerPool pool = new WorkerPool(cluster.withPool("waiting"), folder, TERMINAL)) {
            for (int size = 1; size < 2 * most; size *= 2) {
                int workers = Math.min(size, most);
                pool.growTo(workers);
                run(config(2 * workers, i -> terminal(1, "Done")), pool);
                Path config = config(count, i -> terminal(WAIT_SECONDS, "Done"));
                long start = System.nanoTime();
                wrong += notPassed(run(config, pool));
                double seconds = secondsSince(start);
                alone = workers == 1 ? seconds : alone;
                System.out.printf("%7d  %7.1f  %8.2f%n", workers, seconds, alone / seconds);
            }
        }
        if (wrong > 0) {
            System.out.println(wrong + " of these did not pass");
        }
        return wrong;
    }

    /** A team's key would turn on TLS, which the local server does not have. */
    static SessionOptions withoutTemporalVariables() {
        return SessionOptions.defaults()
                .withEnvironment(System.getenv().entrySet().stream()
                        .filter(it -> !it.getKey().startsWith("TEMPORAL_"))
                        .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
    }

    static void printHistory(Cluster cluster, String runId, int scenarios) {
        WorkflowServiceStubs service = WorkflowServiceStubs.newServiceStubs(WorkflowServiceStubsOptions.newBuilder()
                .setTarget(cluster.address())
                .build());
        try {
            History history = WorkflowClient.newInstance(service)
                    .fetchHistory("a3stest-" + runId)
                    .getHistory();
            System.out.printf(
                    "History: %d events and %d bytes, or %.1f events and %d bytes a scenario%n",
                    history.getEventsCount(),
                    history.getSerializedSize(),
                    history.getEventsCount() / (double) scenarios,
                    history.getSerializedSize() / scenarios);
        } finally {
            service.shutdownNow();
        }
    }

    private RunResult run(Path config, WorkerPool pool) {
        return Coordinator.of(DistributedConfig.load(config))
                .withCluster(pool.cluster())
                .withOptions(options)
                .run()
                .run();
    }

    private Path config(int count, IntFunction<String> body) throws IOException {
        Path place = Files.createDirectory(folder.resolve("suite-" + ++runs));
        Files.writeString(
                place.resolve("suite.acl"),
                IntStream.range(0, count)
                        .mapToObj(i -> "scenario \"s%d\" {\n%s}\n".formatted(i, body.apply(i)))
                        .collect(Collectors.joining("", "suite \"Bench\" {\n", "}")));
        return Files.writeString(
                place.resolve("run.acl"),
                "distributed_run \"bench\" { manifest = \"suite.acl\" job_timeout_ms = 86400000 }");
    }

    /** The surfaces take turns, and one scenario in five must fail. */
    private static String mixed(int position) {
        boolean fails = position % 5 == 4;
        return position % 2 == 0 ? web(fails ? "Saved Bob" : "Saved Ada") : terminal(0, fails ? "Undone" : "Done");
    }

    private static String web(String expected) {
        return """
                surface = "web"
                navigate "open" { url = "" }
                fill "name" { target = label("Name") value = "Ada" }
                click "save" { target = role("button", "Save") }
                expect "saved" { target = role("status") rendered_text = "%s" within_ms = 0 }
                """.formatted(expected);
    }

    private static String terminal(int seconds, String expected) {
        return """
                surface = "tui"
                wait "ready" { text = "Ready" }
                terminal_paste "seconds" { text = "%d" }
                press "enter" { key = "Enter" }
                wait "done" { text = "Done" }
                expect "said" { text = "%s" within_ms = 0 }
                """.formatted(seconds, expected);
    }

    private static boolean differ(ScenarioResult local, ScenarioResult spread) {
        boolean differ = !verdict(local).equals(verdict(spread));
        if (differ) {
            System.out.println("Locally " + verdict(local) + ", and on a worker " + verdict(spread));
        }
        return differ;
    }

    private static String verdict(ScenarioResult result) {
        return result.test().id() + " " + result.status() + " "
                + result.failures().stream().map(Failure::code).toList();
    }

    private static long notPassed(RunResult run) {
        return run.scenarios().stream()
                .filter(it -> it.status() != Status.PASSED)
                .count();
    }

    private static double secondsSince(long start) {
        return (System.nanoTime() - start) / 1e9;
    }
}

package dev.a3stest.benchmarks;

import dev.a3stest.distributed.Coordinator;
import dev.a3stest.distributed.DistributedConfig;
import dev.a3stest.distributed.DistributedResult;
import dev.a3stest.distributed.LocalCluster;
import dev.a3stest.distributed.Worker;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.option.Settings;
import dev.a3stest.session.Drivers;
import dev.a3stest.testing.ScriptedDriver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What the largest suite asks of Temporal: 4,096 scenarios with the longest ids, on 200 lanes. The surface is a scripted
 * one that answers at once, since one machine has no room for 200 real ones.
 */
public final class LargestRun {
    private static final int SCENARIOS = 4096;
    private static final int WORKERS = 4;
    private static final int LANES_EACH = 50;

    private LargestRun() {}

    public static void main(String[] arguments) throws IOException {
        Path folder = Files.createTempDirectory(Path.of("target").toRealPath(), "largest-");
        List<Worker> workers = new ArrayList<>();
        DistributedResult result;
        try (LocalCluster local = LocalCluster.start(folder.resolve("cluster"), System.getenv())) {
            SessionOptions options = Distributed.withoutTemporalVariables()
                    .withBaseUrl("http://127.0.0.1:1")
                    .with(Settings.RUNS_DIRECTORY, folder.resolve("runs"));
            while (workers.size() < WORKERS) {
                workers.add(Worker.builder(local.cluster())
                        .surfaces(Set.of("web"))
                        .drivers(Drivers.of(new ScriptedDriver("web")))
                        .options(options)
                        .maxParallelScenarios(LANES_EACH)
                        .start());
            }
            result = Coordinator.of(DistributedConfig.load(config(folder)))
                    .withCluster(local.cluster())
                    .withOptions(options)
                    .run();
            System.out.printf(
                    "%d scenarios on %d lanes: %s in %d s%n",
                    SCENARIOS,
                    WORKERS * LANES_EACH,
                    result.status(),
                    result.run().duration().toSeconds());
            Distributed.printHistory(local.cluster(), result.runId(), SCENARIOS);
            workers.forEach(Worker::close);
        }
        System.exit(result.exitCode());
    }

    private static Path config(Path folder) throws IOException {
        Files.writeString(
                folder.resolve("suite.acl"),
                IntStream.range(0, SCENARIOS)
                        .mapToObj(
                                "scenario \"%064d\" { surface = \"web\" navigate \"go\" { url = \"/\" } }\n"::formatted)
                        .collect(Collectors.joining("", "suite \"Largest\" {\n", "}")));
        return Files.writeString(
                folder.resolve("run.acl"),
                "distributed_run \"largest\" { manifest = \"suite.acl\" job_timeout_ms = 3600000 }");
    }
}

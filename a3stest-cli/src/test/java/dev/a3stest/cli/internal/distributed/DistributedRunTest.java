package dev.a3stest.cli.internal.distributed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.cli.Invocation;
import dev.a3stest.distributed.Coordinator;
import dev.a3stest.distributed.DistributedConfig;
import dev.a3stest.distributed.DistributedListener;
import dev.a3stest.distributed.DistributedResult;
import dev.a3stest.distributed.LocalCluster;
import dev.a3stest.distributed.Plan;
import dev.a3stest.distributed.internal.store.Shelf;
import dev.a3stest.distributed.internal.store.Store;
import dev.a3stest.failure.Failure;
import dev.a3stest.json.Json;
import dev.a3stest.testing.Eventually;
import dev.a3stest.testing.Processes;
import dev.a3stest.testing.S3Server;
import dev.a3stest.testing.Site;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs on the real Temporal server, the real S3 server and worker processes, which all the tests share. */
@EnabledOnOs(OS.LINUX)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class DistributedRunTest {
    private static final String PAGE = """
            <label>Name <input id=who></label><button id=save>Save</button><p role=status></p>
            <script>save.onclick = () => document.querySelector('p').textContent = 'Saved ' + who.value</script>""";

    @TempDir
    static Path shared;

    private static final Map<String, Spawned> WORKERS = new LinkedHashMap<>();
    private static final Map<String, String> VARIABLES = new HashMap<>(Map.of("GARDENER", "Ada"));
    private static Site site;
    private static LocalCluster temporal;
    private static String store;
    private static Gates gates;

    @TempDir
    Path folder;

    /** The main worker has two lanes. Each of the others has one, and is there to be ended. */
    @BeforeAll
    static void startWorkers() throws IOException {
        S3Server s3 = S3Server.shared();
        store = s3.url();
        VARIABLES.putAll(s3.environment());
        VARIABLES.putAll(Runs.temporal());
        temporal = LocalCluster.start(shared.resolve("cluster"), VARIABLES);
        VARIABLES.put("TEMPORAL_ADDRESS", temporal.cluster().address());
        gates = new Gates(shared);
        site = new Site();
        site.page("/", PAGE);
        startWorker("main", "--base-url=" + site.url(""), "--max-parallel-scenarios=2", "--allow-env=GARDENER");
        startWorker("killed");
        startWorker("stopped");
        WORKERS.values().forEach(it -> it.await(() -> it.out().startsWith("Ready: ")));
    }

    @AfterAll
    static void end() {
        List<ProcessHandle> started = WORKERS.values().stream()
                .flatMap(it -> it.descendants().stream())
                .toList();
        WORKERS.values().forEach(Spawned::kill);
        started.forEach(Processes::awaitEnd);
        if (temporal != null) {
            temporal.close();
            site.close();
        }
    }

    @Test
    void twelveScenariosHaveTheVerdictsAndReportsOfALocalRun() throws IOException {
        Path config = config(
                folder,
                "",
                web("saves", "expect \"e\" { text = \"Saved Ada\" }"),
                web("pictures", "screenshot \"p\" { path = \"page.png\" }"),
                web("watches", "watch \"w\" { mode = \"never\" text = \"Error\" } reload \"r\" { }"),
                web(
                        "differs",
                        "expect \"e\" { target = role(\"status\") rendered_text = \"Saved Bob\" within_ms = 0 }"),
                web("shows", "expect \"e\" { hidden = role(\"button\") within_ms = 0 }"),
                web("misses", "expect \"e\" { target = role(\"alert\") rendered_text = \"Hi\" within_ms = 0 }"),
                Gates.saying("echoes", "basil", "wait \"w\" { text = \"Said basil\" }"),
                Gates.saying("matches", "sage", "expect \"e\" { regex = \"Said s.ge\" within_ms = 60000 }"),
                Gates.saying("records", "mint", "terminal_recording \"r\" { path = \"out.raw\" }"),
                Gates.saying("exits", "quit", "expect \"e\" { exit_code = 3 within_ms = 60000 }"),
                Gates.saying("crashes", "quit", "expect \"e\" { exit_code = 0 within_ms = 60000 }"),
                Gates.saying("silent", "dill", "expect \"e\" { text = \"Said thyme\" within_ms = 0 }"));
        List<Object> locally = new ArrayList<>(List.of("run", folder.resolve("suite.acl"), "--json"));
        locally.addAll(List.of("--base-url", site.url(""), "--junit-xml", folder.resolve("local.xml")));
        locally.addAll(gates.flags("local"));

        CompletableFuture<Invocation> local = inBackground(() -> invoke(folder.resolve("local"), locally.toArray()));
        Invocation spread = Runs.invoke(
                folder, VARIABLES, true, "distributed", "run", config, "--junit-xml", folder.resolve("spread.xml"));

        assertThat(spread.exit())
                .as(spread.toString())
                .isEqualTo(1)
                .isEqualTo(local.join().exit());
        Json report = runReport(folder);
        assertThat(shape("", report)).isEqualTo(shape("", local.join().json()));
        assertThat(junitShape("spread.xml")).isEqualTo(junitShape("local.xml"));
        assertThat(evidence(report))
                .hasSizeGreaterThan(6)
                .allSatisfy(file -> assertThat(file).startsWith(folder).isRegularFile());
        assertThat(Path.of(report.get("html_report_path").asString())).content().contains("Saved Bob");
        assertThat(spread.out()).contains("FAIL differs", "expected: \"Saved Bob\"", "7 passed, 5 failed in ");
        assertThat(spread.err()).contains("--resume " + report.get("run_id").asString(), "[11/12 ");
        assertThat(WORKERS.get("main").out())
                .containsPattern("FAIL Garden / differs \\(.*\\) test.assert.rendered_text");
    }

    @Test
    void theNextPlanAndRunKnowTheHistory() throws IOException {
        String quarantine = """
                quarantine "basil" { reason = "Wilts" owner = "Ada" issue = "G-1" expires_at_ms = 99999999999999 }""";
        String sage = Gates.saying("sage", "sage", "");
        Path config = config(folder, quarantine, Gates.saying("basil", "basil", ""), sage);
        assertThat(invoke(folder, "distributed", "run", config).exit()).isZero();

        String failing = Gates.saying("basil", "basil", "expect \"e\" { text = \"Thyme\" within_ms = 0 }");
        config(folder, quarantine, failing, sage, Gates.saying("dill", "dill", ""));
        Invocation table = Runs.invoke(folder, VARIABLES, true, "distributed", "plan", config);
        Invocation json = invoke(folder, "distributed", "plan", config, "--compact");
        Invocation run = invoke(folder, "distributed", "run", config);

        assertThat(table.out()).containsPattern("(?m)^ *1 +dill +tui +120.0 s \\(timeout\\) .*main");
        assertThat(json.out()).hasLineCount(1).contains("\"shards\"");
        assertThat(run.exit()).as(run.toString()).isZero();
        assertThat(run.out()).contains("regression: basil", "new: dill", "Quarantined", "Wilts");
    }

    @Test
    @Order(Integer.MAX_VALUE) // the other tests are quicker with all three workers
    void theScenarioOfAKilledOrStoppedWorkerRerunsElsewhereAndIsReportedOnce() throws Exception {
        List<String> ids = List.of("a", "b", "c", "d");
        Path config =
                config(folder, "lease_ms = 3000", ids.stream().map(Gates::held).toArray(String[]::new));
        CompletableFuture<Invocation> running = inBackground(() -> invoke(folder, "distributed", "run", config));
        Eventually.await(() -> running.isDone() || ids.stream().allMatch(gates::reached));
        assertThat(running).isNotDone();

        List<ProcessHandle> theirs = Stream.of("killed", "stopped")
                .flatMap(it -> WORKERS.get(it).descendants().stream())
                .toList();
        WORKERS.get("killed").kill();
        WORKERS.get("stopped").terminate();
        assertThat(WORKERS.get("stopped").outcome().exit()).isZero();
        theirs.forEach(Processes::awaitEnd);
        for (String id : ids) {
            gates.open(id);
        }

        Invocation run = running.join();
        assertThat(run.exit()).as(run.toString()).isZero();
        assertThat(run.out()).contains("4 passed in ");
        List<Json> scenarios = runReport(folder).get("scenarios").asList();
        assertThat(scenarios).map(it -> it.get("id").asString()).isEqualTo(ids);
        for (Json scenario : scenarios) {
            List<Gates.Arrival> arrivals = gates.arrivals(scenario.get("id").asString());
            String first = arrivals.get(0).worker();
            List<Json> earlier = scenario.get("earlier_attempts").asList();
            if (first.equals("main")) {
                assertThat(earlier).isEmpty();
                assertThat(arrivals).hasSize(1);
            } else {
                assertThat(earlier).singleElement().asString().contains("test.distributed.interrupted", first);
                assertThat(arrivals).map(Gates.Arrival::worker).containsExactly(first, "main");
            }
        }
    }

    @Test
    void aKilledCoordinatorsRunGoesOnAndIsResumed() throws Exception {
        Path config = config(folder, "", Gates.held("orphan"), Gates.saying("quick", "basil", ""));
        String runId;
        try (Spawned coordinator = new Spawned(folder, VARIABLES, List.of("distributed", "run", config))) {
            runId = coordinator.runId();
            coordinator.await(() -> gates.reached("orphan"));
        }
        gates.open("orphan");
        Eventually.await(() -> WORKERS.values().stream().anyMatch(it -> it.out().contains("PASS Garden / orphan")));

        Invocation resumed = invoke(folder, "distributed", "run", config, "--resume", runId, "--json");

        assertThat(resumed.exit()).as(resumed.toString()).isZero();
        assertThat(resumed.json().get("run_id").asString()).isEqualTo(runId);
        assertThat(Runs.outcomes(resumed.json())).containsExactly("orphan passed", "quick passed");
        assertThat(gates.arrivals("orphan")).hasSize(1);
    }

    @Test
    void ctrlCCancelsOnlyItsOwnRunAndSavesAReport() throws Exception {
        Path other = config(folder.resolve("other"), "", Gates.held("spared"));
        Path config = config(folder, "lease_ms = 3000", Gates.held("unwanted"));
        CompletableFuture<Invocation> spared =
                inBackground(() -> invoke(folder.resolve("other"), "distributed", "run", other, "--json"));

        try (Spawned coordinator = new Spawned(folder, VARIABLES, List.of("distributed", "run", config, "--json"))) {
            coordinator.await(() -> gates.reached("unwanted") && gates.reached("spared"));
            coordinator.pressCtrlC();
            Invocation cancelled = coordinator.outcome();

            assertThat(cancelled.exit()).as(cancelled.toString()).isEqualTo(130);
            assertThat(Runs.outcomes(cancelled.json())).containsExactly("unwanted cancelled");
            assertThat(Runs.read(folder.resolve("history/reports/" + coordinator.runId() + ".json")))
                    .isEqualTo(cancelled.json());
        }
        assertThat(gates.arrivals("unwanted")).singleElement().matches(it -> !it.isRunning());
        assertThat(gates.arrivals("spared")).singleElement().matches(Gates.Arrival::isRunning);
        gates.open("spared");
        assertThat(Runs.outcomes(spared.join().json())).containsExactly("spared passed");
    }

    @Test
    void corruptedEvidenceIsRefusedAndTheSummarySaysWhyItExitsWithTwo() throws IOException {
        String steps = "wait \"w\" { text = \"Said tulip\" } terminal_recording \"r\" { path = \"out.raw\" }";
        String unseen = Gates.saying("unseen", "rue", "expect \"e\" { baseline = \"none.png\" }");
        Path config = config(folder, "", Gates.saying("tampered", "tulip", steps), unseen);

        // The listener holds the coordinator up, so the bytes change between their upload and their download.
        DistributedResult result = Coordinator.of(DistributedConfig.load(config))
                .withOptions(Runs.options(folder, VARIABLES))
                .withListener(new DistributedListener() {
                    @Override
                    public void runStarted(String runId, Plan plan) {
                        Eventually.await(() -> corruptRecording(runId));
                    }
                })
                .run();

        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(Runs.outcomes(result.toJson()))
                .containsExactly("tampered infrastructure_failed", "unseen infrastructure_failed");
        assertThat(RunText.of(result))
                .contains(
                        "not the product's:\n  test.distributed.report_invalid: tampered\n  test.spec.baseline_missing: unseen",
                        "Workers update no baseline");
        assertThat(result.run().scenarios().get(0).failures())
                .map(Failure::code)
                .containsExactly("test.distributed.report_invalid");
        try (Stream<Path> files = Files.walk(folder)) {
            assertThat(files).noneMatch(it -> it.endsWith("out.raw"));
        }
    }

    @Test
    void aSurfaceWithoutAWorkerIsNamed() throws IOException {
        Path config = config(
                folder, "worker_wait_ms = 0", "scenario \"desk\" { surface = \"gui\" wait \"w\" { text = \"Go\" } }");

        Invocation run = invoke(folder, "distributed", "run", config);

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("test.distributed.worker_unavailable", "gui", "main");
    }

    private static boolean corruptRecording(String runId) {
        try (Store bucket = Store.open(store, VARIABLES)) {
            for (Shelf.Item item : bucket.itemsOf(runId)) {
                String text = new String(bucket.document(item.key(), 1 << 20).orElseThrow(), StandardCharsets.UTF_8);
                if (text.startsWith("Ready\r\n") && text.contains("Said tulip")) {
                    bucket.shelf()
                            .put(item.key(), text.replace("tulip", "poppy").getBytes(StandardCharsets.UTF_8));
                    return true;
                }
            }
            return false;
        }
    }

    private static void startWorker(String name, String... more) throws IOException {
        List<String> arguments = new ArrayList<>(List.of("worker", "serve", "--store", store, "--instance", name));
        arguments.addAll(gates.flags(name));
        arguments.addAll(List.of(more));
        WORKERS.put(name, new Spawned(shared, VARIABLES, arguments));
    }

    private static Path config(Path folder, String attributes, String... scenarios) throws IOException {
        String cluster = """
                temporal { address = "%s" }
                store { url = "%s" }
                """.formatted(temporal.cluster().address(), store);
        return Runs.config(folder, cluster + attributes, scenarios);
    }

    private static String web(String id, String steps) {
        return """
                scenario "%s" {
                  surface = "web" timeout_ms = 120000
                  navigate "open" { url = "/" }
                  fill "name" { target = label("Name") value = env("GARDENER") }
                  click "save" { target = role("button", "Save") }
                  %s
                }
                """.formatted(id, steps);
    }

    private static Invocation invoke(Path folder, Object... arguments) {
        return Runs.invoke(folder, VARIABLES, false, arguments);
    }

    private static CompletableFuture<Invocation> inBackground(Supplier<Invocation> command) {
        return CompletableFuture.supplyAsync(command, task -> new Thread(task).start());
    }

    private static Json runReport(Path folder) throws IOException {
        try (Stream<Path> runs = Files.list(folder.resolve("runs"))) {
            return Runs.read(
                    runs.filter(Files::isDirectory).findFirst().orElseThrow().resolve("report.json"));
        }
    }

    /** Every field down to the steps and their errors, with the values that two runs share. */
    private static List<String> shape(String path, Json json) {
        if (path.endsWith(".data") || path.endsWith(".evidence")) {
            return List.of(path);
        } else if (json instanceof Json.Obj object) {
            return object.fields().entrySet().stream()
                    .flatMap(it -> shape(path + "." + it.getKey(), it.getValue()).stream())
                    .toList();
        } else if (json instanceof Json.Arr) {
            return IntStream.range(0, json.asList().size())
                    .mapToObj(i -> shape(path + "." + i, json.asList().get(i)))
                    .flatMap(List::stream)
                    .toList();
        }
        boolean same = path.matches(".*\\.(format|id|name|suite|surface|line|status|flaky|code|owner|expected)");
        return List.of(path + " " + (same ? json : json.getClass().getSimpleName()));
    }

    private List<String> junitShape(String file) {
        return Pattern.compile("<\\w+| (name|classname|type|tests|failures|errors)=\"[^\"]*\"")
                .matcher(Spawned.read(folder.resolve(file)))
                .results()
                .map(MatchResult::group)
                .skip(2) // <testsuites name="the run's id"
                .toList();
    }

    private static List<Path> evidence(Json report) {
        return report.get("scenarios").asList().stream()
                .flatMap(it -> it.get("steps").asList().stream())
                .flatMap(it -> it.get("output").get("evidence").asListOrEmpty().stream())
                .map(it -> Path.of(it.get("path").asString()))
                .toList();
    }
}

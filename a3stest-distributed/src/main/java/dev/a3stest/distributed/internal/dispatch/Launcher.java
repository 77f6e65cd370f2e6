package dev.a3stest.distributed.internal.dispatch;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.a3stest.distributed.internal.bundle.Bundle;
import dev.a3stest.distributed.internal.config.ConfigData;
import dev.a3stest.distributed.internal.history.History;
import dev.a3stest.distributed.internal.plan.PlanData;
import dev.a3stest.distributed.internal.plan.PlannedScenario;
import dev.a3stest.distributed.internal.planner.Planner;
import dev.a3stest.distributed.internal.store.Blobs;
import dev.a3stest.distributed.internal.store.Store;
import dev.a3stest.distributed.internal.temporal.Queues;
import dev.a3stest.distributed.internal.temporal.RunInputs;
import dev.a3stest.distributed.internal.temporal.RunOrder;
import dev.a3stest.distributed.internal.temporal.RunOrder.SurfaceOrder;
import dev.a3stest.distributed.internal.temporal.Terms;
import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.failure.Owner;
import dev.a3stest.internal.artifact.RunFolder;
import dev.a3stest.internal.codec.JsonParser;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.suite.Scenario;
import dev.a3stest.suite.Suite;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Plans a run and puts it on the server, or finds one that is there. */
public record Launcher(ConfigData config, Fleet fleet, Store store, SessionOptions options, Consumer<String> notices) {
    private static final DateTimeFormatter STAMP =
            DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss", Locale.ROOT).withZone(ZoneOffset.UTC);

    /** The config's inputs, after every check that needs no server. */
    public static Bundle admit(ConfigData config) {
        Bundle bundle = Bundle.collect(config.inputRoot(), config.manifest(), config.additionalInputs());
        Planner.admit(config, bundle.suite(), Instant.now());
        return bundle;
    }

    public PlanData plan(Bundle bundle, History history) {
        return plan(bundle, history, awaitWorkers(bundle.suite()));
    }

    public Launched start(Bundle bundle, History history) {
        Roster roster = awaitWorkers(bundle.suite());
        PlanData plan = plan(bundle, history, roster);
        Instant started = Instant.now();
        String runId = config.id() + "-" + STAMP.format(started) + "-"
                + UUID.randomUUID().toString().substring(0, 6);
        List<SurfaceOrder> surfaces = bySurface(plan, roster);
        int lanes = surfaces.stream().mapToInt(SurfaceOrder::lanes).sum();

        Blobs blobs = store.blobsOf(runId);
        Terms terms = Terms.of(config.pins(), config.lease(), lanes);
        RunInputs inputs = new RunInputs(runId, bundle.upload(blobs), blobs.put(terms.toBytes()));
        RunOrder order = new RunOrder(
                config.id(),
                fleet.queues().pool(),
                inputs,
                blobs.put(plan.toJson().toString().getBytes(UTF_8)),
                config.deadline().toMillis(),
                config.lease().toMillis(),
                surfaces);
        RunFolder folder = RunFolder.named(options, runId);
        new RemoteRun(fleet.connection(), runId).start(order);
        return new Launched(inputs, fleet, plan, bundle.suite(), folder, started);
    }

    /** The run keeps the suite, the pool and the pins that it began with, whatever the config says now. */
    public Launched resume(String runId) {
        Blobs blobs = store.blobsOf(runId);
        RemoteRun.Beginning beginning = new RemoteRun(fleet.connection(), runId).find();
        RunOrder order = beginning.order();
        if (!order.configId().equals(config.id())) {
            String message = "The run " + runId + " belongs to the config " + order.configId() + ", not " + config.id();
            throw Failure.of("test.distributed.run_not_found", Owner.SPEC, message)
                    .exception();
        }
        PlanData plan = PlanData.fromJson(JsonParser.parse(new String(blobs.read(order.plan()), UTF_8)));
        Terms terms = Terms.read(blobs.read(order.inputs().terms()));
        RunFolder folder = RunFolder.named(options, runId);
        Fleet original = new Fleet(fleet.connection(), new Queues(order.pool()), terms.pins());
        Suite suite = suiteOf(order.inputs(), plan, folder);
        return new Launched(order.inputs(), original, plan, suite, folder, beginning.time());
    }

    /** The user's own file while it is unchanged, so that failures point into it; else a copy of what is being run. */
    private Suite suiteOf(RunInputs inputs, PlanData plan, RunFolder folder) {
        try {
            Bundle local = Bundle.collect(config.inputRoot(), config.manifest(), config.additionalInputs());
            if (local.digest().equals(plan.suiteDigest())) {
                return local.suite();
            }
        } catch (A3sException beingEdited) {
            // That is a change too.
        }
        notices.accept("The suite has changed since the run began. The report is of the suite as it was");
        // A dot cannot be in a scenario's id, so no scenario has this folder.
        String copy = "inputs." + UUID.randomUUID().toString().substring(0, 6);
        return Bundle.unpack(
                        store.blobsOf(inputs.runId()),
                        inputs.bundle(),
                        folder.path().resolve(copy))
                .suite();
    }

    private Roster awaitWorkers(Suite suite) {
        List<String> surfaces =
                suite.scenarios().stream().map(Scenario::surface).distinct().toList();
        return fleet.await(surfaces, config.workerWait(), notices);
    }

    private PlanData plan(Bundle bundle, History history, Roster roster) {
        return Planner.plan(
                config, bundle.suite(), bundle.digest(), bundle::fingerprint, history, roster.workers(), Instant.now());
    }

    private static List<SurfaceOrder> bySurface(PlanData plan, Roster roster) {
        Map<String, List<String>> ids = plan.scenarios().stream()
                .collect(Collectors.groupingBy(
                        PlannedScenario::surface,
                        TreeMap::new,
                        Collectors.mapping(PlannedScenario::id, Collectors.toList())));
        return ids.entrySet().stream()
                .map(it -> new SurfaceOrder(it.getKey(), roster.lanes(it.getKey()), it.getValue()))
                .toList();
    }
}

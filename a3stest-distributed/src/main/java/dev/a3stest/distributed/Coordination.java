package dev.a3stest.distributed;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.a3stest.distributed.internal.analysis.Analysis;
import dev.a3stest.distributed.internal.analysis.Attempted;
import dev.a3stest.distributed.internal.artifacts.ArtifactIndex;
import dev.a3stest.distributed.internal.artifacts.IndexedRun;
import dev.a3stest.distributed.internal.bundle.Bundle;
import dev.a3stest.distributed.internal.config.ConfigData;
import dev.a3stest.distributed.internal.dispatch.Collector;
import dev.a3stest.distributed.internal.dispatch.Fleet;
import dev.a3stest.distributed.internal.dispatch.Follower;
import dev.a3stest.distributed.internal.dispatch.Launched;
import dev.a3stest.distributed.internal.dispatch.Launcher;
import dev.a3stest.distributed.internal.dispatch.Tally;
import dev.a3stest.distributed.internal.history.History;
import dev.a3stest.distributed.internal.history.ReportData;
import dev.a3stest.distributed.internal.plan.PlanData;
import dev.a3stest.distributed.internal.store.Blob;
import dev.a3stest.distributed.internal.store.Blobs;
import dev.a3stest.distributed.internal.store.Store;
import dev.a3stest.distributed.internal.temporal.Connection;
import dev.a3stest.distributed.internal.temporal.Queues;
import dev.a3stest.failure.A3sException;
import dev.a3stest.internal.run.RunLog;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.result.RunResult;
import dev.a3stest.result.TestCase;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** One call of a {@link Coordinator}, from opening the cluster to the last report. */
record Coordination(
        ConfigData config,
        Cluster cluster,
        SessionOptions options,
        @Nullable Path junitXml,
        DistributedListener listener) {

    PlanData plan() {
        Bundle bundle = Launcher.admit(config);
        try (History history = History.read(config, Instant.now());
                Store store = openStore();
                Connection connection = connect()) {
            history.notices().forEach(listener::notice);
            return launcher(connection, store).plan(bundle, history);
        }
    }

    DistributedResult run() {
        Bundle bundle = Launcher.admit(config);
        return coordinate((launcher, history) -> launcher.start(bundle, history));
    }

    DistributedResult resume(String runId) {
        return coordinate((launcher, history) -> launcher.resume(runId));
    }

    private DistributedResult coordinate(BiFunction<Launcher, History, Launched> launch) {
        try (History history = History.lock(config, Instant.now());
                Store store = openStore();
                Connection connection = connect()) {
            history.notices().forEach(listener::notice);
            Launched run = launch.apply(launcher(connection, store), history);
            Relay relay = new Relay(listener);
            relay.runStarted(run.id(), new Plan(run.plan()));

            RunLog log = new RunLog(run.folder(), run.started());
            List<TestCase> tests = run.suite().scenarios().stream()
                    .map(it -> TestCase.of(run.suite(), it))
                    .toList();
            Tally tally = new Tally(tests, relay);
            Collector collector = new Collector(store.blobsOf(run.id()), run.inputs(), run.suite(), log);
            boolean cancelled = new Follower(run.fleet(), run.inputs(), config.workerWait(), tally, collector)
                    .follow(relay::hasThrown);
            try {
                RunResult result = log.finish(
                        tally.results().stream().map(Attempted::result).toList(), junitXml);
                ReportData report = Analysis.of(config, run.plan(), history, result, tally.results(), tally.issues());
                Path file = save(history, report, relay);
                index(store, report, result, collector, relay);
                relay.rethrow();
                return new DistributedResult(report, result, file);
            } finally {
                if (cancelled) {
                    Thread.currentThread().interrupt();
                }
            }
        }
    }

    private static Path save(History history, ReportData report, Relay relay) {
        int told = history.notices().size();
        Path file = history.save(report);
        history.notices().stream().skip(told).forEach(relay::notice);
        return file;
    }

    /** The verdicts and their evidence are safe on this machine by now, so a store that fails here changes none. */
    private static void index(Store store, ReportData report, RunResult result, Collector collector, Relay relay) {
        try {
            Blobs blobs = store.blobsOf(report.runId());
            Blob json = blobs.put((result.toJson().pretty() + "\n").getBytes(UTF_8));
            new ArtifactIndex(store)
                    .add(new IndexedRun(
                            report.runId(),
                            report.plan().suite(),
                            report.plan().digest(),
                            report.status().name().toLowerCase(Locale.ROOT),
                            report.finished(),
                            json,
                            collector.evidence()));
        } catch (A3sException e) {
            relay.notice(
                    "The artifact server will not list this run: " + e.failure().message());
        }
    }

    private Launcher launcher(Connection connection, Store store) {
        Fleet fleet = new Fleet(connection, new Queues(cluster.pool()), config.pins());
        return new Launcher(config, fleet, store, options, listener::notice);
    }

    private Store openStore() {
        return Store.open(cluster.storeUrl(), options.environment());
    }

    private Connection connect() {
        return Connection.open(cluster.address(), cluster.namespace(), "coordinator", options.environment());
    }
}

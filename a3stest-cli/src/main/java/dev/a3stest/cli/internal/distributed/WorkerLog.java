package dev.a3stest.cli.internal.distributed;

import dev.a3stest.cli.internal.command.Caller;
import dev.a3stest.cli.internal.suite.TextReport;
import dev.a3stest.distributed.Cluster;
import dev.a3stest.distributed.Inventory;
import dev.a3stest.distributed.Worker;
import dev.a3stest.result.ScenarioResult;
import dev.a3stest.result.TestCase;
import dev.a3stest.run.RunListener;
import java.io.PrintWriter;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.stream.Collectors;

/** What a worker prints: that it is ready, a line for each scenario, and that it has stopped. */
final class WorkerLog implements RunListener {
    static final String READY = "Ready: ";

    private final PrintWriter out;

    WorkerLog(PrintWriter out) {
        this.out = out;
    }

    void ready(Worker worker, Cluster cluster) {
        Inventory inventory = worker.inventory();
        line(READY + worker.instance() + " serves " + String.join(" and ", inventory.surfaces()) + ", "
                + inventory.maxParallelScenarios() + " at a time, in " + cluster + ". Its inventory_digest is "
                + inventory.digest()
                + inventory
                        .hostPermissionDigest()
                        .map(" and its host_permission_digest is "::concat)
                        .orElse(""));
    }

    @Override
    public void scenarioFinished(ScenarioResult result) {
        TestCase test = result.test();
        line(Instant.now().truncatedTo(ChronoUnit.SECONDS) + " " + TextReport.word(result.status()) + " "
                + test.suite() + " / " + test.id() + " (" + TextReport.seconds(result.duration()) + ")"
                + result.failures().stream().limit(1).map(it -> " " + it.code()).collect(Collectors.joining()));
    }

    void stopped() {
        line("Stopped.");
    }

    // A suite's name is its author's text, and must not pass for another line of this log.
    private void line(String text) {
        out.println(Caller.printable(text.replace('\n', ' ')));
    }
}

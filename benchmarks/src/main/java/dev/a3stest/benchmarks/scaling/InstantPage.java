package dev.a3stest.benchmarks.scaling;

import dev.a3stest.Observation;
import dev.a3stest.action.Action;
import dev.a3stest.action.ObserveOptions;
import dev.a3stest.evidence.Output;
import dev.a3stest.json.Json;
import dev.a3stest.spi.Deadline;
import dev.a3stest.spi.Driver;
import dev.a3stest.spi.DriverContext;
import dev.a3stest.spi.Facts;
import dev.a3stest.spi.Probe;
import dev.a3stest.testing.ScriptedDriver;
import java.time.Duration;
import java.util.List;

/** A page that answers at once and remembers nothing, so that all of a step's cost is the library's. */
final class InstantPage extends ScriptedDriver {
    InstantPage() {
        super("web");
    }

    @Override
    public Driver open(DriverContext context, Deadline deadline) {
        return this;
    }

    @Override
    public Output perform(Action action, Deadline deadline) {
        return Output.of("done");
    }

    @Override
    public Facts look(Probe probe, Deadline deadline) {
        return probe instanceof Probe.Errors ? new Facts.Errors(List.of()) : showing("18.00");
    }

    @Override
    public boolean settle(Duration quiet, Deadline deadline) {
        return true;
    }

    @Override
    public Observation observe(ObserveOptions options, Deadline deadline) {
        String tree = "button \"Apply\" [ref=e1]\n".repeat(40);
        return new Observation(tree, List.of(), Json.object().with("snapshot", tree));
    }

    @Override
    public void close(Deadline deadline) {}
}

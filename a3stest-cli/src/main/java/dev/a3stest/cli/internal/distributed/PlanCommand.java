package dev.a3stest.cli.internal.distributed;

import dev.a3stest.cli.internal.command.Caller;
import dev.a3stest.cli.internal.command.ExitCode;
import dev.a3stest.distributed.Coordinator;
import dev.a3stest.distributed.DistributedConfig;
import dev.a3stest.distributed.Plan;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;

/** {@code a3s-test distributed plan}. */
@Command(
        name = "plan",
        description = "Shows the order of a run's scenarios, their estimates and their eligible workers.",
        footer = {"  a3s-test distributed plan shop.run.acl", "", "It prints a table on a terminal, and else JSON."})
final class PlanCommand implements Callable<Integer> {
    private final Caller caller;
    private final Venue venue;

    @Mixin
    private JsonStyle style = new JsonStyle();

    PlanCommand(Caller caller) {
        this.caller = caller;
        this.venue = new Venue(caller);
    }

    CommandSpec spec() {
        return venue.addTo(CommandSpec.forAnnotatedObject(this));
    }

    @Override
    public Integer call() {
        DistributedConfig config = venue.config();
        Coordinator coordinator = Coordinator.of(config).withOptions(caller.options());
        try (LocalWorkers local = venue.open(config, null, caller.err()::println)) {
            Plan plan = (local == null ? coordinator : coordinator.withCluster(local.cluster())).plan();
            boolean table = caller.terminal() && !style.isAskedFor();
            caller.out().println(table ? Caller.printable(PlanText.of(plan)) : style.text(plan.toJson()));
            return ExitCode.PASSED;
        }
    }
}

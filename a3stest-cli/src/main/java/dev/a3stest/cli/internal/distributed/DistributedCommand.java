package dev.a3stest.cli.internal.distributed;

import dev.a3stest.cli.internal.command.Caller;
import dev.a3stest.cli.internal.command.Subcommands;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;

/** {@code a3s-test distributed}. */
@Command(
        name = "distributed",
        description = "Runs a suite on many workers.",
        footer = {
            "  a3s-test distributed run shop.run.acl --local-workers 4 \\",
            "      --base-url http://localhost:8080",
            "  a3s-test distributed plan shop.run.acl"
        })
public final class DistributedCommand {
    private DistributedCommand() {}

    /** The command, with the subcommand that these arguments begin with. */
    public static CommandSpec spec(Caller caller, List<String> arguments) {
        return new Subcommands()
                .add("plan", () -> new PlanCommand(caller).spec())
                .add("run", () -> new DistributedRunCommand(caller).spec())
                .add("schema", () -> CommandSpec.forAnnotatedObject(new SchemaCommand(caller)))
                .addTo(CommandSpec.forAnnotatedObject(new DistributedCommand()), arguments);
    }
}

package dev.a3stest.cli.internal.distributed;

import dev.a3stest.cli.internal.command.Caller;
import dev.a3stest.cli.internal.command.Subcommands;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;

/** {@code a3s-test worker}. */
@Command(
        name = "worker",
        description = "Runs the scenarios of distributed runs, and serves their evidence.",
        footer = {
            "  a3s-test worker serve --temporal temporal.internal:7233 \\",
            "      --store s3://ui-tests/shop --base-url http://shop.internal",
            "  a3s-test worker inventory --surface web"
        })
public final class WorkerCommand {
    private WorkerCommand() {}

    /** The command, with the subcommand that these arguments begin with. */
    public static CommandSpec spec(Caller caller, List<String> arguments) {
        return new Subcommands()
                .add("serve", () -> new ServeCommand(caller).spec())
                .add("inventory", () -> new InventoryCommand(caller).spec())
                .add(
                        "artifacts",
                        () -> CommandSpec.forAnnotatedObject(new Artifacts())
                                .addSubcommand(
                                        "serve", CommandSpec.forAnnotatedObject(new ArtifactsServeCommand(caller))))
                .addTo(CommandSpec.forAnnotatedObject(new WorkerCommand()), arguments);
    }

    @Command(
            name = "artifacts",
            description = "Offers the reports and evidence in a store.",
            footer = "  a3s-test worker artifacts serve --help")
    private static final class Artifacts {}
}

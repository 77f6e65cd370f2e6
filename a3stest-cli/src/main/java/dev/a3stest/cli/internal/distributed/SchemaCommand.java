package dev.a3stest.cli.internal.distributed;

import dev.a3stest.cli.internal.command.Caller;
import dev.a3stest.cli.internal.command.ExitCode;
import dev.a3stest.distributed.internal.schema.DistributedSchemas;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code a3s-test distributed schema}. */
@Command(
        name = "schema",
        description = "Prints the protocol of distributed runs, with its JSON Schemas.",
        footer = "  a3s-test distributed schema --compact")
final class SchemaCommand implements Callable<Integer> {
    private final Caller caller;

    @Mixin
    private JsonStyle style = new JsonStyle();

    SchemaCommand(Caller caller) {
        this.caller = caller;
    }

    @Override
    public Integer call() {
        caller.out().println(style.text(DistributedSchemas.describe()));
        return ExitCode.PASSED;
    }
}

package dev.a3stest.cli.internal.completion;

import static java.util.Objects.requireNonNull;

import dev.a3stest.cli.internal.command.Caller;
import dev.a3stest.cli.internal.command.ExitCode;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.acl.Wording;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;

/** {@code a3s-test completion}. */
@Command(
        name = "completion",
        description = "Prints a script that completes commands and flags in a shell.",
        footer = {
            "  a3s-test completion bash > ~/.a3s-test.bash",
            "  echo '. ~/.a3s-test.bash' >> ~/.bashrc",
        })
public final class CompletionCommand implements Callable<Integer> {
    private static final List<String> SHELLS = List.of("bash", "zsh");
    private static final String TABLE = "# The table\n";

    private final Caller caller;
    private final Supplier<CommandSpec> allCommands;

    @Parameters(paramLabel = "SHELL", description = "bash or zsh.")
    private String shell = "";

    public CompletionCommand(Caller caller, Supplier<CommandSpec> allCommands) {
        this.caller = caller;
        this.allCommands = allCommands;
    }

    public CommandSpec spec() {
        return CommandSpec.forAnnotatedObject(this);
    }

    @Override
    public Integer call() throws IOException {
        if (!SHELLS.contains(shell)) {
            throw Failure.spec("usage", Wording.unknown("shell", shell, SHELLS)).exception();
        }
        try (InputStream template = requireNonNull(CompletionCommand.class.getResourceAsStream("complete." + shell))) {
            String script = new String(template.readAllBytes(), StandardCharsets.UTF_8);
            caller.out().print(script.replace(TABLE, CommandTable.of(allCommands.get())));
            caller.out().flush();
        }
        return ExitCode.PASSED;
    }
}

package dev.a3stest.cli.internal.root;

import dev.a3stest.cli.internal.agent.AgentCommand;
import dev.a3stest.cli.internal.capabilities.CapabilitiesCommand;
import dev.a3stest.cli.internal.command.Caller;
import dev.a3stest.cli.internal.command.ExitCode;
import dev.a3stest.cli.internal.command.FreeText;
import dev.a3stest.cli.internal.command.Refusal;
import dev.a3stest.cli.internal.command.Subcommands;
import dev.a3stest.cli.internal.command.Version;
import dev.a3stest.cli.internal.completion.CompletionCommand;
import dev.a3stest.cli.internal.contract.ContractCommand;
import dev.a3stest.cli.internal.distributed.DistributedCommand;
import dev.a3stest.cli.internal.distributed.WorkerCommand;
import dev.a3stest.cli.internal.mcp.McpCommand;
import dev.a3stest.cli.internal.model.ProviderCommand;
import dev.a3stest.cli.internal.project.DevCommand;
import dev.a3stest.cli.internal.project.DoctorCommand;
import dev.a3stest.cli.internal.project.InitCommand;
import dev.a3stest.cli.internal.suite.CheckCommand;
import dev.a3stest.cli.internal.suite.RunCommand;
import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.acl.Wording;
import dev.a3stest.suite.AclRefusedException;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The top of the command line, and the one place where a refusal is printed. */
@Command(
        name = "a3s-test",
        description = "Tests web, terminal and desktop interfaces, from ACL suites or turn by turn.",
        mixinStandardHelpOptions = true,
        versionProvider = Version.class,
        scope = ScopeType.INHERIT,
        sortOptions = false,
        abbreviateSynopsis = true,
        usageHelpAutoWidth = true,
        footerHeading = "%nExamples:%n",
        footer = {
            "  a3s-test check suites/",
            "  a3s-test run checkout.acl --base-url http://localhost:8080",
            "  a3s-test agent observe --session pay",
            "  a3s-test capabilities --json",
            "",
            "Exit codes: 0 passed, 1 failed, 2 refused, 124 timed out, 130 cancelled."
        })
public final class A3sTestCommand {
    private A3sTestCommand() {}

    public static int execute(Caller caller, String... arguments) {
        return FreeText.allowIn(commandsFor(caller, arguments))
                .setOut(caller.out())
                .setErr(caller.err())
                .setExpandAtFiles(false)
                // A program under test has flags of its own: --tui-arg --help
                .setAllowOptionsAsOptionParameters(true)
                .setParameterExceptionHandler((e, unused) -> usage(e).print(caller, arguments))
                .setExecutionExceptionHandler(
                        (e, command, unused) -> exitCodeOf(e, refusalOf(e).print(caller, arguments)))
                .execute(arguments);
    }

    /** The command that these arguments name; with none, all of them. */
    private static CommandLine commandsFor(Caller caller, String... arguments) {
        CommandLine root = new CommandLine(new A3sTestCommand());
        List<String> rest = List.of(arguments).subList(Math.min(1, arguments.length), arguments.length);
        new Subcommands()
                .add("check", () -> new CheckCommand(caller).spec())
                .add("run", () -> new RunCommand(caller).spec())
                .add("agent", () -> AgentCommand.spec(caller, rest))
                .add("mcp", () -> new McpCommand(caller).spec())
                .add("init", () -> new InitCommand(caller).spec())
                .add("doctor", () -> new DoctorCommand(caller).spec())
                .add("dev", () -> new DevCommand(caller).spec())
                .add("distributed", () -> DistributedCommand.spec(caller, rest))
                .add("worker", () -> WorkerCommand.spec(caller, rest))
                .add("contract", () -> new ContractCommand(caller).spec())
                .add("provider", () -> new ProviderCommand(caller).spec())
                .add("capabilities", () -> new CapabilitiesCommand(caller).spec())
                .add(
                        "completion",
                        () -> new CompletionCommand(
                                        caller, () -> commandsFor(caller).getCommandSpec())
                                .spec())
                .addTo(root.getCommandSpec(), List.of(arguments));
        return root;
    }

    private static Refusal usage(CommandLine.ParameterException e) {
        StringBuilder message = new StringBuilder(String.valueOf(e.getMessage()));
        if (e instanceof CommandLine.UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            CommandLine.Model.CommandSpec command = e.getCommandLine().getCommandSpec();
            List<String> known = Stream.concat(
                            command.subcommands().keySet().stream(), command.optionsMap().keySet().stream())
                    .toList();
            Wording.nearest(unmatched.getUnmatched().get(0), known)
                    .ifPresent(it -> message.append(". Did you mean " + it + "?"));
        }
        message.append("\nSee ")
                .append(e.getCommandLine().getCommandSpec().qualifiedName())
                .append(" --help");
        return Refusal.of(Failure.spec("usage", message.toString()));
    }

    private static int exitCodeOf(Exception e, int refused) {
        return e instanceof A3sException known ? ExitCode.unlessCancelled(known.failure(), refused) : refused;
    }

    private static Refusal refusalOf(Exception e) {
        if (e instanceof AclRefusedException refused) {
            return Refusal.of(refused.diagnostics());
        }
        return Refusal.of(
                e instanceof A3sException known
                        ? known.failure()
                        : Failure.run("internal_error", "a3s-test broke: " + e));
    }
}

package dev.a3stest.cli.internal.agent;

import dev.a3stest.agent.Workspace;
import dev.a3stest.cli.internal.command.Caller;
import dev.a3stest.cli.internal.command.ExitCode;
import dev.a3stest.cli.internal.command.JsonFlag;
import dev.a3stest.cli.internal.command.RepairMove;
import dev.a3stest.cli.internal.command.RepairText;
import dev.a3stest.cli.internal.command.Subcommands;
import dev.a3stest.json.Json;
import dev.a3stest.repair.Pickup;
import dev.a3stest.repair.RepairWatchOptions;
import java.time.Duration;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code a3s-test agent repair-*} commands, and those among them that only read. */
final class RepairCommands {
    private RepairCommands() {}

    static void addTo(Subcommands commands, Caller caller) {
        commands.add("repair-watch", () -> CommandSpec.forAnnotatedObject(new Watch(caller)))
                .add("repair-inbox", () -> CommandSpec.forAnnotatedObject(new Inbox(caller)))
                .add("repair-inspect", () -> CommandSpec.forAnnotatedObject(new Inspect(caller)));
        for (RepairMove move : RepairMove.values()) {
            commands.add("repair-" + move.verb(), () -> new RepairMoveCommand(caller, move).spec());
        }
        commands.add("repair-verify", () -> CommandSpec.forAnnotatedObject(new RepairVerifyCommand(caller)));
    }

    @Command(
            name = "repair-watch",
            description = "Gives the findings that a person has sent, and waits if there are none.",
            footer = "  a3s-test agent repair-watch --session dev")
    static final class Watch extends SessionCommand {
        @Option(names = "--limit", paramLabel = "N", description = "The most findings, 1 to 50. Default: 20.")
        private int limit = RepairWatchOptions.defaults().limit();

        @Option(names = "--timeout-ms", paramLabel = "MS", description = "How long to wait. Default: 30000.")
        private long timeout = RepairWatchOptions.defaults().timeout().toMillis();

        @Option(
                names = "--batch-window-ms",
                paramLabel = "MS",
                description = "How long to wait for more after the first, up to 5000. Default: 250.")
        private long window = RepairWatchOptions.defaults().batchWindow().toMillis();

        Watch(Caller caller) {
            super(caller);
        }

        @Override
        public Integer call() {
            Pickup found = session()
                    .repairs()
                    .watch(RepairWatchOptions.defaults()
                            .withLimit(limit)
                            .withTimeout(Duration.ofMillis(timeout))
                            .withBatchWindow(Duration.ofMillis(window)));
            print(found.toJson(), () -> RepairText.COMMANDS.pickup(id(), found.repairs()));
            return ExitCode.PASSED;
        }
    }

    @Command(
            name = "repair-inbox",
            description = "Lists findings with what to do next, the most urgent first.",
            footer = "  a3s-test agent repair-inbox")
    static final class Inbox implements Callable<Integer> {
        private final Caller caller;

        @Option(
                names = "--session",
                paramLabel = "ID",
                description = "Only this session's. Default: all, ended ones too.")
        private @Nullable String session;

        @Option(names = "--limit", paramLabel = "N", description = "The most findings, 1 to 100. Default: 20.")
        private int limit = 20;

        @Option(names = "--include-terminal", description = "Also list resolved, dismissed, cancelled and failed ones.")
        private boolean includeTerminal;

        @Mixin
        private JsonFlag json = new JsonFlag();

        Inbox(Caller caller) {
            this.caller = caller;
        }

        @Override
        public Integer call() {
            Workspace workspace = caller.workspace();
            Json.Obj inbox = session == null
                    ? workspace.repairInbox(limit, includeTerminal)
                    : workspace.repairInbox(session, limit, includeTerminal);
            caller.out().println(json.wanted() ? inbox.pretty() : RepairText.COMMANDS.inbox(inbox, workspace));
            return ExitCode.PASSED;
        }
    }

    @Command(
            name = "repair-inspect",
            description = "Prints all that is known of a finding, even if its session has ended.",
            footer = "  a3s-test agent repair-inspect f1 --session dev")
    static final class Inspect extends SessionCommand {
        @Parameters(paramLabel = "FINDING", description = "Its id.")
        private String finding = "";

        Inspect(Caller caller) {
            super(caller);
        }

        @Override
        public Integer call() {
            Json.Obj record = caller.workspace().inspectRepair(id(), finding);
            print(record, () -> RepairText.COMMANDS.inspected(record, caller.workspace()));
            return ExitCode.PASSED;
        }
    }
}

package dev.a3stest.cli.internal.agent;

import dev.a3stest.agent.Ending;
import dev.a3stest.cli.internal.command.Caller;
import picocli.CommandLine.Command;

/** {@code a3s-test agent abort}. */
@Command(
        name = "abort",
        description = "Cancels what the session is doing, and closes it. It may be repeated.",
        footer = "  a3s-test agent abort --session pay")
final class AbortCommand extends SessionCommand {
    AbortCommand(Caller caller) {
        super(caller);
    }

    @Override
    public Integer call() {
        Ending ending = caller.workspace().abort(id());
        return answer(ending, ending.cleanupFailure().isEmpty());
    }
}

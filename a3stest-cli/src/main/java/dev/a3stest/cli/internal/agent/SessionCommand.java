package dev.a3stest.cli.internal.agent;

import dev.a3stest.agent.AgentSession;
import dev.a3stest.agent.Ending;
import dev.a3stest.agent.Turn;
import dev.a3stest.cli.internal.command.Caller;
import dev.a3stest.cli.internal.command.ExitCode;
import dev.a3stest.cli.internal.command.JsonFlag;
import dev.a3stest.cli.internal.command.Replies;
import dev.a3stest.cli.internal.command.SessionFlag;
import dev.a3stest.failure.Failure;
import dev.a3stest.json.Json;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import picocli.CommandLine.Mixin;

/** A command about one session, and how it answers. */
abstract class SessionCommand implements Callable<Integer> {
    final Caller caller;

    @Mixin
    private SessionFlag session = new SessionFlag();

    @Mixin
    private JsonFlag json = new JsonFlag();

    SessionCommand(Caller caller) {
        this.caller = caller;
    }

    final String id() {
        return session.id();
    }

    /** The open session, reading this command's variables. */
    final AgentSession session() {
        return caller.workspace().session(id()).withEnvironment(caller.options().environment());
    }

    final int answer(AgentSession from, Turn turn) {
        print(Replies.of(from, turn).with("next", next(turn.observationId())), () -> TurnText.of(turn));
        explain(turn.failure());
        return turn.failure()
                .map(it -> ExitCode.unlessCancelled(it, ExitCode.FAILED))
                .orElse(ExitCode.PASSED);
    }

    final int answer(Ending ending, boolean succeeded) {
        print(Replies.of(ending), () -> SessionText.of(ending));
        explain(ending.cleanupFailure());
        return succeeded ? ExitCode.PASSED : ExitCode.FAILED;
    }

    final void print(Json reply, Supplier<String> text) {
        String printed = json.wanted() ? reply.pretty() : Caller.printable(text.get());
        if (!printed.isEmpty()) {
            caller.out().println(printed);
        }
    }

    /** The command line to go on with: an action after an observation, and else an observation. */
    final String next(OptionalLong observation) {
        String flags = " --session " + id() + (json.wanted() ? " --json" : "");
        return observation.isEmpty()
                ? "a3s-test agent observe" + flags
                : "a3s-test agent act" + flags + " --observation " + observation.getAsLong()
                        + " --action-json '<action>'";
    }

    private void explain(Optional<Failure> failure) {
        if (!json.wanted()) {
            failure.ifPresent(it -> caller.err().println(Caller.printable("a3s-test: " + it)));
        }
    }
}

package dev.a3stest.cli.internal.advice;

import dev.a3stest.agent.AgentSession;
import dev.a3stest.agent.Turn;
import dev.a3stest.cli.internal.command.Caller;
import dev.a3stest.cli.internal.command.ExitCode;
import dev.a3stest.cli.internal.command.JsonFlag;
import dev.a3stest.cli.internal.command.Replies;
import dev.a3stest.cli.internal.command.SessionFlag;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.acl.Wording;
import dev.a3stest.internal.advice.AdviceProtocols;
import dev.a3stest.json.Json;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.stream.Stream;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** What the two commands share: their flags, and how they answer. */
abstract class AdviceCommand implements Callable<Integer> {
    private final Caller caller;

    @Mixin
    private SessionFlag session = new SessionFlag();

    @Mixin
    private JsonFlag json = new JsonFlag();

    @Option(names = "--observation", required = true, paramLabel = "N", description = "The latest observation.")
    private long observation;

    @Option(
            names = "--config",
            required = true,
            paramLabel = "FILE",
            description = "The ACL file that names the provider.")
    private Path config = Path.of("");

    AdviceCommand(Caller caller) {
        this.caller = caller;
    }

    public final CommandSpec spec() {
        return CommandSpec.forAnnotatedObject(this);
    }

    final AdviceConfig config() {
        return new AdviceConfig(
                caller.directory().resolve(config), caller.options().environment());
    }

    final AgentSession session() {
        return caller.workspace().session(session.id());
    }

    final long observation() {
        return observation;
    }

    /**
     * @param head the protocol's own fields of the JSON
     * @param text asked for only if the turn succeeded
     */
    final int answer(AgentSession from, Turn turn, Json.Obj head, Supplier<String> text) {
        Optional<Failure> error = turn.failure();
        if (json.wanted()) {
            Json.Obj reply = head.with("authority", AdviceProtocols.AUTHORITY).withAll(Replies.of(from, turn));
            caller.out().println(reply.with("next", next(error.isEmpty())).pretty());
        } else if (error.isEmpty()) {
            caller.out().println(Caller.printable(text.get()));
        } else {
            caller.err().println(Caller.printable("a3s-test: " + error.get()));
        }
        return error.map(AdviceCommand::exitCode).orElse(ExitCode.PASSED);
    }

    /** The constant that a flag's value names, with dashes for its underscores. */
    static <T extends Enum<T>> T named(String noun, String word, T[] constants) {
        List<String> names = Stream.of(constants).map(AdviceText::dashed).toList();
        int index = names.indexOf(word.replace('_', '-'));
        if (index < 0) {
            throw Failure.spec("usage", Wording.unknown(noun, word, names)).exception();
        }
        return constants[index];
    }

    private static int exitCode(Failure failure) {
        return failure.code().matches("test\\.(run|agent\\.\\w+)\\.cancelled") ? ExitCode.CANCELLED : ExitCode.FAILED;
    }

    private String next(boolean observationHolds) {
        String flags = " --session " + session.id() + " --json";
        return observationHolds
                ? "a3s-test agent act" + flags + " --observation " + observation + " --action-json '<action>'"
                : "a3s-test agent observe" + flags;
    }
}

package dev.a3stest.cli.internal.model;

import dev.a3stest.cli.internal.command.Caller;
import dev.a3stest.cli.internal.command.ExitCode;
import dev.a3stest.contract.internal.ContractProtocol;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.acl.Wording;
import dev.a3stest.internal.advice.AdviceProtocols;
import dev.a3stest.json.Json;
import dev.a3stest.pilot.internal.LlmProtocol;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code a3s-test provider}. */
@Command(name = "provider", description = "Describes what a model provider must answer.")
public final class ProviderCommand {
    private static final Map<String, Supplier<Json>> PROTOCOLS = new TreeMap<>(Map.of(
            "llm",
            LlmProtocol::describe,
            "visual-grounding",
            AdviceProtocols::grounding,
            "design-audit",
            AdviceProtocols::audit,
            "contract-generation",
            ContractProtocol::describe));

    private final Caller caller;

    public ProviderCommand(Caller caller) {
        this.caller = caller;
    }

    public CommandSpec spec() {
        return CommandSpec.forAnnotatedObject(this);
    }

    @Command(name = "schema", description = "Prints a provider protocol with its JSON Schemas.")
    int schema(
            @Parameters(
                            paramLabel = "NAME",
                            description = "llm, visual-grounding, design-audit or contract-generation.")
                    String name,
            @Option(names = "--compact", description = "Print it on one line.") boolean compact) {
        Supplier<Json> protocol = PROTOCOLS.get(name);
        if (protocol == null) {
            throw Failure.spec("usage", Wording.unknown("protocol", name, PROTOCOLS.keySet()))
                    .exception();
        }
        caller.out()
                .println(compact ? protocol.get().toString() : protocol.get().pretty());
        return ExitCode.PASSED;
    }
}

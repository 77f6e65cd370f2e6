package dev.a3stest.cli.internal.agent;

import dev.a3stest.agent.AgentSession;
import dev.a3stest.cli.internal.command.Caller;
import dev.a3stest.internal.acl.Wording;
import dev.a3stest.internal.contract.model.Contract;
import dev.a3stest.internal.contract.model.Contracts;
import dev.a3stest.internal.contract.model.Variant;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code a3s-test agent check-contract}. */
@Command(
        name = "check-contract",
        description = "Compares the page with a contract, and suggests the differences in the review overlay.",
        footer = "  a3s-test agent check-contract contracts/cart.acl --variant desktop --session dev")
final class CheckContractCommand extends SessionCommand {
    @Parameters(paramLabel = "FILE", description = "A surface contract.")
    private Path file = Path.of("");

    @Option(names = "--variant", paramLabel = "ID", description = "Needed if the contract has several.")
    private @Nullable String variant;

    CheckContractCommand(Caller caller) {
        super(caller);
    }

    @Override
    public Integer call() {
        Path place = caller.directory().resolve(file);
        Contract contract = Contracts.load(file.toString(), place);
        String chosen = variant == null ? onlyVariant(contract) : variant;
        AgentSession session = session();
        return answer(session, session.checkContract(place, chosen));
    }

    private static String onlyVariant(Contract contract) {
        List<String> ids = contract.variants().stream().map(Variant::id).toList();
        if (ids.size() > 1) {
            throw Given.misuse("The contract has several variants. Give --variant " + Wording.anyOf(ids));
        }
        return ids.get(0);
    }
}

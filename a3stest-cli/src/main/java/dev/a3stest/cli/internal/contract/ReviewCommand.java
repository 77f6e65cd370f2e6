package dev.a3stest.cli.internal.contract;

import dev.a3stest.cli.internal.command.Caller;
import dev.a3stest.cli.internal.command.ExitCode;
import dev.a3stest.cli.internal.command.JsonFlag;
import dev.a3stest.contract.ContractDraft;
import dev.a3stest.contract.DraftReview;
import dev.a3stest.json.Json;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code a3s-test contract review}. */
@Command(
        name = "review",
        description = "Writes what a review approves of a draft as a contract, with an audit.",
        footer =
                "  a3s-test contract review --draft draft.json --review review.acl --output loans.acl --audit audit.json")
final class ReviewCommand implements Callable<Integer> {
    private final Caller caller;

    @Option(names = "--draft", required = true, paramLabel = "FILE", description = "What contract generate saved.")
    private Path draft = Path.of("");

    @Option(
            names = "--review",
            required = true,
            paramLabel = "FILE",
            description = "An ACL file with one contract_review block.")
    private Path review = Path.of("");

    @Option(
            names = "--output",
            required = true,
            paramLabel = "ACL",
            description = "The contract, beside or above its sources.")
    private Path output = Path.of("");

    @Option(
            names = "--audit",
            required = true,
            paramLabel = "JSON",
            description = "The record of the draft and the review.")
    private Path audit = Path.of("");

    @Option(names = "--force", description = "Replace those two files if they exist.")
    private boolean force;

    @Mixin
    private JsonFlag json = new JsonFlag();

    ReviewCommand(Caller caller) {
        this.caller = caller;
    }

    @Override
    public Integer call() {
        ContractDraft proposed = ContractDraft.load(here(draft));
        proposed.withOverwrite(force).publish(DraftReview.load(here(review)), here(output), here(audit));
        Json result = Json.object()
                .with("stage", "reviewed")
                .with("output", here(output).toString())
                .with("audit", here(audit).toString())
                .with("contract", proposed.contractName());
        String text = "Wrote the contract " + proposed.contractName() + " to " + output + ", and its audit to " + audit;
        caller.out().println(json.wanted() ? result.pretty() : Caller.printable(text));
        return ExitCode.PASSED;
    }

    private Path here(Path file) {
        return caller.directory().resolve(file);
    }
}

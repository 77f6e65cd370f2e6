package dev.a3stest.cli.internal.contract;

import dev.a3stest.cli.internal.command.Caller;
import dev.a3stest.cli.internal.command.ExitCode;
import dev.a3stest.cli.internal.command.JsonFlag;
import dev.a3stest.cli.internal.command.Refusal;
import dev.a3stest.contract.ContractDraft;
import dev.a3stest.contract.ContractGenerator;
import dev.a3stest.contract.internal.Outputs;
import dev.a3stest.failure.A3sException;
import dev.a3stest.json.Json;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code a3s-test contract generate}. */
@Command(
        name = "generate",
        description = "Has a provider draft a contract from requirements and designs.",
        footer = "  a3s-test contract generate --config generate.acl --output draft.json --review-template review.acl")
final class GenerateCommand implements Callable<Integer> {
    private final Caller caller;

    @Option(
            names = "--config",
            required = true,
            paramLabel = "FILE",
            description = "An ACL file with one contract_generation block.")
    private Path config = Path.of("");

    @Option(names = "--output", required = true, paramLabel = "DRAFT", description = "Where to save the draft.")
    private Path output = Path.of("");

    @Option(names = "--review-template", paramLabel = "FILE", description = "Also write a review to fill in.")
    private @Nullable Path template;

    @Option(names = "--force", description = "Replace those files if they exist.")
    private boolean force;

    @Mixin
    private JsonFlag json = new JsonFlag();

    GenerateCommand(Caller caller) {
        this.caller = caller;
    }

    @Override
    public Integer call() {
        ContractGenerator generator =
                ContractGenerator.load(here(config), caller.options().environment());
        List<Path> inputs = new ArrayList<>(generator.sourceFiles());
        inputs.add(here(config));
        // Before the call, since it costs money.
        Outputs.requireWritable(
                template == null ? List.of(here(output)) : List.of(here(output), here(template)), force, inputs);
        ContractDraft draft;
        try {
            draft = generator.generate().withOverwrite(force);
        } catch (A3sException e) {
            int refused = Refusal.of(e.failure()).print(caller, json.wanted());
            return Thread.currentThread().isInterrupted() ? ExitCode.CANCELLED : refused;
        }
        if (template == null) {
            draft.write(here(output));
        } else {
            draft.write(here(output), here(template));
        }
        caller.out().println(json.wanted() ? toJson(draft).pretty() : Caller.printable(text(draft)));
        return ExitCode.PASSED;
    }

    private Json toJson(ContractDraft draft) {
        Json.Obj result = Json.object()
                .with("stage", "generated")
                .with("output", here(output).toString())
                .with("contract", draft.contractName())
                .with("candidates", draft.candidateIds().size())
                .with("conflicts", draft.conflictIds().size())
                .with("unresolved_decisions", draft.openDecisionIds().size());
        return template == null
                ? result
                : result.with("review_template", here(template).toString());
    }

    private String text(ContractDraft draft) {
        return "Drafted " + draft.contractName() + " in " + output + ". Nothing is approved yet.\n\n" + draft.summary()
                + "\n"
                + (template == null ? "Write a contract_review" : "Fill in " + template)
                + ", and give it to a3s-test contract review.";
    }

    private Path here(Path file) {
        return caller.directory().resolve(file);
    }
}

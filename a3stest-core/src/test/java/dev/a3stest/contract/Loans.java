package dev.a3stest.contract;

import dev.a3stest.geometry.Rect;
import dev.a3stest.provider.contract.ContractContext;
import dev.a3stest.provider.contract.ContractProvider;
import dev.a3stest.provider.contract.ContractRequest;
import dev.a3stest.provider.contract.ContractResponse;
import dev.a3stest.provider.contract.ProposedElement;
import dev.a3stest.provider.contract.ProposedVariant;
import dev.a3stest.provider.contract.SourceFile;
import dev.a3stest.provider.llm.ProviderIdentity;
import dev.a3stest.provider.llm.Usage;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import javax.imageio.ImageIO;

/** A brief and a mock-up that disagree about a button's name, and leave a question open. */
record Loans(Path folder) {
    static final String CODE = "test.agent.contract_generation.";
    static final ProviderIdentity WHO = new ProviderIdentity("scripted", "small");
    static final String BRIEF = "\uFEFF# Prêts\r\nA librarian can renew\r\na loan.\r\nA fee may show.\r\n";

    Loans {
        try {
            Files.writeString(folder.resolve("brief.md"), BRIEF);
            ImageIO.write(
                    new BufferedImage(200, 100, BufferedImage.TYPE_INT_RGB),
                    "png",
                    folder.resolve("mock.png").toFile());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static ContractResponse answer(ContractRequest request) {
        SourceFile brief = request.source("brief");
        SourceFile mock = request.source("mock");
        ProposedVariant wide = ProposedVariant.of("wide", "overdue");
        ProposedElement renew = ProposedElement.of("renew", 90).withRole("button");
        return ContractResponse.to(request)
                .proposing(
                        brief,
                        wide.with(renew.withName("Renew").citing(brief.span("renew\r\na loan")))
                                .with(ProposedElement.of("fee", 40)
                                        .with("test_id", "fee")
                                        .citing(brief.span("A fee"))
                                        .awaiting("fees")))
                .asking(brief, "fees", "When does a fee show?", brief.span("may show"))
                .proposing(
                        mock,
                        wide.with(ProposedElement.of("panel", 80)
                                        .withRole("main")
                                        .drawnIn(mock, new Rect(0, 0, 200, 100)))
                                .with(renew.withName("Extend")
                                        .with("parent", "panel")
                                        .drawnIn(mock, new Rect(10, 20, 60, 30))))
                .withUsage(new Usage(100, 50, 7));
    }

    ContractGenerator generator(ContractProvider provider) {
        return ContractGenerator.of(
                        "loans",
                        new ContractContext(ContractContext.Mode.OPERATE, List.of("librarian"), "Renew a loan"),
                        provider)
                .withPrd("brief", folder.resolve("brief.md"))
                .withDesign("mock", folder.resolve("mock.png"));
    }

    ContractGenerator answering(Function<ContractRequest, ContractResponse> answer) {
        return generator(ContractProvider.of(WHO, answer));
    }

    ContractDraft draft() {
        return answering(Loans::answer).generate();
    }
}

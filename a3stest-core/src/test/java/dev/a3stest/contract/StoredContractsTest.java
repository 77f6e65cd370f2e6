package dev.a3stest.contract;

import static dev.a3stest.testing.Failures.failureOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.internal.contract.model.Contract;
import dev.a3stest.internal.contract.model.Contracts;
import dev.a3stest.internal.contract.model.Element;
import dev.a3stest.testing.Samples;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The sample is a folder with two sources, their draft, its review, and the contract and the audit that came of it. */
class StoredContractsTest {
    private Path folder;

    @BeforeEach
    void copy(@TempDir Path temporary) {
        folder = Samples.copy("contract", temporary);
    }

    @Test
    void theDraftAndItsReviewStillGiveTheContractAndTheAudit() {
        Path contract = folder.resolve("loans.acl");
        Path audit = folder.resolve("audit.json");
        Contract stored = Contracts.load(contract);

        ContractDraft.load(folder.resolve("draft.json"))
                .withOverwrite(true)
                .publish(DraftReview.load(folder.resolve("review.acl")), contract, audit);

        assertThat(stored.variants().get(0).elements()).map(Element::id).containsExactly("fee", "panel", "renew");
        assertThat(contract).hasSameBinaryContentAs(Samples.path("contract/loans.acl"));
        assertThat(audit).hasSameBinaryContentAs(Samples.path("contract/audit.json"));
    }

    @Test
    void theConfigNamesItsSources() {
        Map<String, String> environment = Map.of("A3S_TEST_PROVIDER_AUTHORIZATION_LOCAL", "Bearer key");

        assertThat(ContractGenerator.load(folder.resolve("generation.acl"), environment)
                        .sourceFiles())
                .map(it -> it.getFileName().toString())
                .containsExactly("brief.md", "mock.png");
    }

    @Test
    void aNewerVersionOfEachIsRefusedAsSuch() {
        Samples.replace(folder.resolve("draft.json"), "contract-workflow/1", "contract-workflow/2");
        Samples.replace(folder.resolve("review.acl"), "version = 1", "version = 2");
        Samples.replace(folder.resolve("loans.acl"), "version = 1", "version = 2 later = true");

        assertThat(failureOf(() -> ContractDraft.load(folder.resolve("draft.json")))
                        .code())
                .isEqualTo("test.run.version_unsupported");
        assertThat(failureOf(() -> DraftReview.load(folder.resolve("review.acl")))
                        .code())
                .isEqualTo("test.spec.version_unsupported");
        assertThat(failureOf(() -> Contracts.load(folder.resolve("loans.acl"))).toString())
                .startsWith("[test.contract.version_unsupported] The contract was refused for 1 error");
    }
}

package dev.a3stest.contract;

import static dev.a3stest.contract.Loans.CODE;
import static dev.a3stest.testing.Failures.failureOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.json.Json;
import dev.a3stest.provider.Providers;
import dev.a3stest.provider.llm.LlmProvider;
import dev.a3stest.provider.llm.LlmRequest;
import dev.a3stest.provider.llm.LlmResponse;
import dev.a3stest.provider.llm.Prices;
import dev.a3stest.provider.llm.Usage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** A chat model quotes, and we find the bytes. */
class ChatDraftTest {
    private static final String FIRST =
            "\uFEFF# Pre\u0302ts \uD83D\uDCDA\r\nShow a Save button\r\n  on top.\r\n## Save for later\r\n";
    private static final String BRIEF = FIRST + "Save is \u201Coff\u201D at the café.\r\n";

    private final List<LlmRequest> asked = new CopyOnWriteArrayList<>();
    private Loans loans;

    @BeforeEach
    void writeSources(@TempDir Path folder) throws IOException {
        loans = new Loans(folder);
        Files.writeString(folder.resolve("brief.md"), BRIEF);
    }

    static List<Arguments> quotes() {
        return List.of(
                Arguments.of("# Prêts", null, "# Pre\u0302ts", 3),
                Arguments.of(" button on top. ", null, "button\r\n  on top.", 31),
                Arguments.of("Save", null, "Save", 26),
                Arguments.of("Save", "## Save for later", "Save", FIRST.getBytes(StandardCharsets.UTF_8).length),
                Arguments.of("\"off\" at the cafe\u0301", "needless", "\u201Coff\u201D at the café", 77));
    }

    @ParameterizedTest
    @MethodSource("quotes")
    void aRetypedQuoteBecomesTheDocumentsOwnBytes(String typed, String after, String quote, int start) {
        Json candidate = quoting(typed, after)
                .generate()
                .toJson()
                .get("candidates")
                .asList()
                .get(0);

        Json element = candidate
                .get("variants")
                .asList()
                .get(0)
                .get("elements")
                .asList()
                .get(0);
        assertThat(element.get("source_spans").asList())
                .containsExactly(Json.object()
                        .with("source_id", "brief")
                        .with("quote", quote)
                        .with("start", start)
                        .with("end", start + quote.getBytes(StandardCharsets.UTF_8).length));
    }

    @Test
    void whatTheDocumentDoesNotSayIsRefused() {
        for (ContractGenerator generator : List.of(
                quoting("Show a Delete button", null),
                quoting("the cafe", null),
                quoting("# Pre", null),
                quoting("Save", "## Appendix"))) {
            assertThat(failureOf(generator::generate).toString())
                    .startsWith("[" + CODE + "response_invalid] The model quotes")
                    .endsWith("which brief does not say");
        }
    }

    @Test
    void theModelSeesTextAndPicturesAndItsTokensCost() {
        ContractGenerator generator = quoting("Save", null);

        assertThat(generator
                        .generate()
                        .toJson()
                        .get("usage")
                        .get("cost_microusd")
                        .asInt())
                .isEqualTo(1200);
        assertThat(asked.get(0).userText())
                .contains("Renew a loan", "Save button\\n  on top")
                .doesNotContain("\uFEFF", "sha256");
        assertThat(asked.get(0).images())
                .singleElement()
                .matches(it -> it.mediaType().equals("image/png"));
        assertThat(failureOf(generator.withMaxCostMicroUsd(1199)::generate).code())
                .isEqualTo(CODE + "cost_budget_exceeded");
    }

    @Test
    void theModelsAnswerPassesTheSameChecks() {
        assertThat(failureOf(answering("mock", "\"region\":{\"x\":10,\"y\":20,\"width\":60,\"height\":30}")::generate)
                        .message())
                .contains("mock:wide:save", "not inside the image");
        assertThat(failureOf(answering("mock", "\"quotes\":[{\"text\":\"Save\"}]")::generate)
                        .message())
                .contains("no document");
        assertThat(failureOf(answering("brief", "\"quotes\":null")::generate).message())
                .contains("quotes nothing");
    }

    private ContractGenerator quoting(String text, String after) {
        return answering(
                "brief", "\"quotes\":[" + Json.object().with("text", text).with("after", after) + "]");
    }

    private ContractGenerator answering(String source, String evidence) {
        LlmProvider model = LlmProvider.of(Loans.WHO, request -> {
            asked.add(request);
            return LlmResponse.ofText("""
                    Here you are:
                    ```json
                    {"candidates":[{"source_id":"%s","variants":[{"id":"wide","state":"open","elements":[{"confidence":80,
                     "element":{"id":"save","role":"button","name":null,"required":true,"severity":"important"},%s}]}]}]}
                    ```""".formatted(source, evidence)).withUsage(Usage.ofTokens(1000, 100));
        });
        return loans.generator(Providers.contract(model, new Prices(1, 2)));
    }
}

package dev.a3stest.contract;

import static dev.a3stest.contract.Loans.CODE;
import static dev.a3stest.testing.Failures.failureOf;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpHandler;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.Digests;
import dev.a3stest.internal.codec.JsonParser;
import dev.a3stest.json.Json;
import dev.a3stest.provider.Endpoint;
import dev.a3stest.provider.Providers;
import dev.a3stest.provider.contract.ContractResponse;
import dev.a3stest.testing.Site;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a provider may answer, asked over HTTP. */
class GenerationTest {
    private static final Site SITE = new Site();
    private static final String KEY = "sk-test-0123456789";

    private final String path = "/" + UUID.randomUUID();
    private Loans loans;

    @BeforeEach
    void writeSources(@TempDir Path folder) {
        loans = new Loans(folder);
    }

    @AfterAll
    static void stop() {
        SITE.close();
    }

    @Test
    void aServerGetsBytesAndNoPathAndItsEchoOfTheKeyIsHidden() {
        AtomicReference<String> sent = new AtomicReference<>();
        String reply = reply(
                it -> it.replace("When does", "At https://a.test/?q=1 does").replace("Extend", KEY));

        ContractDraft draft = at(exchange -> {
                    sent.set(new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.UTF_8));
                    Site.reply(exchange, 200, "application/json", reply);
                })
                .generate();

        List<Json> sources =
                JsonParser.parse(sent.get()).get("request").get("sources").asList();
        assertThat(Base64.getDecoder().decode(sources.get(0).get("bytes_base64").asString()))
                .isEqualTo(Loans.BRIEF.getBytes(StandardCharsets.UTF_8));
        assertThat(sources.get(1).toString()).contains("\"media_type\":\"image/png\",\"width\":200,\"height\":100");
        assertThat(sent.get()).doesNotContain(loans.folder().toString());
        assertThat(draft.candidateIds())
                .containsExactly("brief:wide:renew", "brief:wide:fee", "mock:wide:panel", "mock:wide:renew");
        assertThat(draft.conflictIds()).containsExactly("conflict:" + Digests.ofParts("wide", "renew", "name"));
        assertThat(draft.openDecisionIds()).containsExactly("fees");
        assertThat(draft.toJson().toString()).doesNotContain(KEY).contains("[REDACTED]", "https://a.test/?q=1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "sha256":"sha256:.{8}       | "sha256":"sha256:00000000     | response_mismatch     | source_digests lack
            "uri":"brief.md"            | "uri":"other.md"              | response_mismatch     | source_digests lack
            librarian                   | reader                        | response_mismatch     | context
            "model":"small"             | "model":"large"               | http.protocol_invalid | identity
            "cost_microusd":7           | "cost_microusd":1000001       | cost_budget_exceeded  | 1000001 micro-USD
            "cost_microusd":7           | "cost_microusd":-1            | response_invalid      | cost_microusd is a whole number
            "confidence":90             | "confidence":101              | response_invalid      | confidence is a whole number from 0 to 100
            "role":"button"             | "rol":"button"                | response_invalid      | Did you mean role?
            "role":"button"             | "role":null                   | response_invalid      | needs a test_id
            "role":"button"             | "role":"buton"                | response_invalid      | Did you mean button?
            "severity":"important"      | "severity":null               | response_invalid      | needs severity
            "name":"Renew"              | "name":" "                    | response_invalid      | name cannot be blank
            "name":"Renew"              | "name":"\\\\ud800"            | response_invalid      | surrogate
            "id":"fee"                  | "id":"a:b"                    | response_invalid      | id must match
            "id":"fee"                  | "id":"renew"                  | response_invalid      | proposed twice
            "start":\\d+                | "start":1                     | response_invalid      | which is not bytes 1 to
            "end":\\d+                  | "end":9999                    | response_invalid      | to 9999 of brief
            "source_spans":\\[.*?]      | "source_spans":[]             | response_invalid      | quotes nothing
            "source_id":"brief","quote" | "source_id":"mock","quote"    | response_invalid      | no document
            "source_id":"mock","context"| "source_id":"other","context" | response_invalid      | was not sent
            "design_region":\\{.*?}     | "design_region":null          | response_invalid      | has no region
            "x":10                      | "x":141                       | response_invalid      | not inside the image
            "width":60                  | "width":0                     | response_invalid      | is empty
            image_pixels                | normalized                    | response_invalid      | not inside the image
            "parent_candidate_id":"panel" | "parent_candidate_id":null  | response_invalid      | not the element's parent
            "parent":"panel"            | "parent":"fee"                | response_invalid      | not in its variant
            "role":"main"               | "role":"main","parent":"renew"| response_invalid      | cycle
            "state":"overdue"           | "state":"a","min_width":9,"max_width":8 | response_invalid | min_width is above
            \\["fees"]                  | ["costs"]                     | response_invalid      | unknown decision
            "unresolved_decisions":\\[  | $0{"id":"fees","question":"?","status":"unresolved"}, | response_invalid | two definitions
            """)
    void oneBadItemRefusesTheReply(String pattern, String replacement, String code, String message) {
        Failure failure = failureOf(serving(it -> it.replaceFirst(pattern, replacement))::generate);

        assertThat(failure.code()).isEqualTo(CODE + code);
        assertThat(failure.message()).contains(message);
    }

    @Test
    void limitsBoundTheReply() {
        ContractGenerator generator = loans.answering(Loans::answer);

        assertRefused(generator.withMaxElements(3), "response_invalid", "4 elements, and max_elements is 3");
        assertRefused(generator.withMaxCandidates(1), "response_invalid", "max_candidates is 1");
        assertRefused(generator.withMaxStringBytes(20), "response_invalid", "question has 21 bytes");
        assertRefused(generator.withMaxCostMicroUsd(6), "cost_budget_exceeded", "max_cost_microusd is 6");
        assertThat(generator
                        .withMaxElements(4)
                        .withMaxStringBytes(21)
                        .withMaxCostMicroUsd(7)
                        .generate()
                        .candidateIds())
                .hasSize(4);
    }

    @Test
    void aLateReplyIsRefused() {
        CompletableFuture<Void> over = new CompletableFuture<>();
        try {
            Failure failure = failureOf(at(exchange -> over.join()).withTimeout(Duration.ofMillis(100))::generate);

            assertThat(failure.code()).isEqualTo(CODE + "timeout");
            assertThat(failure.isRetryable()).isTrue();
        } finally {
            over.complete(null);
        }
    }

    @Test
    void aRedirectIsNotFollowed() {
        ContractGenerator generator = at(exchange -> {
            exchange.getResponseHeaders().add("Location", SITE.url("/elsewhere"));
            Site.reply(exchange, 307, "text/plain", "moved");
        });

        assertRefused(generator, "http.protocol_invalid", "redirects");
        assertThat(SITE.requests()).noneMatch(it -> it.contains("elsewhere"));
    }

    @Test
    void anOversizedReplyIsRefused() {
        assertRefused(serving(it -> it + " ".repeat(32 << 20)), "http.protocol_invalid", "longer than 33554432 bytes");
    }

    @Test
    void aSourceThatChangesDuringTheCallIsNoticed() {
        String reply = reply(it -> it);
        ContractGenerator generator = at(exchange -> {
            Files.writeString(loans.folder().resolve("brief.md"), Loans.BRIEF + "And more.");
            Site.reply(exchange, 200, "application/json", reply);
        });

        assertRefused(generator, "source_mismatch", "changed during the call");
    }

    @Test
    void badSourcesAreRefusedBeforeTheCall() throws IOException {
        ContractGenerator generator = loans.answering(request -> {
            throw new IllegalStateException("called");
        });
        Path latin = Files.write(loans.folder().resolve("latin.md"), "prêt".getBytes(StandardCharsets.ISO_8859_1));

        assertRefused(generator.withPrd("more", latin), "source_invalid", "Save it as UTF-8");
        assertRefused(generator.withPrd("more", loans.folder()), "source_invalid", "not a regular file");
        assertRefused(generator.withDesign("more", latin), "source_invalid", "needs its media_type, width and height");
        assertRefused(
                generator.withDesign("more", loans.folder().resolve("mock.png"), "image/png", 100, 100),
                "source_invalid",
                "has the width 200, not 100");
        assertRefused(generator.withMaxSourceBytes(10), "source_invalid", "larger than max_source_bytes");
        assertRefused(generator.withPrd("brief", latin), "config_invalid", "Two sources");
        assertRefused(generator.withMaxSources(1), "config_invalid", "2 sources");
        assertRefused(generator, "provider_failed", "called");
    }

    private static void assertRefused(ContractGenerator generator, String code, String message) {
        assertThat(failureOf(generator::generate).toString())
                .startsWith("[" + CODE + code + "]")
                .contains(message);
    }

    /** The envelope of the usual answer, changed. */
    private String reply(UnaryOperator<String> change) {
        AtomicReference<ContractResponse> usual = new AtomicReference<>();
        loans.answering(request -> usual.updateAndGet(none -> Loans.answer(request)))
                .generate();
        return change.apply(Json.object()
                .with("status", "success")
                .with("protocol", "a3s.test.contract-generation-provider/1")
                .with("response", usual.get().toJson().with("identity", Loans.WHO))
                .toString());
    }

    private ContractGenerator serving(UnaryOperator<String> change) {
        String reply = reply(change);
        return at(exchange -> Site.reply(exchange, 200, "application/json", reply));
    }

    private ContractGenerator at(HttpHandler server) {
        return loans.generator(Providers.contract(Endpoint.of(Endpoint.Api.A3S, SITE.handle(path, server), Loans.WHO)
                .withAuthorization("Bearer " + KEY)));
    }
}

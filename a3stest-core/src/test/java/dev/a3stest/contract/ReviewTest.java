package dev.a3stest.contract;

import static dev.a3stest.contract.Loans.CODE;
import static dev.a3stest.testing.Failures.failureOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.contract.internal.Fields;
import dev.a3stest.contract.internal.Outputs;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.acl.Acl;
import dev.a3stest.internal.codec.JsonObjects;
import dev.a3stest.internal.codec.JsonParser;
import dev.a3stest.internal.contract.model.Contract;
import dev.a3stest.internal.contract.model.Contracts;
import dev.a3stest.internal.contract.model.DesignRegion;
import dev.a3stest.internal.contract.model.Element;
import dev.a3stest.internal.contract.model.Provenance;
import dev.a3stest.json.Json;
import dev.a3stest.provider.contract.ContractResponse;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReviewTest {
    private Path root;
    private Loans loans;
    private ContractDraft draft;
    private String conflict;
    private Path contract;
    private Path audit;

    @BeforeEach
    void generate(@TempDir Path folder) throws IOException {
        root = folder;
        loans = new Loans(Files.createDirectory(root.resolve("sources")));
        draft = loans.draft();
        conflict = draft.conflictIds().get(0);
        contract = root.resolve("loans.acl");
        audit = root.resolve("records/audit.json");
    }

    @Test
    void aReviewerAnswersEditsAndSelectsAndTheAuditRecordsIt() throws IOException {
        DraftReview review = DraftReview.by("qa")
                .approving(
                        "mock:wide:renew",
                        Json.object().with("severity", "blocking").with("name", null))
                .approving("mock:wide:panel")
                .approving("brief:wide:fee")
                .rejecting("brief:wide:renew")
                .selecting(conflict, "mock:wide:renew", "Newer")
                .answering("fees", "After a week");

        draft.publish(review, contract, audit);

        Contract loaded = Contracts.load(contract);
        List<Element> elements = loaded.variants().get(0).elements();
        assertThat(loaded.provenance())
                .extracting(Provenance::uri)
                .containsExactly("sources/brief.md", "sources/mock.png");
        assertThat(elements).extracting(Element::id).containsExactly("fee", "panel", "renew");
        assertThat(elements.get(0).citations())
                .singleElement()
                .matches(it -> it.quote().equals("A fee"));
        assertThat(elements.get(2).name()).isNull();
        assertThat(elements.get(2).designRegion())
                .isEqualTo(new DesignRegion("mock", DesignRegion.Space.IMAGE_PIXELS, 10, 20, 60, 30));
        assertThat(contract).hasContent(Acl.canonical(Acl.read(contract)));
        Json record = JsonParser.parse(Files.readString(audit));
        assertThat(record.get("contract_acl").asString()).isEqualTo(Files.readString(contract));
        assertThat(record.get("integrity_sha256").asString())
                .isEqualTo(Fields.digest(JsonObjects.without(record, "integrity_sha256")));
        assertThat(record.get("generated")
                        .get("conflicts")
                        .asList()
                        .get(0)
                        .get("status")
                        .asString())
                .isEqualTo("resolved");
        assertThat(record.get("review")).isEqualTo(JsonParser.parse("""
                {"reviewer":"qa",
                 "decisions":[
                  {"candidate_id":"mock:wide:renew","action":"approve","edits":[
                    {"field":"severity","from":"important","to":"blocking"},{"field":"name","from":"Extend","to":null}]},
                  {"candidate_id":"mock:wide:panel","action":"approve"},
                  {"candidate_id":"brief:wide:fee","action":"approve"},
                  {"candidate_id":"brief:wide:renew","action":"reject"}],
                 "conflict_resolutions":[{"conflict_id":"%s","selected_candidate_id":"mock:wide:renew","rationale":"Newer"}],
                 "answers":[{"decision_id":"fees","answer":"After a week"}]}""".formatted(conflict)));
        assertThat(failureOf(() -> ContractDraft.load(audit)).message()).contains("its stage is \"reviewed\"");
    }

    @Test
    void bothSidesCanBeRejectedAndAnUnusedSourceIsLeftOut() {
        draft.publish(onlyThePanel(), contract, audit);

        assertThat(contract).content().contains("panel").doesNotContain("element \"renew\"", "brief");
        assertThat(audit).content().contains("\"rejected_all\": true");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            +brief:wide:renew                                           | conflict_unresolved | "Renew" in brief, "Extend" in mock
            NEITHER +brief:wide:fee                                     | decision_unresolved | Add decision "fees"
            NEITHER                                                     | review_invalid | at least one approved
            NEITHER +brief:wide:renew                                   | review_invalid | rejects all sides, but
            BRIEF +mock:wide:panel                                      | review_invalid | not the approved candidate
            BRIEF +brief:wide:renew +mock:wide:renew +mock:wide:panel   | review_invalid | Approve only one
            BRIEF +brief:wide:renew +brief:wide:renew                   | review_invalid | twice
            BRIEF +brief:wide:renwe                                     | review_invalid | Did you mean brief:wide:renew?
            conflict "ID" { rationale = "r" }                           | review_invalid | either select, or reject_all
            decision "costs" { answer = "a" }                           | review_invalid | has no decision
            candidat "a" { }                                            | review_invalid | Did you mean candidate?
            generated_sha256 = "sha256:0"                               | review_invalid | another draft
            candidate "mock:wide:panel" { action = "aprove" }           | review_invalid | is approve or reject
            NEITHER ~ parent = "fee"                                    | review_invalid | "fee", which is not approved
            NEITHER ~ role = null                                       | review_invalid | needs a test_id
            NEITHER ~ role = "regoin"                                   | review_invalid | Did you mean region?
            NEITHER ~ id = "other"                                      | review_invalid | another id
            NEITHER ~ nme = "a"                                         | review_invalid | Did you mean name?
            NEITHER ~ name = secret("A")                                | review_invalid | must be a string
            """)
    void aReviewThatBreaksARuleWritesNothing(String shorthand, String code, String message) throws IOException {
        String blocks = shorthand
                .replaceAll("\\+(\\S+)", "candidate \"$1\" { action = \"approve\" }\n")
                .replaceAll("~(.*)", "candidate \"mock:wide:panel\" {\naction = \"approve\"\nedit {$1 }\n}")
                .replace("NEITHER", "conflict \"ID\" {\nreject_all = true\nrationale = \"r\"\n}\n")
                .replace("BRIEF", "conflict \"ID\" {\nselect = \"brief:wide:renew\"\nrationale = \"r\"\n}\n")
                .replace("ID", conflict);
        Path file = Files.writeString(
                root.resolve("review.acl"), "contract_review {\nreviewer = \"qa\"\n" + blocks + "\n}");

        Failure failure = failureOf(() -> draft.publish(DraftReview.load(file), contract, audit));

        assertThat(failure.code()).isEqualTo(CODE + code);
        assertThat(failure.message()).contains(message, "review.acl:");
        assertThat(List.of(contract, audit)).noneMatch(Files::exists);
    }

    @Test
    void sourcesThatDisagreeOnAVariantNeedItStated() {
        ContractDraft disputed = changed(it -> it.replaceFirst("\"overdue\"", "\"late\""));
        DraftReview review = onlyThePanel().approving("brief:wide:fee").answering("fees", "Always");

        assertThat(disputed.reviewTemplate()).contains("variant \"wide\" {");
        assertThat(failureOf(() -> disputed.publish(review, contract, audit)).message())
                .contains("state = \"late\" in brief; state = \"overdue\" in mock");
        disputed.publish(
                review.withVariant("wide", Json.object().with("state", "due").with("min_width", 800)), contract, audit);
        assertThat(contract).content().contains("state = \"due\"", "min_width = 800");
    }

    @Test
    void aTemplateApprovesNothingWhateverTheProviderWrote() throws IOException {
        String twoLines =
                Json.of("Why?\r\ncandidate \"a\" { action = \"approve\" }").toString();
        ContractDraft wordy =
                changed(it -> it.replace("\"When does a fee show?\"", twoLines).replace("\"Extend\"", twoLines));
        Path file = Files.writeString(root.resolve("review.acl"), wordy.reviewTemplate());

        assertThat(Acl.read(file).blocks().get(0).body().blocks()).hasSize(6);
        assertThat(failureOf(() -> wordy.publish(DraftReview.load(file), contract, audit))
                        .message())
                .contains("7 errors", "reviewer cannot be blank");
    }

    @Test
    void aDraftSurvivesAnEditorAndAMoveOfItsProject(@TempDir Path elsewhere) throws IOException {
        Path file = loans.folder().resolve("drafts/draft.json");
        draft.write(file);
        Files.writeString(file, "\uFEFF" + Files.readString(file).replace("\n", "\r\n"));

        Path moved = Files.move(loans.folder(), elsewhere.resolve("moved"));

        assertThat(ContractDraft.load(moved.resolve("drafts/draft.json")).toJson())
                .isEqualTo(draft.toJson());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "Extend"                     | "Lend"               | false | changed after it was generated
            (?s)"candidates".*           | ''                   | false | Not valid JSON
            workflow/1                   | workflow/x           | true  | its protocol is not
            (?s)"conflicts": .*?\\n    ] | "conflicts": []      | true  | do not follow from its candidates
            "A fee"                      | "A tip"              | true  | which is not bytes
            "max_elements": 1024         | "max_elements": 5001 | true  | max_elements is a whole number
            "name": "loans"              | "name": 1            | true  | name must be a string
            """)
    void aTamperedDraftIsRefused(String pattern, String replacement, boolean resealed, String message)
            throws IOException {
        Path file = root.resolve("draft.json");
        draft.write(file);
        String text = Files.readString(file).replaceFirst(pattern, replacement);
        if (resealed) {
            Json.Obj content = JsonObjects.without(JsonParser.parse(text), "integrity_sha256");
            text = content.with("integrity_sha256", Fields.digest(content)).toString();
        }
        Files.writeString(file, text);

        assertThat(failureOf(() -> ContractDraft.load(file)).toString())
                .startsWith("[" + CODE + "workflow_invalid]")
                .contains(message);
    }

    @Test
    void aSourceThatChangedSinceBlocksPublication() throws IOException {
        Path file = root.resolve("draft.json");
        draft.write(file);
        Files.writeString(loans.folder().resolve("brief.md"), Loans.BRIEF + "And more.");

        for (Runnable step : List.<Runnable>of(
                () -> ContractDraft.load(file), () -> draft.publish(onlyThePanel(), contract, audit))) {
            assertThat(failureOf(step).toString()).contains("workflow_invalid", "brief.md, has changed since");
        }
    }

    @Test
    void aContractNeedsItsSourcesInItsFolder() throws IOException {
        Path apart = Files.createDirectory(root.resolve("apart")).resolve("loans.acl");

        assertThat(failureOf(() -> draft.publish(onlyThePanel(), apart, audit)).code())
                .isEqualTo(CODE + "source_unreachable");
        Files.copy(loans.folder().resolve("mock.png"), apart.resolveSibling("mock.png"));
        draft.publish(onlyThePanel(), apart, audit);
        assertThat(Contracts.load(apart).provenance())
                .extracting(Provenance::uri)
                .containsExactly("mock.png");
    }

    @Test
    void nothingIsReplacedUnaskedAndASourceNever() throws IOException {
        Path taken = Files.writeString(root.resolve("audit.json"), "mine");
        Path source = loans.folder().resolve("../sources/brief.md");

        assertThat(failureOf(() -> draft.publish(onlyThePanel(), contract, taken))
                        .code())
                .isEqualTo("test.spec.output_exists");
        for (Path wrong : List.of(source, contract)) {
            assertThat(failureOf(() -> draft.withOverwrite(true).publish(onlyThePanel(), contract, wrong))
                            .code())
                    .isEqualTo("test.spec.output_invalid");
        }
        assertThat(contract).doesNotExist();
        draft.withOverwrite(true).publish(onlyThePanel(), contract, taken);
        assertThat(taken).content().contains("reviewed");
    }

    @Test
    void whenTheLastFileFailsTheOthersAreAsTheyWere() throws IOException {
        Files.writeString(contract, "former");
        Path last = root.resolve("last");
        Outputs outputs = new Outputs(List.of(contract, root.resolve("new"), last), true, List.of());
        Files.createDirectory(last);

        assertThat(failureOf(() -> outputs.write(List.of("a", "b", "c"))).code())
                .isEqualTo("test.run.write_failed");
        assertThat(contract).hasContent("former");
        assertThat(root.toFile().list()).containsExactlyInAnyOrder("loans.acl", "last", "sources");
    }

    private DraftReview onlyThePanel() {
        return DraftReview.by("qa").approving("mock:wide:panel").rejectingAll(conflict, "Renewal is automatic");
    }

    private ContractDraft changed(UnaryOperator<String> change) {
        return loans.answering(request -> ContractResponse.to(
                        request,
                        JsonParser.parse(change.apply(
                                        Loans.answer(request).toJson().toString()))
                                .asObject()))
                .generate();
    }
}

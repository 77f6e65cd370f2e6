package dev.a3stest.internal.contract.model;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.a3stest.internal.Digests;
import dev.a3stest.suite.AclRefusedException;
import dev.a3stest.suite.Diagnostic;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContractsTest {
    private static final String BRIEF = "Prêts\nRenew a loan.\n";
    private static final String CONTRACT = """
            surface_contract "loans" {
              version = 1
              context { mode = "operate" audience = ["librarian"] primary_outcome = "Renewal" }
              provenance "brief" { kind = "manual" uri = "brief.md" status = "reviewed" confidence = 100
                digest = "DIGEST" }
              variant "wide" {
                state = "overdue" min_width = 800 max_width = 1600 theme = "light" language = "fr"
                element "list" { test_id = "list" component_id = "Loans" required = false }
                element "renew" {
                  role = "button" name = "Renew" parent = "list" enabled = true severity = "blocking"
                  citation "why" { provenance = "brief" quote = "Renew a loan." start = 7 end = 20 }
                  design_region { provenance="brief" coordinate_space = "normalized" x = 0.7 y = 0 width = 0.3 height = 1 }
                }
              }
            }
            """.replace("DIGEST", Digests.of(BRIEF.getBytes(UTF_8)));

    @TempDir
    Path folder;

    @BeforeEach
    void writeTheBrief() throws IOException {
        Files.writeString(folder.resolve("brief.md"), BRIEF);
    }

    @Test
    void aContractIsReadAndWrittenBackTheSame() throws IOException {
        Contract contract = Contracts.load(Files.writeString(folder.resolve("c.acl"), CONTRACT, UTF_16));

        assertThat(contract.variants().get(0).elements().get(1))
                .isEqualTo(new Element(
                        "renew",
                        null,
                        null,
                        "button",
                        "Renew",
                        null,
                        "list",
                        Map.of(ElementState.ENABLED, true),
                        true,
                        Severity.BLOCKING,
                        List.of(new Citation("why", "brief", "Renew a loan.", 7, 20)),
                        new DesignRegion("brief", DesignRegion.Space.NORMALIZED, 0.7, 0, 0.3, 1)));
        assertThat(contract.variants().get(0).elements().get(0).severity()).isNull();
        assertThat(Contracts.parse("again", ContractAcl.write(contract), folder))
                .isEqualTo(contract);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            version = 1 | version = = 1 | 2 | syntax | acl.parse
            surface_contract | surface_contrat | 1 | root_required | Did you mean surface_contract?
            "loans" | `` | 1 | label_required | exactly one label
            version = 1 | version = 2 | 2 | version_unsupported | not 2
            version = 1 | verison = 1 | 2 | attribute_unknown | Did you mean version?
            version = 1 | varient "x" {} | 2 | block_unknown | Did you mean variant?
            context { | context "x" { | 3 | label_unexpected | takes no label
            "Renewal" } | "Renewal" } context {} | 3 | context_duplicate | already
            "Renewal" } | "Renewal" note {} } | 3 | nested_block_unknown | cannot hold a block
            "operate" | "operat" | 3 | mode_unknown | Did you mean operate?
            mode = "operate" | `` | 3 | attribute_required | context needs mode
            mode = | mdoe = | 3 | attribute_unknown | Did you mean mode?
            ["librarian"] | [] | 3 | audience_required | at least one
            ["librarian"] | [1] | 3 | type | Expected a string
            "Renewal" | " " | 3 | string_empty | cannot be blank
            "manual" | "manuel" | 4 | provenance_kind_unknown | Did you mean manual?
            "reviewed" | "done" | 4 | provenance_status_unknown | draft or reviewed
            confidence = 100 | confidence = 101 | 4 | confidence_range | not 101
            confidence = 100 | confidence = 99 | 10 | provenance_unreviewed | confidence = 100
            "reviewed" | "draft" | 10 | provenance_unreviewed | reviewed
            "sha256: | "md5: | 5 | provenance_digest_invalid | The file's is sha256:
            "brief.md" | "../brief.md" | 4 | provenance_uri_invalid | must not hold ".."
            "brief.md" | "/brief.md" | 4 | provenance_uri_invalid | is absolute
            "brief.md" | "gone.md" | 4 | provenance_unreadable | does not exist
            "wide" | "a b" | 6 | identifier_invalid | is not an id
            min_width = 800 | min_width = 1601 | 7 | viewport_range_invalid | more than max_width 1600
            min_width = 800 | min_width = 0.5 | 7 | number_range | whole number
            "light" | "lihgt" | 7 | theme_unknown | Did you mean light?
            test_id = "list" component_id = "Loans" | `` | 8 | element_identity_required | test_id, component_id or role
            required = false | required = "no" | 8 | type | true or false
            required = false | parent = "renew" | 8 | element_reference_cycle | list in renew in list
            false } | false } element "list" { role = "list" } | 8 | element_duplicate | line 8
            "button" | "buton" | 10 | role_unknown | Did you mean button?
            "button" | "generic" | 10 | role_unknown | by its test_id
            parent = "list" | parent = "lists" | 10 | element_reference_unknown | Did you mean list?
            "blocking" | "blockng" | 10 | severity_unknown | Did you mean blocking?
            provenance = "brief" | provenance = "breif" | 11 | citation_provenance_unknown | Did you mean brief?
            end = 20 | end = 7 | 11 | citation_span_invalid | less than end
            start = 7 end = 20 | start = 6 end = 19 | 11 | citation_span_mismatch | Did you mean start = 7 and end = 20?
            end = 20 | end = 99 | 11 | citation_span_mismatch | has only 21 bytes
            "Renew a loan." | "Renew a book." | 11 | citation_span_mismatch | nowhere in the file
            provenance="brief" | provenance="art" | 12 | design_region_provenance_unknown | Expected brief
            "normalized" | "normalised" | 12 | coordinate_space_unknown | Did you mean normalized?
            x = 0.7 | x = 0.8 | 12 | design_region_invalid | within 0 to 1
            """)
    void oneMistakeIsOneError(String right, String wrong, int line, String code, String words) {
        assertThat(errors(CONTRACT.replace(right, wrong))).singleElement().satisfies(error -> {
            assertThat(error.code()).isEqualTo("test.contract." + code);
            assertThat(error.location().line()).isEqualTo(line);
            assertThat(error.message()).contains(words);
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            | context_required provenance_required variant_required
            variant "v" { state = s } | element_required
            variant "v" {} variant "v" {} | variant_duplicate
            provenance "p" {} provenance "p" {} | provenance_duplicate
            variant "v" { element "e" { citation "c" {} citation "c" {} } } | citation_duplicate
            """)
    void blocksAreRequiredAndUnique(String body, String codes) {
        assertThat(errors("surface_contract \"c\" { " + Objects.toString(body, "") + " }"))
                .extracting(it -> it.code().replace("test.contract.", ""))
                .contains(codes.split(" "));
    }

    @Test
    void everyErrorIsToldInOrderWithItsPlace() {
        assertThat(errors(CONTRACT.replace("\"blocking\"", "fatal").replace("\"light\"", "drak")))
                .extracting(it -> it + " at " + it.path())
                .containsExactly(
                        "c.acl:7:64: [test.contract.theme_unknown] Unknown theme \"drak\". Did you mean dark?"
                                + " at surface_contract.loans.variant.wide.theme",
                        "c.acl:10:80: [test.contract.severity_unknown] Unknown severity \"fatal\". Expected blocking,"
                                + " important or suggestion at surface_contract.loans.variant.wide.element.renew.severity");
    }

    @Test
    void aChangedSourceGivesItsDigestAndSaysIfOnlyItsEncodingChanged() throws IOException {
        String crlf = BRIEF.replace("\n", "\r\n");

        assertThat(mismatchOf(BRIEF + "More")).contains("Review the contract").doesNotContain("Only");
        assertThat(mismatchOf(crlf)).contains("Only its line endings differ (the digest is of LF).");
        assertThat(mismatchOf("\uFEFF" + BRIEF)).contains("Only a byte order mark (BOM) was added.");
        assertThat(mismatchOf("\uFEFF" + crlf)).contains("line endings", "BOM");
    }

    @Test
    void oneCheckFillsInADigestAndASpan() {
        String sketch = CONTRACT.replaceAll("sha256:\\w+", "?").replace("start = 7 end = 20", "start = 0 end = 0");

        assertThat(errors(sketch).toString())
                .contains(Digests.of(BRIEF.getBytes(UTF_8)), "Did you mean start = 7 and end = 20?");
    }

    @Test
    void aSourceIsNeverReachedThroughALink() throws IOException {
        Files.createSymbolicLink(folder.resolve("link.md"), folder.resolve("brief.md"));

        assertThat(errors(CONTRACT.replace("brief.md", "link.md")))
                .extracting(Diagnostic::code)
                .containsExactly("test.contract.provenance_uri_invalid");
    }

    @Test
    void aPartsLengthIsHashedWithIt() {
        // printf '\0\0\0\0\0\0\0\2é\0\0\0\0\0\0\0\0' | sha256sum
        assertThat(Digests.ofParts("é", ""))
                .isEqualTo("20515eaeb079a63aacbb1f418c419d5275c32d1edae9c8bee51ed30013f2d04d");
    }

    private String mismatchOf(String brief) throws IOException {
        Files.writeString(folder.resolve("brief.md"), brief);
        List<Diagnostic> errors = errors(CONTRACT);
        assertThat(errors).extracting(Diagnostic::code).containsExactly("test.contract.provenance_digest_mismatch");
        assertThat(errors.get(0).message()).contains(Digests.of(brief.getBytes(UTF_8)));
        return errors.get(0).message();
    }

    private List<Diagnostic> errors(String text) {
        return assertThrows(AclRefusedException.class, () -> Contracts.parse("c.acl", text, folder))
                .diagnostics();
    }
}

package dev.a3stest.suite;

import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.geometry.LayoutRelation;
import dev.a3stest.internal.Kinds;
import dev.a3stest.internal.codec.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ManualExamplesTest {
    private final String manual = Files.readString(Path.of("../docs/acl.md"));

    ManualExamplesTest() throws IOException {}

    @Test
    void everyExampleIsAdmitted() {
        assertThat(fenced("acl")).hasSizeGreaterThan(3).allSatisfy(example -> {
            String text = example.contains("suite \"") ? example : Suites.around(example);
            assertThat(SuiteLoader.defaults().parse("example.acl", text).scenarios())
                    .isNotEmpty();
        });
    }

    @Test
    void theFaultyExampleGivesTheErrorsShown() {
        assertThat(Suites.refusalOf(fenced("acl faulty").get(0)).diagnostics())
                .map(Diagnostic::toString)
                .containsExactlyElementsOf(fenced("text").get(0).lines().toList());
    }

    @Test
    void theJsonExampleIsTheLastStepExample() {
        List<String> steps = fenced("acl");

        assertThat(ActionJson.read(JsonParser.parse(fenced("json").get(0))))
                .isEqualTo(Suites.actionOf(steps.get(steps.size() - 1)));
    }

    @Test
    void everyLayoutRelationIsNamed() {
        assertThat(LayoutRelation.values()).allSatisfy(it -> assertThat(manual).contains("`" + Kinds.of(it) + "`"));
    }

    @Test
    void theCodesAreThoseOfTheConformanceCasesAndOurOwn() {
        Stream<String> inherited = AdmissionCases.all().stream()
                .filter(it -> !AdmissionCases.isAdmitted(it))
                .map(it -> it.get("code").asString().replace("test.spec.", ""));
        Stream<String> added = Stream.of(
                "file_unreadable",
                "artifact_path_invalid",
                "contract_path_invalid",
                "url_invalid",
                "baseline_path_invalid",
                "baseline_target_unstable",
                "baseline_unwatchable",
                "state_path_invalid",
                "button_unknown",
                "watch_mode_unknown",
                "watch_until_invalid",
                "condition_invalid");
        Stream<String> documented = manual.lines()
                .dropWhile(line -> !line.startsWith("| `test.spec.` |"))
                .skip(2)
                .takeWhile(line -> line.startsWith("|"))
                .flatMap(line -> Stream.of(line.substring(1, line.indexOf('|', 1))
                        .replaceAll("[` ]", "")
                        .split(",", -1)));

        assertThat(documented).hasSameElementsAs(Stream.concat(inherited, added).toList());
    }

    private List<String> fenced(String language) {
        return Pattern.compile("```" + language + "\n(.*?)```", Pattern.DOTALL)
                .matcher(manual)
                .results()
                .map(it -> it.group(1))
                .toList();
    }
}

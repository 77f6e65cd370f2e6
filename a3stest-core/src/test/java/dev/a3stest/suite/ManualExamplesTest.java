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
import org.junit.jupiter.api.Test;

class ManualExamplesTest {
    private final String manual = Files.readString(Path.of("../docs/acl.md"));

    ManualExamplesTest() throws IOException {}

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

    private List<String> fenced(String language) {
        return Pattern.compile("```" + language + "\n(.*?)```", Pattern.DOTALL)
                .matcher(manual)
                .results()
                .map(it -> it.group(1))
                .toList();
    }
}

package dev.a3stest.suite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.a3stest.json.Json;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class ConformanceTest {
    @TestFactory
    Stream<DynamicTest> givesTheVerdictOfVersionOne() {
        return AdmissionCases.all().stream()
                .map(it -> DynamicTest.dynamicTest(it.get("name").asString(), () -> verify(it)));
    }

    private static void verify(Json example) {
        String text = example.get("acl").asString();
        if (AdmissionCases.isAdmitted(example)) {
            assertThat(SuiteLoader.defaults().parse("case.acl", text).scenarios())
                    .isNotEmpty();
            return;
        }
        AclRefusedException refusal = catchThrowableOfType(
                AclRefusedException.class, () -> SuiteLoader.defaults().parse("case.acl", text));
        // Each case has one fault, so a second error would be an echo of the first.
        assertThat(refusal.diagnostics()).singleElement().satisfies(error -> {
            assertThat(error.code()).isEqualTo(example.get("code").asString());
            assertThat(error.path()).isEqualTo(example.get("path").asString());
            assertThat(error.location().line()).isBetween(1, (int) text.lines().count() + 1);
        });
    }
}

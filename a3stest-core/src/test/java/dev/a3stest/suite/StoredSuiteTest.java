package dev.a3stest.suite;

import static dev.a3stest.testing.Failures.failureOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.internal.codec.JsonParser;
import dev.a3stest.internal.suite.SuiteJson;
import dev.a3stest.json.Json;
import dev.a3stest.testing.Samples;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The sample has every step, wait, expectation and target. Its JSON is what it meant when it was written. */
class StoredSuiteTest {
    static final SuiteLoader LOADER = SuiteLoader.of(Map.of("web", Set.of("turn_knob")));

    @Test
    void theSampleMeansWhatItMeant() {
        Json read = SuiteJson.of(LOADER.load(Samples.path("suite.acl")));

        assertThat(read.get("scenarios").asList())
                .containsExactlyElementsOf(Samples.text("suite-scenarios.jsonl")
                        .lines()
                        .map(JsonParser::parse)
                        .toList());
    }

    @Test
    void aNewerLanguageIsOneErrorAndTheAuthorsOwnVersionIsNone() {
        String suite =
                "suite \"s\" { version = 7 schema_version = %d scenario \"a\" { surface = \"web\" %s \"b\" { } } }";

        assertThat(LOADER.parse("s.acl", suite.formatted(1, "blur")).version()).isEqualTo(7);
        assertThat(failureOf(() -> LOADER.parse("s.acl", suite.formatted(2, "teleport"))))
                .hasToString("""
                        [test.spec.version_unsupported] The suite was refused for 1 error:
                          s.acl:1:42: [test.spec.version_unsupported] Only version 1 is known, not 2. Upgrade a3stest""");
    }
}

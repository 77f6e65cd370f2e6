package dev.a3stest.distributed.internal.job;

import static dev.a3stest.testing.Failures.failureOf;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.distributed.internal.store.Blob;
import dev.a3stest.distributed.internal.store.StoredFile;
import dev.a3stest.failure.Failure;
import dev.a3stest.json.Json;
import dev.a3stest.option.SessionOptions;
import dev.a3stest.session.Drivers;
import dev.a3stest.testing.ScriptedDriver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PackedResultTest {
    @TempDir
    Path folder;

    private Bench bench;
    private Blob packed;

    @BeforeEach
    void runAJob() {
        bench = new Bench(folder, "tui", """
                screenshot "shot" { path = "deep/shot.png" }
                click "last" { target = testid("go") }
                """);
        try (JobRunner runner =
                new JobRunner(Drivers.of(new ScriptedDriver("tui")), SessionOptions.defaults(), Set.of())) {
            packed = runner.run(bench.job, bench.blobs, Bench.QUIET);
        }
    }

    @Test
    void archivesTheEvidenceWhereTheResultSaysItIs() {
        PackedResult.Fetched fetched = bench.fetch(packed);

        assertThat(fetched.files())
                .containsExactly(new StoredFile("deep/shot.png", Blob.of("picture".getBytes(UTF_8)), "image/png"));
        assertThat(fetched.result().evidence().get(0).path())
                .isEqualTo(bench.archive.resolve("deep/shot.png"))
                .hasContent("picture");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            job-result/1                      | other/1                 | does not have the format
            "run_id":"run"                    | "run_id":"other"        | has the run_id "other"
            "bundle":"sha256:                 | "bundle":"sha256:0      | has the bundle
            "suite":"S"                       | "suite":"T"             | has the suite "T"
            "scenario_id":"one"               | "scenario_id":"two"     | has the scenario_id "two"
            "surface":"tui"                   | "surface":"web"         | has the surface "web"
            "status":"passed"                 | "status":"failed"       | which its failures do not give
            "status":"passed"                 | "status":"great"        | cannot be read
            "cleanup_error":null              | "cleanup_error":FAILURE | which its failures do not give
            "error":null}]                    | "error":FAILURE}]       | which its failures do not give
            ,\\{"id":"last".*"error":null}]   | ]                       | passed without the step "last"
            "id":"last","kind":"click"        | "id":"shot","kind":"screenshot" | repeated or not the scenario's
            "kind":"click"                    | "kind":"expect"         | repeated or not the scenario's
            "output":\\{"summary":"did[^}]*}  | "output":null           | nothing to show
            "start_ns":                       | "start_ns":-            | start_ns is not a whole number
            deep/shot.png                     | ../shot.png             | must not hold ".."
            deep/shot.png                     | /shot.png               | is absolute
            "files":\\{.*}},"result"          | "files":{},"result"     | lacks some of its evidence
            "files":\\{"deep/shot.png"        | "files":{"report.html"  | not its evidence
            "bytes":7                         | "bytes":6               | test.distributed.blob_corrupt
            "evidence":"[^"]*"                | "evidence":""           | cannot be read
            "earlier_attempts".*              | ''                      | cannot be read
            """)
    void refusesAResultThatItsJobCannotHaveGiven(String pattern, String replacement, String problem) {
        Json failure = Failure.mismatch("text", "No")
                .toJson()
                .with("evidence", Set.of())
                .with("retryable", false);
        String text = new String(bench.blobs.read(packed), UTF_8)
                .replaceAll(pattern, replacement.replace("FAILURE", failure.toString()));

        assertRefused(bench.blobs.put(text.getBytes(UTF_8)), problem);
    }

    @Test
    void refusesEvidenceThatChangedInTheStore() throws IOException {
        String hex = Blob.of("picture".getBytes(UTF_8)).sha256().substring("sha256:".length());
        Files.writeString(folder.resolve("store/runs/run/sha256").resolve(hex), "forgery");

        assertRefused(packed, "test.distributed.blob_corrupt");
    }

    private void assertRefused(Blob result, String problem) {
        Failure failure = failureOf(() -> bench.fetch(result));

        assertThat(failure.code()).isEqualTo("test.distributed.report_invalid");
        assertThat(failure.message()).contains(problem);
        assertThat(Stream.of(bench.archive.resolve("deep/shot.png"), folder.resolve("shot.png")))
                .noneMatch(Files::exists);
    }
}

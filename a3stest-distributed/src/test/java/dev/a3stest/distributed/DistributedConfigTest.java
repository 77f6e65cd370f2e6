package dev.a3stest.distributed;

import static dev.a3stest.distributed.PaperRuns.DIGEST;
import static dev.a3stest.distributed.PaperRuns.OTHER_DIGEST;
import static dev.a3stest.distributed.PaperRuns.quarantine;
import static dev.a3stest.testing.TestFiles.write;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.a3stest.distributed.internal.config.ConfigData;
import dev.a3stest.distributed.internal.plan.Pin;
import dev.a3stest.distributed.internal.plan.Quarantine;
import dev.a3stest.internal.suite.SuiteSelection;
import dev.a3stest.suite.AclRefusedException;
import dev.a3stest.suite.Location;
import dev.a3stest.testing.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DistributedConfigTest {
    @TempDir
    Path folder;

    @Test
    void readsEverySettingWhateverTheEncoding() throws IOException {
        String text = Samples.text("config.acl");
        Path file = folder.resolve("run.acl");
        Path root = folder.toRealPath();
        for (byte[] bytes : List.of(("\uFEFF" + text.replace("\n", "\r\n")).getBytes(UTF_8), text.getBytes(UTF_16))) {
            DistributedConfig config = DistributedConfig.load(Files.write(file, bytes));

            assertThat(config.cluster())
                    .contains(Cluster.of("temporal.test:7233", "s3://evidence/shop")
                            .withNamespace("qa")
                            .withPool("shop"));
            assertThat(config.data())
                    .isEqualTo(new ConfigData(
                            "nightly",
                            root.resolve("tests"),
                            root.resolve("history/nightly"),
                            "suites/café.acl",
                            List.of("data/users.csv"),
                            5,
                            7,
                            Duration.ofDays(1),
                            Duration.ofMinutes(2),
                            Duration.ofSeconds(2),
                            Duration.ZERO,
                            List.of(new Pin("linux-1.eu", DIGEST, OTHER_DIGEST, DIGEST, 4)),
                            List.of(new Quarantine(
                                    "cart",
                                    "The total flickers",
                                    "Zoë",
                                    "SHOP-12",
                                    Instant.ofEpochMilli(1_900_000_000_000L),
                                    new Location(file.toString(), 30, 3)))));
        }
    }

    @Test
    void onlyTheManifestIsRequired() throws IOException {
        DistributedConfig config = load("");
        Path root = folder.toRealPath();

        assertThat(config.cluster()).isEmpty();
        assertThat(config.data())
                .isEqualTo(new ConfigData(
                        "ci",
                        root,
                        root.resolve(".a3s-test/distributed/ci"),
                        "s.acl",
                        List.of(),
                        20,
                        100,
                        Duration.ofDays(90),
                        Duration.ofMinutes(10),
                        Duration.ofSeconds(10),
                        Duration.ofSeconds(15),
                        List.of(),
                        List.of()));
        assertThat(config.historyRoot()).doesNotExist();
    }

    @Test
    void aFolderStoreIsBesideTheConfig() throws IOException {
        assertThat(load("temporal { address = \"localhost:7233\" }\nstore { url = \"../blobs\" }")
                        .cluster())
                .contains(Cluster.of(
                        "localhost:7233",
                        folder.toRealPath().resolveSibling("blobs").toString()));
    }

    @Test
    void everyErrorIsListedAtItsPlace() {
        assertThat(errors("""
                history_windw = 3
                lease_ms = 10
                input_root = "../up"
                additional_inputs = ["ok.txt", "/abs"]
                temporal {
                  address = "http://localhost"
                  pool = "a b"
                }
                store { url = "s3://key:hunter2@bucket/x" }
                worker "w" { image_digest = "latest" }
                worker "w" {}
                quarantin "x" {}
                """ + quarantine("a", 1) + quarantine("a", 2)))
                .containsExactly(
                        "3:1 test.spec.attribute_unknown Unknown attribute \"history_windw\". Did you mean history_window?",
                        "4:12 test.spec.number_range lease_ms is 1000 to 600000, not the number 10",
                        "5:14 test.spec.path_invalid input_root \"../up\" must not hold \"..\"",
                        "6:21 test.spec.path_invalid additional_inputs \"/abs\" is absolute, and must be relative",
                        "8:13 test.spec.option_invalid Temporal's address is written like localhost:7233, not \"http://localhost\"",
                        "9:10 test.spec.option_invalid A pool's name is 1 to 64 letters, digits, - or _, not \"a b\"",
                        "11:15 test.spec.option_invalid A store is s3://bucket/prefix, file:///folder or a folder. The server and"
                                + " credentials of S3 come from AWS_ENDPOINT_URL, AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY",
                        "12:29 test.spec.digest_invalid image_digest is sha256: and 64 lower-case hex digits, not \"latest\"",
                        "13:1 test.spec.block_duplicate There is a block for the worker \"w\" already",
                        "14:1 test.spec.block_unknown Unknown block \"quarantin\". Did you mean quarantine?",
                        "21:1 test.distributed.quarantine_duplicate The scenario \"a\" is in quarantine already. Keep one of the blocks");
    }

    @Test
    void temporalAndTheStoreComeTogether() {
        assertThat(errors("temporal { address = \"localhost:7233\" }"))
                .singleElement()
                .asString()
                .contains("Add a store block");
        assertThat(errors("store { url = \"blobs\" }"))
                .singleElement()
                .asString()
                .contains("Add a temporal block");
        assertThat(errors("temporal {}\nstore {}")).hasSize(2).allMatch(it -> it.contains("attribute_required"));
    }

    @Test
    void aPathMayNotPassThroughALink() throws IOException {
        Files.createSymbolicLink(folder.resolve("link"), Files.createDirectory(folder.resolve("real")));

        assertThat(errors("input_root = \"link\"\nhistory_root = \"link/history\""))
                .hasSize(2)
                .allMatch(it -> it.endsWith("passes through a link"));
    }

    @Test
    void aConfigOfA3sTestGetsOneMessageThatSaysWhatToChange() {
        String worker = """
                worker "%s" {
                  endpoint = "https://worker.test"
                  authorization_env = "A3S_TEST_WORKER_AUTHORIZATION_A"
                  image_digest = "%s"
                }
                """;

        assertThat(errors(worker.formatted("a", DIGEST) + worker.formatted("b", DIGEST)))
                .containsExactly("""
                3:1 test.distributed.config_outdated This config is for A3S Test 1.0, which called each worker. \
                Here workers take their work from Temporal.
                    Remove endpoint and authorization_env from worker "a" (line 3).
                    Remove endpoint and authorization_env from worker "b" (line 8).
                    Add temporal { address = "HOST:7233" } and store { url = "s3://BUCKET/PREFIX" }, \
                or add neither and run with --local-workers N.
                    The worker blocks that remain let only those workers serve. Remove them all to let any serve.""");
    }

    @Test
    void aConfigInAFolderIsNotTakenForASuite() {
        load("");
        Path suite = write(folder.resolve("s.acl"), "suite \"s\" {}");

        assertThat(SuiteSelection.files(List.of(folder))).containsExactly(suite);
    }

    @Test
    void aSuiteGivenAsAConfigIsToldWhatToWrite() {
        Path suite = write(folder.resolve("s.acl"), "suite \"s\" {}");

        assertThat(catchThrowableOfType(AclRefusedException.class, () -> DistributedConfig.load(suite)))
                .hasMessageContaining("distributed_run \"ci\" { manifest = \"s.acl\" }");
    }

    private DistributedConfig load(String settings) {
        return DistributedConfig.load(write(
                folder.resolve("run.acl"), "distributed_run \"ci\" {\nmanifest = \"s.acl\"\n" + settings + "\n}"));
    }

    private List<String> errors(String settings) {
        AclRefusedException refusal = catchThrowableOfType(AclRefusedException.class, () -> load(settings));
        assertThat(refusal).hasMessageContaining("The config was refused").hasMessageContaining("run.acl:");
        return refusal.diagnostics().stream()
                .map(it -> it.location().line() + ":" + it.location().column() + " " + it.code() + " " + it.message())
                .toList();
    }
}

package dev.a3stest.distributed.internal.bundle;

import static dev.a3stest.testing.Failures.failureOf;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.distributed.internal.store.Blob;
import dev.a3stest.distributed.internal.store.Blobs;
import dev.a3stest.distributed.internal.store.Store;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.Digests;
import dev.a3stest.session.Drivers;
import dev.a3stest.testing.ScriptedDriver;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BundleTest {
    private static final String SUITE = """
            suite "Shop" {
              scenario "send" {
                surface = "web"
                upload "photo" { target = css("input") paths = ["./data/x/../photo.txt"] }
              }
              scenario "look" {
                surface = "web"
                expect "old" { baseline = "shots/old.png" }
                expect "new" { baseline = "shots/new.png" }
                verify_contract "cart" { contract = "contracts/cart.acl" variant = "any" state = "filled" }
              }
              scenario "named" {
                surface = "web"
                upload "photo" { target = css("input") paths = [env("PHOTO")] }
              }
            }
            """;

    @TempDir
    Path folder;

    private Path root;
    private Blobs blobs;

    @BeforeEach
    void writeInputs() throws IOException {
        root = folder.resolve("inputs");
        blobs = Store.open(folder.resolve("store").toString(), Map.of()).blobsOf("run");
        write("tests/shop.acl", SUITE);
        write("data/photo.txt", "photo");
        write("data/extra.txt", "extra");
        write("data/unused.txt", "unused");
        write("tests/shots/old.png", "old");
        write("tests/contracts/brief.md", "brief");
        write("tests/contracts/cart.acl", """
                surface_contract "cart" {
                  context { mode = "operate" audience = ["buyer"] primary_outcome = "Order" }
                  provenance "brief" { kind = "prd" uri = "brief.md" digest = "%s" status = "reviewed" confidence = 100 }
                  variant "any" {
                    state = "filled"
                    element "page" { role = "main" }
                  }
                }
                """.formatted(Digests.of("brief".getBytes(UTF_8))));
    }

    @Test
    void carriesExactlyTheFilesThatTheSuiteUses() throws IOException {
        Bundle sent = collect("data/extra.txt", "./data/photo.txt");
        Path far = folder.resolve("far");

        Bundle received = Bundle.unpack(blobs, sent.upload(blobs), far);

        try (Stream<Path> files = Files.walk(far)) {
            assertThat(files.filter(Files::isRegularFile).map(far::relativize))
                    .containsExactlyInAnyOrderElementsOf(Stream.of(
                                    "tests/shop.acl",
                                    "data/photo.txt",
                                    "data/extra.txt",
                                    "tests/shots/old.png",
                                    "tests/contracts/cart.acl",
                                    "tests/contracts/brief.md")
                            .map(Path::of)
                            .toList());
        }
        assertThat(received.digest()).isEqualTo(sent.digest());
        assertThat(fingerprints(received)).isEqualTo(fingerprints(sent));
    }

    @Test
    void aFingerprintFollowsOnlyItsOwnStepsAndFiles() throws IOException {
        Bundle first = collect("data/extra.txt");
        List<String> before = fingerprints(first);

        write("tests/shop.acl", "# A comment moves every line.\n" + SUITE);
        assertThat(collect("data/extra.txt").digest()).isNotEqualTo(first.digest());
        assertThat(fingerprints(collect("data/extra.txt"))).isEqualTo(before);

        write("data/extra.txt", "edited");
        assertThat(fingerprints(collect("data/extra.txt")))
                .filteredOn(before::contains)
                .isEqualTo(before.subList(0, 2));

        write("tests/shots/new.png", "new");
        assertThat(fingerprints(collect("data/extra.txt")))
                .filteredOn(before::contains)
                .isEqualTo(before.subList(0, 1));

        write("tests/shop.acl", SUITE.replace("css(\"input\")", "css(\"#file\")"));
        assertThat(fingerprints(collect("data/extra.txt"))).doesNotContainAnyElementsOf(before);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ../store/x       | must not hold ".."
            /data/photo.txt  | is absolute
            C:/photo.txt     | is absolute
            data             | names a folder
            data/none.txt    | does not exist
            data/empty.txt   | is empty
            data/large.bin   | is larger than 16 MiB
            linked/photo.txt | passes through a link
            data/aux.txt     | not every system takes
            data/what?.txt   | not every system takes
            data/dot.        | not every system takes
            data/Photo.txt   | collides with "data/photo.txt"
            Data/other.txt   | collides with "data/"
            """)
    void refusesAnInputThatCannotTravel(String path, String problem) throws IOException {
        write("data/empty.txt", "");
        write("data/Photo.txt", "photo");
        write("Data/other.txt", "other");
        sized("data/large.bin", (16 << 20) + 1);
        Files.createSymbolicLink(root.resolve("linked"), root.resolve("data"));

        Failure failure = failureOf(() -> collect(path));

        assertThat(failure.code()).isEqualTo("test.distributed.bundle_invalid");
        assertThat(failure.message()).contains(problem);
    }

    @Test
    void namesTheStepWhoseFileIsMissing() throws IOException {
        Files.delete(root.resolve("data/photo.txt"));

        assertThat(failureOf(this::collect).message())
                .contains("\"data/photo.txt\" does not exist", "photo at " + root.resolve("tests/shop.acl") + ":4");
    }

    @Test
    void boundsTheNumberAndTheSumOfItsFiles() {
        Contents many = new Contents();
        for (int i = 0; i < 1024; i++) {
            many.add("file-" + i, new byte[1]);
        }
        Contents large = new Contents();
        large.add("one", new byte[16 << 20]);
        large.add("two", new byte[1]);

        assertThat(failureOf(() -> many.add("more", new byte[1])).message()).contains("at most 1024 files");
        assertThat(failureOf(() -> large.requireRoom("more", 16 << 20)).message())
                .contains("past 32 MiB");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "data/photo.txt"            | "../photo.txt"        | must not hold ".."
            "data/photo.txt"            | "data//photo.txt"     | not every system takes
            "tests/shots/old.png"       | "Tests/shots/old.png" | collides
            "tests/shots/old.png"       | "data/photo.txt/old"  | collides
            "tests/shots/old.png"       | "data/photo.txt"      | is listed twice
            "manifest":"tests/shop.acl" | "manifest":"none.acl" | is not in the bundle
            "manifest":"tests/shop.acl" | "manifest":"data/photo.txt" | test.spec.syntax
            "bytes":3,                  | "bytes":300,          | is cut short
            "bytes":3,                  | "bytes":-3,           | is empty
            "bytes":3,                  | "bytes":2,            | does not have the digest
            "files":[                   | "files":[7,           | is damaged
            a3stest.bundle/1            | a3stest.other/1       | is damaged
            """)
    void aWorkerWritesNothingOfABadBundle(String good, String bad, String problem) {
        String bytes = new String(blobs.read(collect().upload(blobs)), UTF_8);
        Blob blob = blobs.put(bytes.replace(good, bad).getBytes(UTF_8));
        Path far = folder.resolve("far");

        assertThat(failureOf(() -> Bundle.unpack(blobs, blob, far)).toString()).contains(problem);
        assertThat(far).doesNotExist();
    }

    @Test
    void aWorkerReadsASuiteThatHasASurfaceWhichItLacks() throws IOException {
        write("kiosk.acl", "suite \"S\" { scenario \"s\" { surface = \"kiosk\"\n snapshot \"see\" {} } }");
        Bundle sent = Bundle.collect(root, "kiosk.acl", List.of(), Drivers.of(new ScriptedDriver("kiosk")));

        assertThat(Bundle.unpack(blobs, sent.upload(blobs), folder.resolve("far"))
                        .digest())
                .isEqualTo(sent.digest());
    }

    private Bundle collect(String... additionalInputs) {
        return Bundle.collect(root, "tests/shop.acl", List.of(additionalInputs));
    }

    private static List<String> fingerprints(Bundle bundle) {
        return bundle.suite().scenarios().stream().map(bundle::fingerprint).toList();
    }

    private void write(String path, String text) throws IOException {
        Files.createDirectories(root.resolve(path).getParent());
        Files.writeString(root.resolve(path), text);
    }

    private void sized(String path, long bytes) throws IOException {
        try (RandomAccessFile file = new RandomAccessFile(root.resolve(path).toFile(), "rw")) {
            file.setLength(bytes);
        }
    }
}

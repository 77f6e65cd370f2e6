package dev.a3stest.distributed.internal.store;

import static dev.a3stest.testing.Failures.failureOf;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.failure.A3sException;
import dev.a3stest.failure.Failure;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What every kind of store does. */
abstract class StoreContract {
    static final byte[] HELLO = "hello".getBytes(UTF_8);

    @TempDir
    Path files;

    Store store;
    Blobs blobs;

    abstract Store open();

    @BeforeEach
    void openStore() {
        store = open();
        blobs = store.blobsOf("run-1");
    }

    @AfterEach
    void closeStore() {
        store.close();
    }

    static String key(Blob blob) {
        return "runs/run-1/sha256/" + Sha256.hex(blob.sha256());
    }

    static byte[] noise(int length) {
        byte[] bytes = new byte[length];
        new Random(length).nextBytes(bytes);
        return bytes;
    }

    @Test
    void bytesAndFilesComeBackAsTheyWent() throws IOException {
        for (byte[] contents : List.of(new byte[0], HELLO, noise(3_000_001))) {
            Blob blob = blobs.put(Files.write(files.resolve("in"), contents));
            blobs.copy(blob, files.resolve("deep/out"));

            assertThat(blob).isEqualTo(Blob.of(contents)).isEqualTo(blobs.put(contents));
            assertThat(Arrays.mismatch(blobs.read(blob), contents)).isEqualTo(-1);
            assertThat(Files.mismatch(files.resolve("deep/out"), files.resolve("in")))
                    .isEqualTo(-1);
        }
    }

    @Test
    void otherBytesAreRefusedUntilAPutRepairsThem() {
        Blob blob = blobs.put(HELLO);
        for (String damage : List.of("jello", "hell", "hello!", "")) {
            store.shelf().put(key(blob), damage.getBytes(UTF_8));

            assertThat(failureOf(() -> blobs.read(blob)).code()).isEqualTo("test.distributed.blob_corrupt");
            assertThat(failureOf(() -> blobs.copy(blob, files.resolve("out"))).code())
                    .isEqualTo("test.distributed.blob_corrupt");
            assertThat(files).isEmptyDirectory();
        }

        blobs.put(HELLO);

        assertThat(blobs.read(blob)).isEqualTo(HELLO);
    }

    @Test
    void aRunSeesOnlyItsOwnBlobs() {
        Blob blob = blobs.put(HELLO);

        Failure failure = failureOf(() -> store.blobsOf("run-2").read(blob));

        assertThat(failure.code()).isEqualTo("test.distributed.blob_missing");
        assertThat(failure.isRetryable()).isFalse();
    }

    @Test
    void aFileThatChangesAsItIsStoredReplacesNothing() {
        Blob blob = blobs.put(HELLO);
        Supplier<InputStream> changed = () -> new CheckedStream(
                new ByteArrayInputStream("jello".getBytes(UTF_8)),
                blob,
                StoreFault.FILE_UNREADABLE::exception,
                e -> A3sException.cancelled());

        assertThat(failureOf(() -> store.shelf().put(key(blob), 5, changed)).code())
                .isEqualTo("test.distributed.file_unreadable");
        assertThat(blobs.read(blob)).isEqualTo(HELLO);
    }

    @Test
    void runsAreListedAndDeletedApart() {
        Blob blob = blobs.put(HELLO);
        store.blobsOf("run-10").put(HELLO);
        store.probe();

        assertThat(store.runIds()).containsExactlyInAnyOrder("run-1", "run-10");
        assertThat(store.shelf().items("probes")).isEmpty();
        assertThat(store.itemsOf("run-1")).singleElement().satisfies(item -> {
            assertThat(item.key()).isEqualTo(key(blob));
            assertThat(item.modified()).isAfter(Instant.now().minusSeconds(600));
        });

        store.shelf().delete(List.of(key(blob), key(blob)));

        assertThat(store.itemsOf("run-1")).isEmpty();
        assertThat(store.itemsOf("run-10")).hasSize(1);
    }

    @Test
    void everyChunkIsCheckedThoughTheBlobIsReadWholeOnlyOnce() {
        int block = ChunkReader.BLOCK;
        byte[] contents = noise(3 * block + 7);
        Blob blob = blobs.put(contents);
        ChunkReader reader = new ChunkReader(store);
        assertThat(reader.read("run-1", blob, block - 2, 5))
                .isEqualTo(Arrays.copyOfRange(contents, block - 2, block + 3));
        assertThat(reader.read("run-1", blob, 3L * block + 4, 99)).hasSize(3);
        assertThat(reader.read("run-1", blob, contents.length, 99)).isEmpty();

        byte[] damaged = Arrays.copyOf(contents, 2 * block);
        damaged[block + 100]++;
        store.shelf().put(key(blob), damaged);

        assertThat(reader.read("run-1", blob, 0, 9)).isEqualTo(Arrays.copyOf(contents, 9));
        assertThat(List.of(
                        failureOf(() -> reader.read("run-1", blob, block, 1)),
                        failureOf(() -> reader.read("run-1", blob, 3L * block, 1)),
                        failureOf(() -> new ChunkReader(store).read("run-1", blob, 0, 9))))
                .extracting(Failure::code)
                .containsOnly("test.distributed.blob_corrupt");
    }
}

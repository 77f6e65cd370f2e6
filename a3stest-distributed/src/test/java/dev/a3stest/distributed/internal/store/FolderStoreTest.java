package dev.a3stest.distributed.internal.store;

import static dev.a3stest.testing.Failures.failureOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FolderStoreTest extends StoreContract {
    @TempDir
    Path root;

    @Override
    Store open() {
        return Store.open(root.resolve("a store").toUri().toString(), Map.of());
    }

    @Test
    void aBlobHasThePermissionsThatTheUmaskGives() throws IOException {
        Path blob = root.resolve("a store").resolve(key(blobs.put(HELLO)));

        assertThat(Files.getPosixFilePermissions(blob))
                .isEqualTo(Files.getPosixFilePermissions(Files.createFile(root.resolve("plain"))));
    }

    @Test
    void aLinkIsNoBlob() throws IOException {
        Blob blob = blobs.put(HELLO);
        Path file = root.resolve("a store").resolve(key(blob));
        Files.createSymbolicLink(file, Files.move(file, root.resolve("outside")));

        assertThat(failureOf(() -> blobs.read(blob)).code()).isEqualTo("test.distributed.blob_missing");
    }

    @Test
    void manyMayPutAndReadOneBlobAtOnce() {
        byte[] contents = noise(100_000);

        assertThat(IntStream.range(0, 40).parallel().map(it -> blobs.read(blobs.put(contents)).length))
                .containsOnly(contents.length);
        assertThat(store.itemsOf("run-1")).hasSize(1);
    }

    @Test
    void aFileIsNoStore() throws IOException {
        Store file = Store.open(Files.createFile(root.resolve("file")).toString(), Map.of());

        assertThat(failureOf(file::probe).toString())
                .startsWith("[test.distributed.store_refused]")
                .endsWith("it is a file, not a folder");
    }

    @Test
    void namesThatCouldLeaveTheStoreAreRefused() {
        for (String runId : List.of("", "..", "a/b", "a\\b")) {
            assertThat(failureOf(() -> store.blobsOf(runId)).code()).isEqualTo("test.spec.option_invalid");
        }
        assertThatThrownBy(() -> new Blob("sha256:../x", 1)).isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> Blob.fromJson(Blob.of(HELLO).toJson().with("bytes", 1.5)))
                .isInstanceOf(IllegalArgumentException.class);
    }
}

package dev.a3stest.distributed.internal.store;

import dev.a3stest.failure.A3sException;
import dev.a3stest.internal.Digests;
import dev.a3stest.internal.artifact.Disk;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;

/** The blobs in one folder of a shelf. A put always writes, which repairs a damaged blob of the same name. */
final class RunBlobs implements Blobs {
    private static final long MOST_IN_MEMORY = 256L << 20;

    private final Shelf shelf;
    private final String folder;

    RunBlobs(Shelf shelf, String folder) {
        this.shelf = shelf;
        this.folder = folder;
    }

    @Override
    public Blob put(byte[] contents) {
        Blob blob = Blob.of(contents);
        shelf.put(key(blob), contents);
        return blob;
    }

    @Override
    public Blob put(Path file) {
        Blob blob = name(file);
        shelf.put(
                key(blob),
                blob.bytes(),
                () -> new CheckedStream(
                        open(file),
                        blob,
                        how -> StoreFault.FILE_UNREADABLE.exception(file + " changed while it was stored: it " + how),
                        e -> unreadable(file, e)));
        return blob;
    }

    @Override
    public byte[] read(Blob blob) {
        if (blob.bytes() > MOST_IN_MEMORY) {
            throw corrupt(blob, "is said to have " + blob.bytes() + " bytes, which no document has");
        }
        try (InputStream in = open(blob)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw unavailable(shelf, e);
        }
    }

    @Override
    public void copy(Blob blob, Path file) {
        try (InputStream in = open(blob)) {
            Disk.copy(in, file);
        } catch (IOException e) {
            throw Disk.unwritable(file, e);
        }
    }

    /** Its bytes count only once the last has been read. */
    InputStream open(Blob blob) {
        InputStream in = shelf.open(key(blob)).orElseThrow(() -> missing(blob));
        return new CheckedStream(in, blob, how -> corrupt(blob, how), e -> unavailable(shelf, e));
    }

    /** Part of what lies under the blob's name, which the caller must check. */
    byte[] unchecked(Blob blob, long offset, int length) {
        try (InputStream in = shelf.open(key(blob), offset, length).orElseThrow(() -> missing(blob))) {
            return in.readNBytes(length);
        } catch (IOException e) {
            throw unavailable(shelf, e);
        }
    }

    A3sException corrupt(Blob blob, String how) {
        return StoreFault.BLOB_CORRUPT.exception("The blob " + key(blob) + " in the store " + shelf + " " + how
                + ". Something has changed it; check the store, and run again");
    }

    static A3sException unavailable(Shelf shelf, IOException cause) {
        return StoreFault.STORE_UNAVAILABLE.exception(
                "Cannot read from the store " + shelf + ": " + Disk.reason(cause));
    }

    private A3sException missing(Blob blob) {
        return StoreFault.BLOB_MISSING.exception("The store " + shelf + " has no " + key(blob)
                + ". The coordinator and every worker must use the same store");
    }

    private String key(Blob blob) {
        return folder + "/" + Sha256.hex(blob.sha256());
    }

    private static Blob name(Path file) {
        MessageDigest digest = Digests.sha256();
        try (InputStream in = open(file)) {
            long bytes = in.transferTo(new DigestOutputStream(OutputStream.nullOutputStream(), digest));
            return new Blob(Digests.finish(digest), bytes);
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    private static InputStream open(Path file) {
        try {
            if (!Files.isRegularFile(file)) {
                throw new IOException("there is no such file");
            }
            return Files.newInputStream(file);
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    private static A3sException unreadable(Path file, IOException cause) {
        return StoreFault.FILE_UNREADABLE.exception("Cannot read " + file + ": " + Disk.reason(cause));
    }
}

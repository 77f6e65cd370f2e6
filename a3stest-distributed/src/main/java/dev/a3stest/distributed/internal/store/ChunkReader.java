package dev.a3stest.distributed.internal.store;

import dev.a3stest.internal.Digests;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Reads parts of blobs, and returns no byte that is not the blob's. The first read checks the whole blob and notes a
 * digest for each block. Later reads fetch and check only their blocks, so a blob read in chunks is read about twice.
 */
public final class ChunkReader {
    static final int BLOCK = 256 << 10;
    private static final int BLOBS_TO_REMEMBER = 64;

    private final Store store;
    private final Recent<Blob, List<String>> blockDigests = new Recent<>(BLOBS_TO_REMEMBER);

    public ChunkReader(Store store) {
        this.store = store;
    }

    /** The offset is at most the blob's length. */
    public byte[] read(String runId, Blob blob, long offset, int mostBytes) {
        RunBlobs blobs = store.runBlobs(runId);
        long end = Math.min(offset + mostBytes, blob.bytes());
        if (blob.bytes() <= BLOCK) {
            return Arrays.copyOfRange(blobs.read(blob), (int) offset, (int) end);
        }
        List<String> digests = blockDigests.get(blob, () -> digestBlocks(blobs, blob));
        if (offset == end) {
            return new byte[0];
        }
        long start = offset / BLOCK * BLOCK;
        int length = (int) (Math.min((end + BLOCK - 1) / BLOCK * BLOCK, blob.bytes()) - start);
        byte[] blocks = blobs.unchecked(blob, start, length);
        if (blocks.length < length) {
            throw blobs.corrupt(blob, "has fewer than " + blob.bytes() + " bytes");
        }
        for (int at = 0; at < length; at += BLOCK) {
            String digest = Digests.of(Arrays.copyOfRange(blocks, at, Math.min(at + BLOCK, length)));
            if (!digest.equals(digests.get((int) ((start + at) / BLOCK)))) {
                throw blobs.corrupt(blob, "has other bytes after offset " + (start + at));
            }
        }
        return Arrays.copyOfRange(blocks, (int) (offset - start), (int) (end - start));
    }

    private List<String> digestBlocks(RunBlobs blobs, Blob blob) {
        List<String> digests = new ArrayList<>();
        try (InputStream in = blobs.open(blob)) {
            for (byte[] block = in.readNBytes(BLOCK); block.length > 0; block = in.readNBytes(BLOCK)) {
                digests.add(Digests.of(block));
            }
            return digests;
        } catch (IOException e) {
            throw RunBlobs.unavailable(store.shelf(), e);
        }
    }
}

package dev.a3stest.distributed.internal.store;

import dev.a3stest.failure.A3sException;
import dev.a3stest.internal.Digests;
import java.io.IOException;
import java.io.InputStream;
import java.security.MessageDigest;
import java.util.function.Function;

/**
 * The bytes of a blob, or an exception in place of the last of them: whoever copies this stream never finishes a copy
 * of other bytes. Its faults are unchecked, so that they differ from those of the place that is copied to.
 */
final class CheckedStream extends InputStream {
    private final InputStream in;
    private final Blob blob;
    private final Function<String, A3sException> mismatch;
    private final Function<IOException, A3sException> unreadable;
    private final MessageDigest digest = Digests.sha256();
    private long left;
    private boolean checked;

    /** @param mismatch makes what is thrown, from the end of a sentence */
    CheckedStream(
            InputStream in,
            Blob blob,
            Function<String, A3sException> mismatch,
            Function<IOException, A3sException> unreadable) {
        this.in = in;
        this.blob = blob;
        this.mismatch = mismatch;
        this.unreadable = unreadable;
        this.left = blob.bytes();
    }

    @Override
    public int read() {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) {
        if (checked) {
            return -1;
        }
        try {
            int wanted = (int) Math.min(length, left);
            int count = in.readNBytes(buffer, offset, wanted);
            digest.update(buffer, offset, count);
            left -= count;
            if (count < wanted) {
                throw mismatch.apply("has " + (blob.bytes() - left) + " bytes, not " + blob.bytes());
            } else if (left == 0) {
                checkEnd();
            }
            return blob.bytes() == 0 ? -1 : count;
        } catch (IOException e) {
            throw unreadable.apply(e);
        }
    }

    @Override
    public void close() {
        try {
            in.close();
        } catch (IOException e) {
            throw unreadable.apply(e);
        }
    }

    private void checkEnd() throws IOException {
        if (in.read() >= 0) {
            throw mismatch.apply("has more than " + blob.bytes() + " bytes");
        }
        String actual = Digests.finish(digest);
        if (!actual.equals(blob.sha256())) {
            throw mismatch.apply("has the digest " + actual);
        }
        checked = true;
    }
}

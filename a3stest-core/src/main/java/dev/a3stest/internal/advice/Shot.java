package dev.a3stest.internal.advice;

import dev.a3stest.internal.Digests;
import dev.a3stest.provider.llm.Image;
import java.nio.ByteBuffer;

/** A PNG that may be sent to a provider. */
record Shot(Image image, int width, int height, String digest) {
    static final int MAX_SIDE = 32_768;
    static final int MAX_BYTES = 32 << 20;
    /** What a provider is told the file's name is. */
    static final String NAME = "observation.png";

    private static final long SIGNATURE = 0x89504E470D0A1A0AL;
    private static final int HEADER_BYTES = 24;

    /** Throws an {@link IllegalArgumentException} whose message ends the sentence "The screenshot ...". */
    static Shot of(byte[] png) {
        ByteBuffer header = ByteBuffer.wrap(png);
        if (png.length < HEADER_BYTES || header.getLong(0) != SIGNATURE) {
            throw new IllegalArgumentException("is not a PNG");
        }
        int width = header.getInt(16);
        int height = header.getInt(20);
        if (png.length > MAX_BYTES || Math.min(width, height) < 1 || Math.max(width, height) > MAX_SIDE) {
            throw new IllegalArgumentException("is " + width + "x" + height + " in " + png.length
                    + " bytes. The limits are " + MAX_SIDE + " pixels a side and 32 MiB");
        }
        return new Shot(Image.of(NAME, "image/png", png), width, height, Digests.of(png));
    }
}

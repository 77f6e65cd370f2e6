package dev.a3stest.internal.baseline;

import dev.a3stest.internal.PngWriter;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Reads and writes PNG files in memory. */
public final class Png {
    static final int MAX_BYTES = 32 << 20;
    static final long MAX_PIXELS = 1L << 25;

    private static final long SIGNATURE = 0x89504E470D0A1A0AL;
    private static final int HEADER_BYTES = 24;

    private Png() {}

    /** Throws an {@link IllegalArgumentException} whose message ends the sentence "The file ...". */
    public static Picture decode(byte[] bytes) {
        ByteBuffer header = ByteBuffer.wrap(bytes);
        if (bytes.length < HEADER_BYTES || header.getLong(0) != SIGNATURE) {
            String start = new String(bytes, 0, Math.min(bytes.length, 64), StandardCharsets.ISO_8859_1);
            throw new IllegalArgumentException(
                    start.contains("git-lfs") ? "is a Git LFS pointer, not a PNG: run git lfs pull" : "is not a PNG");
        }
        // A few bytes can claim gigabytes of pixels, so the claim is checked before any is decoded.
        long width = Integer.toUnsignedLong(header.getInt(16));
        long height = Integer.toUnsignedLong(header.getInt(20));
        if (width > MAX_PIXELS || height > MAX_PIXELS || width * height > MAX_PIXELS) {
            throw new IllegalArgumentException(
                    "is " + width + "x" + height + ", and at most " + MAX_PIXELS + " pixels can be compared");
        }
        ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
        try (var in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
            reader.setInput(in, true, true);
            BufferedImage image = reader.read(0);
            return new Picture(image.getWidth(), image.getHeight(), pixelsOf(image));
        } catch (IOException | RuntimeException e) {
            throw new IllegalArgumentException("is a damaged PNG", e);
        } finally {
            reader.dispose();
        }
    }

    public static byte[] encode(Picture picture) {
        return PngWriter.encode(imageOf(picture));
    }

    static BufferedImage imageOf(Picture picture) {
        BufferedImage image = new BufferedImage(picture.width(), picture.height(), BufferedImage.TYPE_INT_ARGB);
        image.getRaster().setDataElements(0, 0, picture.width(), picture.height(), picture.pixels());
        return image;
    }

    private static int[] pixelsOf(BufferedImage image) {
        int width = image.getWidth();
        int[] pixels = image.getRGB(0, 0, width, image.getHeight(), null, 0, width);
        // An optimiser stores a colourless picture as grey, which Java takes for linear light and would brighten.
        if (image.getColorModel().getColorSpace().getType() == ColorSpace.TYPE_GRAY) {
            Raster raster = image.getRaster();
            int shift = image.getColorModel().getComponentSize(0) - Byte.SIZE;
            for (int i = 0; i < pixels.length; i++) {
                pixels[i] = (pixels[i] & 0xFF000000) | (raster.getSample(i % width, i / width, 0) >> shift) * 0x010101;
            }
        }
        return pixels;
    }
}

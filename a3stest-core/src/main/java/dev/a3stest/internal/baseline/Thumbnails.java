package dev.a3stest.internal.baseline;

import dev.a3stest.evidence.Output;
import dev.a3stest.failure.Failure;
import dev.a3stest.internal.PngWriter;
import dev.a3stest.internal.artifact.Disk;
import dev.a3stest.json.Json;
import java.awt.geom.AffineTransform;
import java.awt.image.AffineTransformOp;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Shrinks screenshots, since a model takes a picture only up to some size. */
public final class Thumbnails {
    private Thumbnails() {}

    /** Replaces the step's picture if a side is longer than this. The data then has the {@code scale} it was given. */
    public static Output shrink(Output screenshot, int maxDimension) {
        Path file = screenshot.evidence().get(0).path();
        Picture picture = read(file);
        double scale = (double) maxDimension / Math.max(picture.width(), picture.height());
        if (scale >= 1) {
            return screenshot;
        }
        BufferedImage image = Png.imageOf(picture);
        // One large step would skip pixels, and with them the strokes of text.
        while (Math.max(image.getWidth(), image.getHeight()) > 2 * maxDimension) {
            image = resized(image, image.getWidth() / 2.0, image.getHeight() / 2.0);
        }
        image = resized(image, picture.width() * scale, picture.height() * scale);
        Disk.write(file, PngWriter.encode(image));
        Json.Obj data = screenshot.data() instanceof Json.Obj fields ? fields : Json.object();
        return new Output(
                screenshot.summary(),
                data.with("width", image.getWidth())
                        .with("height", image.getHeight())
                        .with("scale", scale),
                screenshot.evidence());
    }

    private static Picture read(Path file) {
        try {
            return Png.decode(Files.readAllBytes(file));
        } catch (IOException e) {
            throw Disk.unwritable(file, e);
        } catch (IllegalArgumentException e) {
            throw Failure.run("picture_unreadable", "Cannot shrink " + file + ", which " + e.getMessage())
                    .exception(e);
        }
    }

    private static BufferedImage resized(BufferedImage image, double width, double height) {
        BufferedImage smaller = new BufferedImage(
                (int) Math.max(1, Math.round(width)),
                (int) Math.max(1, Math.round(height)),
                BufferedImage.TYPE_INT_ARGB);
        // Unlike a Graphics2D, this needs no display.
        AffineTransform scaling = AffineTransform.getScaleInstance(
                (double) smaller.getWidth() / image.getWidth(), (double) smaller.getHeight() / image.getHeight());
        return new AffineTransformOp(scaling, AffineTransformOp.TYPE_BILINEAR).filter(image, smaller);
    }
}

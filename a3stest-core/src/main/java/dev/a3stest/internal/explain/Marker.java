package dev.a3stest.internal.explain;

import dev.a3stest.geometry.LayoutRelation;
import dev.a3stest.geometry.Rect;
import dev.a3stest.internal.PngWriter;
import dev.a3stest.internal.artifact.Disk;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Outlines boxes on a PNG. It sets pixels itself, because a {@code Graphics} would start the window system. */
public final class Marker {
    private static final int MAGENTA = 0xFFE6007E;
    private static final int ORANGE = 0xFFFF8C00;
    private static final int WHITE = 0xFFFFFFFF;
    private static final int PICTURE_WIDTH_PER_UNIT = 1280;

    private final BufferedImage picture;
    private final int unit;

    private Marker(BufferedImage picture) {
        this.picture = picture;
        this.unit = Math.max(1, picture.getWidth() / PICTURE_WIDTH_PER_UNIT);
    }

    /** Replaces the file with a marked one of the same size, or leaves it as it was. */
    public static void draw(Path png, List<Mark> marks) throws IOException {
        BufferedImage picture =
                ImageIO.read(new MemoryCacheImageInputStream(new ByteArrayInputStream(Files.readAllBytes(png))));
        if (picture == null) {
            throw new IOException(png + " is not a picture");
        }
        marks.stream().sorted(Comparator.comparing(Mark::kind)).forEach(new Marker(picture)::outline);
        Disk.write(png, PngWriter.encode(picture));
    }

    /** Rings around the box, so that its content stays readable: colour between two of white, to show on any ground. */
    private void outline(Mark mark) {
        if (mark.box().right() <= 0
                || mark.box().bottom() <= 0
                || mark.box().x() >= picture.getWidth()
                || mark.box().y() >= picture.getHeight()) {
            return;
        }
        int rings = 5 * unit;
        // An outline wholly off the picture, as an overlay's, is pulled in. Any other would then cover a first letter.
        int inset = LayoutRelation.CONTAINS.holds(
                        mark.box(), new Rect(0, 0, picture.getWidth(), picture.getHeight()), rings)
                ? rings
                : 0;
        int left = Math.max(inset, (int) Math.floor(mark.box().x()));
        int top = Math.max(inset, (int) Math.floor(mark.box().y()));
        int right =
                Math.min(picture.getWidth() - inset, (int) Math.ceil(mark.box().right())) - 1;
        int bottom =
                Math.min(picture.getHeight() - inset, (int) Math.ceil(mark.box().bottom())) - 1;
        for (int ring = 1; ring <= rings; ring++) {
            boolean edge = ring <= unit || ring > rings - unit;
            for (int x = left - ring; x <= right + ring; x++) {
                int colour = edge ? WHITE : colourAt(x, mark.kind());
                set(x, top - ring, colour);
                set(x, bottom + ring, colour);
            }
            for (int y = top - ring; y <= bottom + ring; y++) {
                int colour = edge ? WHITE : colourAt(y, mark.kind());
                set(left - ring, y, colour);
                set(right + ring, y, colour);
            }
        }
    }

    private int colourAt(int position, Mark.Kind kind) {
        if (kind == Mark.Kind.TARGET) {
            return MAGENTA;
        }
        return position / (4 * unit) % 3 == 2 ? WHITE : ORANGE;
    }

    private void set(int x, int y, int colour) {
        if (x >= 0 && y >= 0 && x < picture.getWidth() && y < picture.getHeight()) {
            picture.setRGB(x, y, colour);
        }
    }
}

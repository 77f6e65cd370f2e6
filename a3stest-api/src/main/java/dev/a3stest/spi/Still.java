package dev.a3stest.spi;

import dev.a3stest.action.Action;
import dev.a3stest.failure.Failure;
import dev.a3stest.geometry.Rect;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A picture to compare with a baseline, and where some elements were when it was taken. Immutable. */
public final class Still {
    private final byte[] png;
    private final List<Facts> boxes;
    private final @Nullable Rect area;
    private final boolean clipped;

    private Still(byte[] png, List<Facts> boxes, @Nullable Rect area, boolean clipped) {
        this.png = png;
        this.boxes = boxes;
        this.area = area;
        this.clipped = clipped;
    }

    /** A picture that shows exactly the box of its target, or else the viewport, with the answer to each probe. */
    public static Still of(byte[] png, List<Facts> boxes) {
        return new Still(png.clone(), List.copyOf(boxes), null, false);
    }

    static Still byScreenshot(Driver driver, Action.Screenshot shot, List<Probe.Elements> boxes, Deadline deadline) {
        Path file = driver.perform(shot, deadline).evidence().get(0).path();
        try {
            byte[] png = Files.readAllBytes(file);
            Files.delete(file);
            return of(png, boxes.stream().map(it -> driver.look(it, deadline)).toList());
        } catch (IOException e) {
            throw Failure.run("write_failed", "Cannot read back the screenshot " + file + ": " + e)
                    .exception(e);
        }
    }

    /** For a picture that shows anything else: what it shows, in the coordinates of the boxes. */
    public Still showing(Rect area) {
        return new Still(png, boxes, area, clipped);
    }

    /** For boxes in a frame, outside whose viewport the picture shows another document. */
    public Still clippedToViewport() {
        return new Still(png, boxes, area, true);
    }

    /** A copy of the encoded picture. */
    public byte[] png() {
        return png.clone();
    }

    /** The answer to each probe, in the order in which they were asked. */
    public List<Facts> boxes() {
        return boxes;
    }

    /** What the picture shows, if {@link #showing} said so. */
    public Optional<Rect> area() {
        return Optional.ofNullable(area);
    }

    /** Whether the boxes count only as far as they lie in their frame's viewport. */
    public boolean isClippedToViewport() {
        return clipped;
    }
}

package dev.a3stest.tui.internal.capture;

import dev.a3stest.geometry.Rect;
import dev.a3stest.internal.PngWriter;
import dev.a3stest.spi.DriverFault;
import dev.a3stest.text.TextStyle.Effect;
import dev.a3stest.tui.internal.Tui;
import dev.a3stest.tui.internal.screen.Line;
import dev.a3stest.tui.internal.screen.Mode;
import dev.a3stest.tui.internal.screen.Palette;
import dev.a3stest.tui.internal.screen.Screen;
import dev.a3stest.tui.internal.screen.Style;
import java.awt.AWTError;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.Optional;
import java.util.stream.IntStream;

/** Draws a screen as a PNG. It needs a font, but no display. */
public final class Picture {
    private static final int CELL_WIDTH = 9;
    private static final int CELL_HEIGHT = 18;
    private static final int BASELINE = 14;
    private static final int FONT_SIZE = 15;
    private static final int MAX_CELLS = 200_000;

    private final Graphics2D canvas;
    private final Font font = new Font(Font.MONOSPACED, Font.PLAIN, FONT_SIZE);

    private Picture(Graphics2D canvas) {
        this.canvas = canvas;
        canvas.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    }

    /** The font that screenshots use, if this machine can draw text. */
    public static Optional<String> fontName() {
        try {
            return Optional.of(new Font(Font.MONOSPACED, Font.PLAIN, FONT_SIZE).getFamily());
        } catch (RuntimeException | LinkageError | InternalError | AWTError noFonts) {
            return Optional.empty();
        }
    }

    /** Where a rectangle of cells is on a picture of the screen. */
    static Rect pixelsOf(Rect cells) {
        return new Rect(
                cells.x() * CELL_WIDTH,
                cells.y() * CELL_HEIGHT,
                cells.width() * CELL_WIDTH,
                cells.height() * CELL_HEIGHT);
    }

    /** Draws a rectangle of cells. Rows above 0 are those of the history. */
    static byte[] of(Screen screen, Rect cells) {
        Rectangle area = new Rectangle((int) cells.x(), (int) cells.y(), (int) cells.width(), (int) cells.height());
        if (area.width * area.height > MAX_CELLS) {
            throw Tui.fault(
                    DriverFault.ARTIFACT_OUTPUT_INVALID,
                    "A screenshot shows at most " + MAX_CELLS + " cells, not " + area.width * area.height);
        }
        try {
            BufferedImage image =
                    new BufferedImage(area.width * CELL_WIDTH, area.height * CELL_HEIGHT, BufferedImage.TYPE_3BYTE_BGR);
            Graphics2D canvas = image.createGraphics();
            try {
                canvas.translate(-area.x * CELL_WIDTH, -area.y * CELL_HEIGHT);
                Picture picture = new Picture(canvas);
                IntStream.range(area.y, area.y + area.height).forEach(row -> picture.drawRow(screen, row));
            } finally {
                canvas.dispose();
            }
            return PngWriter.encode(image);
        } catch (LinkageError | InternalError | AWTError e) {
            throw DriverFault.CAPABILITY_UNAVAILABLE
                    .on(
                            Tui.SURFACE,
                            "This JVM cannot draw text (" + e + "). Install fontconfig and a monospaced font, such as"
                                    + " fonts-dejavu-core; if DISPLAY names no server, add -Djava.awt.headless=true")
                    .exception(e);
        }
    }

    private void drawRow(Screen screen, int row) {
        Line line = row < 0
                ? screen.history().get(screen.history().size() + row)
                : screen.rows().get(row);
        for (int column = 0; column < screen.columns(); column++) {
            if (line.width(column) > 0) {
                Rectangle cell = new Rectangle(
                        column * CELL_WIDTH, row * CELL_HEIGHT, line.width(column) * CELL_WIDTH, CELL_HEIGHT);
                boolean cursor = screen.has(Mode.CURSOR_VISIBLE)
                        && screen.cursor().row() == row
                        && cell.contains(screen.cursor().column() * CELL_WIDTH, cell.y);
                drawCell(line.glyph(column), line.style(column), cursor, cell);
            }
        }
    }

    private void drawCell(String glyph, long style, boolean cursor, Rectangle cell) {
        int foreground = Style.rgb(Style.foreground(style), Palette.FOREGROUND);
        int background = Style.rgb(Style.background(style), Palette.BACKGROUND);
        if (Style.has(style, Effect.DIM)) {
            foreground = ((foreground & 0xFEFEFE) + (background & 0xFEFEFE)) / 2;
        }
        boolean swapped = Style.has(style, Effect.INVERSE) != cursor;
        canvas.setClip(cell);
        canvas.setColor(new Color(swapped ? foreground : background));
        canvas.fill(cell);
        canvas.setColor(new Color(swapped ? background : foreground));
        if (!glyph.isBlank()) {
            drawGlyph(glyph, style, cell);
        }
        if (Style.has(style, Effect.UNDERLINE)) {
            canvas.fillRect(cell.x, cell.y + BASELINE + 2, cell.width, 1);
        }
        if (Style.has(style, Effect.STRIKETHROUGH)) {
            canvas.fillRect(cell.x, cell.y + CELL_HEIGHT / 2, cell.width, 1);
        }
    }

    private void drawGlyph(String glyph, long style, Rectangle cell) {
        if (!font.canDisplay(glyph.codePointAt(0))) {
            canvas.drawRect(cell.x + 1, cell.y + 3, cell.width - 3, BASELINE - 3);
            return;
        }
        // Variation selectors and joiners that no font has would each show as a box.
        int missing = font.canDisplayUpTo(glyph);
        String drawn = missing < 0 ? glyph : glyph.substring(0, missing);
        canvas.setFont(font.deriveFont((Style.has(style, Effect.BOLD) ? Font.BOLD : Font.PLAIN)
                | (Style.has(style, Effect.ITALIC) ? Font.ITALIC : Font.PLAIN)));
        int spare = cell.width - canvas.getFontMetrics().stringWidth(drawn);
        canvas.drawString(drawn, cell.x + Math.max(0, spare / 2), cell.y + BASELINE);
    }
}

package dev.a3stest.gui.internal.scene;

import dev.a3stest.geometry.Rect;
import dev.a3stest.gui.internal.backend.Areas;
import dev.a3stest.gui.internal.backend.CutOff;
import dev.a3stest.gui.internal.backend.GuiFault;
import dev.a3stest.gui.internal.backend.Patience;
import dev.a3stest.gui.internal.host.Child;
import dev.a3stest.gui.internal.host.Executables;
import dev.a3stest.json.Json;
import dev.a3stest.spi.Deadline;
import dev.a3stest.spi.DriverContext;
import dev.a3stest.spi.DriverFault;
import java.awt.geom.AffineTransform;
import java.awt.image.AffineTransformOp;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import javax.imageio.ImageIO;

/** Reads the text in a picture with the installed {@code tesseract}. */
public final class Tesseract {
    // It is trained on print, whose letters have more pixels than a screen's.
    private static final int SCALE = 2;
    private static final int LEAST_CONFIDENCE = 50;

    private final Path executable;
    private final String language;
    private final DriverContext context;
    private final Path picture;

    private Tesseract(Path executable, String language, DriverContext context) {
        this.executable = executable;
        this.language = language;
        this.context = context;
        picture = context.ownership().tempDirectory().resolve("window.bmp");
    }

    /** Fails, with the command to install them, unless tesseract and each language are there. */
    public static Tesseract find(String language, DriverContext context, Deadline deadline) {
        Path executable = Executables.find("tesseract", context.options().environment())
                .orElseThrow(() -> Executables.missing("OCR needs tesseract", List.of("tesseract-ocr")));
        Tesseract tesseract = new Tesseract(executable, language, context);
        List<String> installed = tesseract.run(deadline, "--list-langs");
        for (String wanted : language.split("\\+", -1)) {
            if (!installed.contains(wanted)) {
                throw Executables.missing(
                        "Tesseract lacks the language " + Json.of(wanted),
                        List.of("tesseract-ocr-" + wanted.replace('_', '-')));
            }
        }
        return tesseract;
    }

    List<Line> read(BufferedImage image, Deadline deadline) {
        BufferedImage large =
                new BufferedImage(image.getWidth() * SCALE, image.getHeight() * SCALE, BufferedImage.TYPE_INT_RGB);
        new AffineTransformOp(AffineTransform.getScaleInstance(SCALE, SCALE), AffineTransformOp.TYPE_BICUBIC)
                .filter(image, large);
        try {
            ImageIO.write(large, "bmp", picture.toFile());
        } catch (IOException e) {
            throw GuiFault.of(DriverFault.COMMAND_FAILED, "The picture for tesseract could not be written: " + e);
        }
        Map<List<String>, Line> lines = new LinkedHashMap<>();
        // Columns: level, page, block, paragraph, line, word, left, top, width, height, confidence, text.
        run(deadline, picture.toString(), "stdout", "-l", language, "--psm", "11", "--dpi", "192", "tsv").stream()
                .skip(1)
                .map(row -> List.of(row.split("\t", -1)))
                .filter(row -> row.size() == 12
                        && !row.get(11).isBlank()
                        && Double.parseDouble(row.get(10)) >= LEAST_CONFIDENCE)
                .forEach(row -> lines.merge(row.subList(1, 5), word(row), Line::followedBy));
        return List.copyOf(lines.values());
    }

    private static Line word(List<String> row) {
        double[] n = row.subList(6, 10).stream()
                .mapToDouble(it -> Double.parseDouble(it) / SCALE)
                .toArray();
        return new Line(row.get(11), new Rect(n[0], n[1], n[2], n[3]));
    }

    private List<String> run(Deadline deadline, String... arguments) {
        List<String> command = new ArrayList<>(List.of(arguments));
        command.add(0, executable.toString());
        Map<String, String> environment = new HashMap<>(context.options().environment());
        // Its threads spin, which on a busy machine makes it many times slower.
        environment.put("OMP_THREAD_LIMIT", "1");
        try (Child child = Child.start(new ProcessBuilder(command), environment, context.ownership())) {
            Future<List<String>> output = Patience.inBackground("ocr", () -> {
                List<String> rows = child.process()
                        .inputReader(StandardCharsets.UTF_8)
                        .lines()
                        .toList();
                if (child.process().waitFor() != 0) {
                    throw new IOException("exit code " + child.process().exitValue() + child.lastWords());
                }
                return rows;
            });
            return Patience.await(output, Patience.toRead(deadline)).orElseThrow(() -> CutOff.PIXELS.exception());
        } catch (ExecutionException e) {
            throw GuiFault.of(DriverFault.COMMAND_FAILED, "Tesseract failed: " + e.getMessage());
        }
    }

    /** Words that stand together, and where in the picture. */
    record Line(String text, Rect box) {
        Line followedBy(Line next) {
            return new Line(text + " " + next.text, Areas.around(box, next.box));
        }
    }
}

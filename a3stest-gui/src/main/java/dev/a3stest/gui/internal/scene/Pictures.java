package dev.a3stest.gui.internal.scene;

import dev.a3stest.action.Action;
import dev.a3stest.evidence.Evidence;
import dev.a3stest.evidence.Output;
import dev.a3stest.failure.A3sException;
import dev.a3stest.geometry.Rect;
import dev.a3stest.gui.internal.backend.Areas;
import dev.a3stest.gui.internal.backend.Backend;
import dev.a3stest.gui.internal.backend.GuiFault;
import dev.a3stest.gui.internal.backend.NotReady;
import dev.a3stest.gui.internal.backend.Stillness;
import dev.a3stest.internal.PngWriter;
import dev.a3stest.json.Json;
import dev.a3stest.spi.Deadline;
import dev.a3stest.spi.DriverContext;
import dev.a3stest.spi.DriverFault;
import dev.a3stest.target.Target;
import java.awt.image.BufferedImage;
import java.time.Duration;

/** Screenshots, of what the screen shows. */
public final class Pictures {
    private static final Duration TIME_TO_FIND_THE_WINDOW = Duration.ofSeconds(2);
    private static final Duration TIME_TO_PAINT = Duration.ofMillis(500);

    private final Backend backend;
    private final Windows windows;
    private final Finder finder;
    private final DriverContext context;

    public Pictures(Backend backend, Windows windows, Finder finder, DriverContext context) {
        this.backend = backend;
        this.windows = windows;
        this.finder = finder;
        this.context = context;
    }

    public Output save(Action.Screenshot action, Deadline deadline) {
        Target target = action.target();
        Rect area = action.fullPage()
                ? backend.screen(deadline)
                : target == null ? window(deadline) : element(target, deadline);
        Evidence file = save(action.path().text(), area, deadline);
        return Output.of(
                        "saved a screenshot",
                        Json.object().with("path", file.path().toString()))
                .with(file);
    }

    Evidence save(String path, Rect area, Deadline deadline) {
        Evidence file = context.artifact(path, "image/png");
        context.save(file, PngWriter.encode(capture(backend, area, deadline)));
        return file;
    }

    /** A picture of the whole area, black where that is off the screen, so that its pixels keep their places. */
    static BufferedImage capture(Backend backend, Rect area, Deadline deadline) {
        Rect shown = Areas.common(area, backend.screen(deadline));
        if (!shown.isValid()) {
            throw GuiFault.of(DriverFault.ARTIFACT_OUTPUT_INVALID, "What should be pictured lies off the screen");
        }
        BufferedImage part = backend.capture(shown, deadline);
        if (shown.equals(area)) {
            return part;
        }
        BufferedImage whole = new BufferedImage((int) area.width(), (int) area.height(), BufferedImage.TYPE_INT_RGB);
        int width = part.getWidth();
        int[] pixels = part.getRGB(0, 0, width, part.getHeight(), null, 0, width);
        whole.setRGB(
                (int) (shown.x() - area.x()), (int) (shown.y() - area.y()), width, part.getHeight(), pixels, 0, width);
        return whole;
    }

    private Rect window(Deadline deadline) {
        try {
            Deadline soon = deadline.atMost(TIME_TO_FIND_THE_WINDOW);
            return NotReady.retry(
                    "The window",
                    soon,
                    () -> uncovered(windows.view(soon), soon).area());
        } catch (A3sException e) {
            // A picture of a frozen program is worth most.
            return windows.lastView()
                    .filter(view -> GuiFault.APPLICATION_FROZEN.matches(e))
                    .orElseThrow(() -> e)
                    .area();
        }
    }

    private Rect element(Target target, Deadline deadline) {
        return NotReady.retry(target, deadline, () -> {
            Element element =
                    NotReady.reading(() -> finder.one(target, uncovered(windows.view(deadline), deadline), deadline));
            return element.requireShownBox();
        });
    }

    private View uncovered(View view, Deadline deadline) {
        if (backend.uncover(view.roots().stream().map(Element::window).toList(), view.front(), deadline)) {
            Stillness.await(backend, Duration.ZERO, deadline.atMost(TIME_TO_PAINT), deadline);
        }
        return view;
    }
}

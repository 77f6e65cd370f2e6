package dev.a3stest.gui.internal.cua;

import static java.util.Objects.requireNonNull;

import dev.a3stest.failure.A3sException;
import dev.a3stest.geometry.Rect;
import dev.a3stest.gui.internal.backend.Areas;
import dev.a3stest.gui.internal.backend.Backend;
import dev.a3stest.gui.internal.backend.Chord;
import dev.a3stest.gui.internal.backend.Gesture;
import dev.a3stest.gui.internal.backend.GuiFault;
import dev.a3stest.gui.internal.backend.Node;
import dev.a3stest.gui.internal.backend.NotReady;
import dev.a3stest.gui.internal.backend.Patience;
import dev.a3stest.gui.internal.backend.Window;
import dev.a3stest.gui.internal.host.Desktop;
import dev.a3stest.gui.internal.host.Program;
import dev.a3stest.json.Json;
import dev.a3stest.spi.Deadline;
import dev.a3stest.spi.DriverFault;
import dev.a3stest.spi.Ownership;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import javax.imageio.ImageIO;

/** One program, through a CUA driver. That driver verifies the window of each input itself. */
public final class CuaBackend implements Backend {
    private static final int LONGEST_WALK_MILLIS = 30_000;

    private final Tools tools;
    private final Program program;
    private final Path picture;
    private final List<Long> windowsByAge = new ArrayList<>();
    private final Map<Long, Json> listed = new ConcurrentHashMap<>();
    private volatile List<WindowState> latest = List.of();

    public CuaBackend(Tools tools, Program program, Ownership ownership) {
        this.tools = tools;
        this.program = program;
        picture = ownership.tempDirectory().resolve("window.png");
    }

    // Reads and commands take turns, because a read expires the tokens of the one before.
    @Override
    public synchronized List<Window> windows(Deadline deadline) {
        latest = NotReady.retry("The program", Patience.of(deadline), () -> {
            program.requireRunning();
            List<Json> shown = list(deadline);
            try {
                return shown.stream().map(window -> read(window, deadline)).toList();
            } catch (A3sException e) {
                program.requireRunning();
                if (!deadline.isExpired() && !list(deadline).equals(shown)) {
                    throw new NotReady("its windows keep changing");
                }
                throw e;
            }
        });
        return latest.stream().map(WindowState::window).toList();
    }

    @Override
    public List<String> actions(Node node, Deadline deadline) {
        boolean pressable = element(node).stream()
                .flatMap(it -> it.get("actions").asListOrEmpty().stream())
                .map(Answers::text)
                .anyMatch(action -> action.matches("(?i)(AX)?(click|press|invoke|toggle)"));
        // CUA can perform only an element's default action. On Linux a click avoids it: if it opens one of GTK's
        // modal dialogs, the program cannot be read until that closes.
        return !pressable ? List.of() : Desktop.isLinux() ? List.of("default") : List.of("default", "click");
    }

    @Override
    public void act(Node node, String action, Deadline deadline) {
        command("click", node, Json.object(), deadline);
    }

    @Override
    public void setValue(Node node, String value, Deadline deadline) {
        command("set_value", node, Json.object().with("value", value), deadline);
    }

    @Override
    public void select(Node node, List<Integer> positions, Deadline deadline) {
        throw unsupported("select");
    }

    @Override
    public void raise(Window window, Deadline deadline) {
        tools.call("bring_to_front", address(window.handle()), deadline);
    }

    @Override
    public boolean uncover(List<Window> windows, Window front, Deadline deadline) {
        // CUA pictures each window by itself.
        return false;
    }

    @Override
    public void focus(Node node, Deadline deadline) {
        throw unsupported("move the focus");
    }

    @Override
    public void moveCaretToEnd(Window window, Node node, Deadline deadline) {
        press(window, Chord.parse(Desktop.isMac() ? "Meta+ArrowDown" : "Control+End"), deadline);
    }

    @Override
    public void point(Gesture gesture, Deadline deadline) {
        Gesture.Spot at = gesture.at();
        Json.Obj to = foreground(at.window()).with("coordinate_frame", "desktop");
        Json.Obj there = to.with("x", at.x()).with("y", at.y());
        if (gesture instanceof Gesture.Click click) {
            tools.call("click", there.with("button", click.button()).with("count", click.count()), deadline);
        } else if (gesture instanceof Gesture.Drag drag) {
            tools.call(
                    "drag",
                    to.with("from_x", at.x())
                            .with("from_y", at.y())
                            .with("to_x", drag.to().x())
                            .with("to_y", drag.to().y()),
                    deadline);
        } else if (gesture instanceof Gesture.Wheel wheel
                && wheel.held().isEmpty()
                && wheel.down() * wheel.right() == 0) {
            String direction =
                    wheel.down() > 0 ? "down" : wheel.down() < 0 ? "up" : wheel.right() > 0 ? "right" : "left";
            tools.call(
                    "scroll",
                    there.with("direction", direction).with("amount", Math.abs(wheel.down() + wheel.right())),
                    deadline);
        } else {
            throw unsupported(
                    gesture instanceof Gesture.Hover ? "hover" : "turn the wheel with modifiers or in two directions");
        }
    }

    @Override
    public void press(Window window, Chord chord, Deadline deadline) {
        List<String> modifiers = chord.held().stream()
                .map(modifier -> switch (modifier) {
                    case ALT -> "alt";
                    case CONTROL -> "ctrl";
                    case META -> Desktop.isMac() ? "cmd" : "super";
                    case SHIFT -> "shift";
                })
                .toList();
        boolean named = Chord.NAMED.contains(chord.key());
        if (!named && modifiers.isEmpty()) {
            type(window, chord.key(), deadline);
            return;
        }
        String key = named
                ? chord.key().replace("Arrow", "").toLowerCase(Locale.ROOT)
                : chord.key().replace(" ", "space");
        tools.call("press_key", foreground(window).with("key", key).with("modifiers", modifiers), deadline);
    }

    @Override
    public void type(Window window, String text, Deadline deadline) {
        tools.call("type_text", foreground(window).with("text", text), deadline);
    }

    @Override
    public void dismiss(Window window, Deadline deadline) {
        throw unsupported("close a window");
    }

    @Override
    public Rect screen(Deadline deadline) {
        Json size = tools.call("get_screen_size", Json.object(), deadline);
        return new Rect(0, 0, size.get("width").asDouble(), size.get("height").asDouble());
    }

    /** The program's windows, on black, with one pixel to each of the screen's points. */
    @Override
    public synchronized BufferedImage capture(Rect area, Deadline deadline) {
        BufferedImage image = new BufferedImage((int) area.width(), (int) area.height(), BufferedImage.TYPE_INT_RGB);
        for (Json window : list(deadline)) {
            Answers.rect(window.get("bounds"), "width", "height")
                    .filter(box -> box.shareInside(area) > 0)
                    .ifPresent(box -> paste(pictureOf(idOf(window), deadline), Areas.relative(box, area), image));
        }
        return image;
    }

    @Override
    public void close() {
        tools.close();
    }

    private List<Json> list(Deadline deadline) {
        Json answer = tools.call("list_windows", Json.object().with("on_screen_only", true), deadline);
        if (!(answer.get("windows") instanceof Json.Arr all)) {
            throw GuiFault.of(DriverFault.OUTPUT_INVALID, "The CUA driver gave no list of windows");
        }
        List<Json> windows = all.items().stream()
                .filter(it -> it.get("pid") instanceof Json.Num pid && program.includes((long) pid.value()))
                .toList();
        for (Json window : windows) {
            if (listed.put(idOf(window), window) == null) {
                windowsByAge.add(idOf(window));
            }
        }
        return windows.stream()
                .sorted(Comparator.comparing(window -> windowsByAge.indexOf(idOf(window))))
                .toList();
    }

    private WindowState read(Json window, Deadline deadline) {
        long millis =
                Math.min(LONGEST_WALK_MILLIS, Patience.of(deadline).remaining().toMillis());
        Json.Obj arguments =
                address(idOf(window)).with("include_screenshot", false).with("timeout_ms", millis);
        return new WindowState(window, tools.call("get_window_state", arguments, deadline));
    }

    private synchronized void command(String tool, Node node, Json.Obj arguments, Deadline deadline) {
        windows(deadline);
        WindowState state = latest.stream()
                .filter(it -> it.element(node).isPresent())
                .findFirst()
                .orElseThrow(() -> new NotReady(node + " went away"));
        Json token = state.element(node).orElseThrow().get("element_token");
        tools.call(
                tool,
                address(state.window().handle()).with("element_token", token).withAll(arguments),
                deadline);
    }

    private Optional<Json> element(Node node) {
        return latest.stream().flatMap(state -> state.element(node).stream()).findFirst();
    }

    private BufferedImage pictureOf(long window, Deadline deadline) {
        Json.Obj arguments = address(window)
                .with("include_accessibility_tree", false)
                .with("screenshot_out_file", picture.toString());
        try {
            Files.deleteIfExists(picture);
            // CUA takes a picture only for a named session.
            tools.call(
                    "get_window_state",
                    arguments.with("max_image_dimension", 0).with("session", "a3stest-" + program.pid()),
                    deadline);
            return Optional.ofNullable(ImageIO.read(picture.toFile()))
                    .orElseThrow(() -> new IOException("it is no picture"));
        } catch (IOException e) {
            throw GuiFault.of(
                    DriverFault.ARTIFACT_OUTPUT_INVALID,
                    "The CUA driver's screenshot cannot be read: " + e.getMessage());
        }
    }

    private static void paste(BufferedImage source, Rect place, BufferedImage image) {
        for (int y = (int) Math.max(0, place.y()); y < Math.min(image.getHeight(), place.bottom()); y++) {
            for (int x = (int) Math.max(0, place.x()); x < Math.min(image.getWidth(), place.right()); x++) {
                int fromX = (int) ((x - place.x()) * source.getWidth() / place.width());
                int fromY = (int) ((y - place.y()) * source.getHeight() / place.height());
                image.setRGB(x, y, source.getRGB(fromX, fromY));
            }
        }
    }

    private Json.Obj address(long window) {
        return Json.object()
                .with("pid", requireNonNull(listed.get(window)).get("pid"))
                .with("window_id", window);
    }

    private Json.Obj foreground(Window window) {
        return address(window.handle()).with("delivery_mode", "foreground");
    }

    private static long idOf(Json window) {
        return (long) window.get("window_id").asDouble();
    }

    private static A3sException unsupported(String what) {
        return GuiFault.of(DriverFault.ACTION_UNSUPPORTED, "The CUA back end cannot " + what);
    }
}

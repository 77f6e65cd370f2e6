package dev.a3stest.web.internal.dom;

import static java.util.Objects.requireNonNull;

import dev.a3stest.action.MouseButton;
import dev.a3stest.geometry.Rect;
import dev.a3stest.json.Json;
import dev.a3stest.spi.Deadline;
import dev.a3stest.spi.DriverFault;
import dev.a3stest.target.Target;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Aims the pointer at an element through every frame around it, and makes sure that a press lands there. */
final class Pointer {
    // A frame cannot see what covers it, so successive attempts scroll its content to different places.
    private static final List<String> ALIGNMENTS_IN_FRAME = List.of("nearest", "center", "end", "start");

    // The signal travels apart from the press's acknowledgement, and may arrive just after it.
    private static final Duration SIGNAL_PATIENCE = Duration.ofMillis(100);

    private final Frames frames;
    private final Devices devices;
    private final Attempts attempts;
    private final Deque<World> guarded = new ArrayDeque<>();
    private int obstructedFrames;

    Pointer(Frames frames, Devices devices, Attempts attempts) {
        this.frames = frames;
        this.devices = devices;
        this.attempts = attempts;
    }

    /** One attempt to find where the pointer can rest on the target, which may be disabled. */
    Aim aimToHover(Target target) {
        return aim("aim", target, Json.object(), false);
    }

    /** The same, and the probe remembers the element for {@link #pointOfDestination}. */
    Aim aimToDrop(Target target) {
        return aim("aim", target, Json.object().with("isDestination", true), false);
    }

    /** One attempt to find where the target can be pressed. It arms the guards for {@link #press}. */
    Aim aimToPress(Target target) {
        return aim("aim", target, Json.object(), true);
    }

    /** The same for a checkbox. There is no point if it is already as wanted. */
    Aim aimToToggle(Target target, boolean checked) {
        return aim("aimAtToggle", target, Json.object().with("checked", checked), true);
    }

    /** Waits until the target can be clicked, and clicks it once. Returns its description. */
    String click(Target target, MouseButton button, int clicks, Deadline deadline) {
        return attempts.untilReady(target, deadline, () -> {
            Aim aim = aimToPress(target);
            press(aim, point -> devices.click(point, button, clicks));
            return aim.description();
        });
    }

    /**
     * Sends a gesture that begins with a press.
     *
     * @throws NotReady if it missed and was kept from the page
     */
    void press(Aim aim, Consumer<Point> gesture) {
        World world = aim.path().get(0);
        DevTools session = world.session();
        session.clearSignal();
        gesture.accept(aim.requirePoint());
        if (attempts.awaitEvent(Deadline.after(SIGNAL_PATIENCE), session::isSignalled)) {
            guarded.remove(world);
        } else {
            requireDelivered(aim, session);
        }
        standDown();
    }

    /** Removes the guards that are still armed. */
    void standDown() {
        while (!guarded.isEmpty()) {
            guarded.pop().followUp("standDown", Json.object());
        }
    }

    /** Where the element of {@link #aimToDrop} is now, after scrolling to it if need be. */
    Point pointOfDestination(Target target) {
        List<World> path = frames.pathTo(target);
        Point point = Point.from(path.get(0).call("pointOfDestination", Frames.request(target)));
        Rect onPage = onPage(new Rect(point.x(), point.y(), 0, 0), path);
        return new Point(onPage.x(), onPage.y());
    }

    Rect boxOnPage(Target target, Deadline deadline) {
        return attempts.untilReady(target, deadline, () -> {
            List<World> path = frames.pathTo(target);
            return onPage(Looks.rect(path.get(0).call("stillBox", Frames.request(target))), path);
        });
    }

    Optional<Rect> inCurrentFrame(Rect box, Deadline deadline) {
        List<World> path = attempts.onLiveDocument(deadline, frames::path);
        if (path.size() == 1) {
            return Optional.empty();
        }
        Rect unit = attempts.onLiveDocument(deadline, () -> onPage(new Rect(0, 0, 1, 1), frames.path()));
        return Optional.of(new Rect(
                (box.x() - unit.x()) / unit.width(),
                (box.y() - unit.y()) / unit.height(),
                box.width() / unit.width(),
                box.height() / unit.height()));
    }

    private Aim aim(String operation, Target target, Json.Obj options, boolean press) {
        List<World> path = frames.pathTo(target);
        World world = path.get(0);
        String align = path.size() == 1 ? null : ALIGNMENTS_IN_FRAME.get(obstructedFrames % ALIGNMENTS_IN_FRAME.size());
        Json found = world.call(
                operation,
                Frames.request(target).withAll(options).with("press", press).with("align", align));
        String description = found.get("description").asString();
        Json point = found.get("point");
        if (point.isNull()) {
            return new Aim(path, null, description);
        }
        if (press) {
            path.stream().filter(it -> !guarded.contains(it)).forEach(guarded::push);
        }
        try {
            for (World parent : path.subList(1, path.size())) {
                point = parent.call(
                        "aimThroughFrame", Json.object().with("point", point).with("press", press));
            }
        } catch (NotReady obstructed) {
            obstructedFrames++;
            standDown();
            throw obstructed;
        }
        obstructedFrames = 0;
        return new Aim(path, Point.from(point), description);
    }

    private void requireDelivered(Aim aim, DevTools session) {
        for (World world : aim.path()) {
            Optional<Json> outcome = world.followUp("guardOutcome", Json.object());
            if (session.isSignalled()) {
                return;
            }
            if (outcome.isEmpty()) {
                throw Faults.of(
                        DriverFault.TARGET_NOT_ACTIONABLE,
                        "The page navigated away from " + aim.description() + " just as it was being clicked");
            }
            Json obstacle = outcome.get().get("obstacle");
            if (outcome.get().get("swallowed") instanceof Json.Bool swallowed && swallowed.value()) {
                devices.releaseButton();
                devices.setInputSent(false);
                standDown();
                throw new NotReady(obstacle);
            }
            if (!obstacle.isNull()) {
                standDown();
                throw Faults.of(DriverFault.TARGET_NOT_ACTIONABLE, obstacle.asString());
            }
        }
    }

    private static Rect onPage(Rect boxInFrame, List<World> path) {
        Rect box = boxInFrame;
        for (World parent : path.subList(1, path.size())) {
            // Scrolling inside a frame reaches a parent in another process a moment later.
            parent.call("nextFrame");
            box = Looks.rect(parent.call("boxInParent", Json.object().with("box", box)));
        }
        return box;
    }

    /**
     * An element that is ready for the pointer.
     *
     * @param path its frame and that frame's ancestors, innermost first
     * @param point where it is in the tab's viewport; null if it needs no input
     */
    record Aim(List<World> path, @Nullable Point point, String description) {
        Point requirePoint() {
            return requireNonNull(point);
        }
    }
}
